import type { Brief, Judgement } from '../../engine/judgement';
import type { Measurements, Questions } from '../../engine/snapshot/measured-layout';
import { askForJudgements } from '../../protocol/ask-engine';
import { isVisible, offsetParent, rectOf } from '../read/dom';
import { Measurer } from '../read/measure';
import { bareMeta, readPageMeta } from '../read/page-meta';
import type { TreeReader } from '../read/read-tree';
import { inSlices } from '../read/tasks';
import type { UserAttention } from './attention';
import type { Plan } from './subscriber';

/** The worker's word on one tree, with what it takes to tell whether that still holds. */
export interface Answer {
  reader: TreeReader;
  judgement: Judgement;
  /** Of the positioned elements, when they were measured. */
  positions: Map<Element, string>;
  /** What showed before a gesture that came while the worker was busy; `null` if none came. */
  shownBeforeGesture: Set<Element> | null;
}

/** A closed drawer waits outside the window. */
function isShowing(element: Element): boolean {
  if (!isVisible(element)) return false;
  if (!(element instanceof HTMLElement) || offsetParent.call(element)) return true;
  const { left, right, top, bottom } = rectOf(element);
  return right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
}

/** Sends trees to be judged, and measures for the worker with the held elements in view. */
export async function askAbout(
  subjects: { reader: TreeReader; brief: Brief }[],
  { run: { signal }, meter, frame, held }: Plan,
  attention: UserAttention,
): Promise<Answer[]> {
  if (subjects.length === 0) return [];
  const positions = new Map<Element, string>();
  let shownBeforeGesture: Set<Element> | null = null;

  async function measure(questions: (Questions | null)[]): Promise<(Measurements | null)[]> {
    await frame;
    signal.throwIfAborted();
    const measurers = meter.time('judge', () =>
      questions.map((own, index) => own && new Measurer(subjects[index].reader.elements, own)),
    );
    let unfinished = measurers.filter((measurer) => measurer !== null);
    const step = (): boolean => {
      const undos = [...held.values()].map((hold) => hold.lift());
      unfinished = unfinished.filter((measurer) => measurer.step());
      for (const undo of undos) undo();
      return unfinished.length > 0;
    };
    await inSlices(() => meter.time('judge', step), signal);
    return measurers.map((measurer, index) => {
      for (const [node, { position }] of measurer?.measurements.paints ?? [])
        positions.set(subjects[index].reader.elements[node], position);
      return measurer?.measurements ?? null;
    });
  }

  const onGesture = (): void => {
    shownBeforeGesture ??= new Set(
      subjects.flatMap(({ reader }) => reader.elements.filter(isShowing)),
    );
  };
  attention.onGesture = onGesture;
  try {
    const judgements = await meter.time('capture', () =>
      askForJudgements(
        subjects[0].brief.focus ? readPageMeta() : bareMeta(),
        subjects.map(({ reader, brief }) => ({ tree: reader.tree, brief })),
        measure,
        signal,
      ),
    );
    return judgements.map((judgement, index) => {
      meter.add(judgement.milliseconds);
      return { reader: subjects[index].reader, judgement, positions, shownBeforeGesture };
    });
  } finally {
    if (attention.onGesture === onGesture) attention.onGesture = undefined;
  }
}
