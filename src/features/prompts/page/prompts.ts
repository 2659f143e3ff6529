import { EMPTY_SKETCH } from '../../../engine/describe/description';
import { isKeptReason } from '../../../engine/verdict';
import { contentsOf } from '../../../page/read/contents';
import { holds, rectOf } from '../../../page/read/dom';
import { fillsWindow } from '../../../page/read/window-cover';
import { isRemoved, type Block, type Finding } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Run, Subscriber } from '../../../page/session/subscriber';
import type { Undo } from '../../../page/write/repair-marks';
import { warnOfWorker } from '../../../platform/alive';
import { pause } from '../../../platform/pause';
import type { PromptKind, PromptReport } from '../../../protocol/report';
import { askWorker } from '../../../protocol/transport';
import { hasGone } from '../has-gone';
import { isForReading } from '../reading-page';
import { answer } from './answer';
import { watchForDialog } from './follow-up';

/** A manager may take a second layer, or a frame, but a page that asks more often than this is left to it. */
const MAX_ANSWERS = 6;
const MAX_REPORTED = 20;
const TYPING_MILLISECONDS = 3000;
const UNLOCKING_MILLISECONDS = 600;
const FOLLOW_UP_MILLISECONDS = 20_000;
const LOOKING_MILLISECONDS = 500;

function kindOf({ category, policy }: Block): PromptKind | undefined {
  if (category === 'consent') return 'consent';
  return policy.locksPage && (category === 'nag' || category === 'floating') ? 'nag' : undefined;
}

/** A dialog that is stuck in its exit is unseen, but still in the way. */
function takesClicks(layer: Element): boolean {
  return (
    layer.checkVisibility({ visibilityProperty: true }) &&
    getComputedStyle(layer).pointerEvents !== 'none' &&
    fillsWindow(rectOf(layer))
  );
}

/** Follows what becomes of each consent prompt and nag and, if the user wants that, answers it. */
export class Prompts implements Subscriber {
  answers = false;
  readonly #session: Session;
  readonly #reports = new Map<Element, Omit<PromptReport, 'blockId'>>();
  readonly #tried = new WeakSet<Element>();
  /** The prompt that is being answered, and the layers that it has opened. */
  readonly #active = new Map<Element, Undo>();
  #visit: string | undefined;
  #count = 0;
  /** By the document before this one, which the manager then reloaded. */
  #wasRefused = false;
  #isAsked = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get reports(): PromptReport[] {
    const own = [...this.#reports].map(([element, report]) => ({
      ...report,
      blockId: this.#session.blocks.get(element)?.id ?? null,
    }));
    // If the site asks again, the refusal did not hold.
    return this.#wasRefused && !this.#isAsked
      ? [{ kind: 'consent', outcome: 'refused', blockId: null }, ...own]
      : own;
  }

  readonly isAnswering = (element: Element): boolean => this.#active.has(element);

  get hasRefused(): boolean {
    return this.reports.some(({ outcome }) => outcome === 'refused');
  }

  /** To hide a part of a prompt that is closing would cancel the transition that its library waits for. */
  spares({ element }: Finding): boolean {
    return [...this.#active.keys()].some((layer) => layer !== element && holds(layer, element));
  }

  onStart({ visit }: Run): void {
    if (this.#visit === undefined) {
      if (this.answers) this.#recallRefusal().catch(warnOfWorker);
    } else if (visit !== this.#visit) {
      this.#reports.clear();
      this.#wasRefused = false;
    }
    this.#visit = visit;
  }

  onStop(): void {
    clearTimeout(this.#timer);
    if (this.#active.size > 0) this.#callOff();
    this.#deactivate();
    for (const [element, { outcome }] of this.#reports)
      if (outcome === 'hidden' || outcome === 'kept') this.#reports.delete(element);
  }

  onChoice({ element }: Block): void {
    if (this.#active.has(element)) this.#callOff();
  }

  onActed(): void {
    this.onChange();
  }

  onChange(): void {
    const { blocks } = this.#session;
    for (const block of blocks.all()) {
      const [kind, { element }] = [kindOf(block), block];
      if (!kind) continue;
      this.#isAsked ||= kind === 'consent';
      // One that the user has restored is theirs to answer.
      const mayAnswer = this.answers && (!block.restored || block.reasons.some(isKeptReason));
      if (this.#active.size > 0) {
        if (mayAnswer && kind === 'consent' && !this.#active.has(element)) this.#activate(element);
        continue;
      }
      this.#report(element, kind, isRemoved(block) ? 'hidden' : 'kept');
      if (!mayAnswer || this.#tried.has(element) || this.#count >= MAX_ANSWERS) continue;
      // While it is being answered, a dialog can take the focus.
      if (this.#session.isTyping) this.#lookLater();
      else void this.#answer(element, kind);
    }
  }

  async #recallRefusal(): Promise<void> {
    this.#wasRefused = await askWorker({ type: 'was-refused' });
    if (this.#wasRefused) this.#session.announce();
  }

  #callOff(): void {
    askWorker({ type: 'end-answer' }).catch(warnOfWorker);
  }

  #lookLater(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.onChange(), TYPING_MILLISECONDS);
  }

  #report(element: Element, kind: PromptKind, outcome: PromptReport['outcome']): void {
    const earlier = this.#reports.get(element)?.outcome;
    if (earlier === 'refused' || earlier === 'closed') return;
    if (earlier || this.#reports.size < MAX_REPORTED) this.#reports.set(element, { kind, outcome });
  }

  #activate(element: Element): void {
    this.#active.set(element, this.#session.activate(element));
  }

  /** A manager's choices need not say enough to be known for a prompt by themselves. */
  #take(element: Element, { category, level, policy, reasons, place }: Block): boolean {
    if (this.#active.size === 0 || this.#session.isAskedFor(element)) return false;
    const description = {
      ...contentsOf(element),
      place,
      sketch: EMPTY_SKETCH,
      isNamed: false,
      noiseNames: [],
    };
    const finding = {
      ...description,
      element,
      category,
      level,
      reasons,
      policy: { ...policy, remembered: false },
    };
    this.#session.update({ hide: [finding], release: [] });
    if (!this.#active.has(element)) this.#activate(element);
    this.#tried.add(element);
    return true;
  }

  #deactivate(): Element[] {
    const layers = [...this.#active.keys()];
    for (const undo of this.#active.values()) undo();
    this.#active.clear();
    return layers;
  }

  async #answer(prompt: Element, kind: PromptKind): Promise<void> {
    const session = this.#session;
    this.#tried.add(prompt);
    if (kind === 'nag' && (session.isApp || !isForReading(prompt))) return;
    this.#count++;
    const findDialogs = watchForDialog(prompt, () => [...session.blocks.all()]);
    this.#activate(prompt);
    const block = session.blocks.get(prompt);
    const takeLayer = (layer: Element): boolean => block !== undefined && this.#take(layer, block);
    const isAnswered = await answer(prompt, kind, takeLayer).catch((error: unknown) => {
      warnOfWorker(error);
      return false;
    });
    if (isAnswered) {
      this.#report(prompt, kind, kind === 'consent' ? 'refused' : 'closed');
      // Its backdrop and lock go a moment after it, and would show again meanwhile.
      await pause(UNLOCKING_MILLISECONDS);
    }
    const closed = [...this.#active.keys()].filter(
      (layer) => (hasGone(layer) || (isAnswered && layer === prompt)) && !takesClicks(layer),
    );
    const own = this.#deactivate().filter((layer) => this.#tried.has(layer));
    // Each is the page's again, and may be opened again by the user.
    if (closed.length > 0) session.update({ hide: [], release: closed });
    if (!isAnswered && closed.includes(prompt)) this.#reports.delete(prompt);
    session.announce();
    const findOthers = (): Element[] =>
      findDialogs().filter((layer) => !own.some((part) => holds(part, layer)));
    if (isAnswered && kind === 'consent') await this.#takeBackIfAsked(prompt, findOthers);
  }

  /** A manager that goes on to ask "Are you sure?" has not taken the refusal. */
  async #takeBackIfAsked(prompt: Element, findDialogs: () => Element[]): Promise<void> {
    const session = this.#session;
    const end = Date.now() + FOLLOW_UP_MILLISECONDS;
    while (this.answers && this.#reports.has(prompt) && Date.now() < end) {
      if (findDialogs().some((layer) => !session.isAskedFor(layer))) {
        this.#reports.delete(prompt);
        session.announce();
        // Otherwise the worker's note would report it after a reload.
        if (this.#active.size === 0)
          askWorker({ type: 'may-press', isAnswer: false }).catch(warnOfWorker);
        return;
      }
      await pause(LOOKING_MILLISECONDS);
    }
  }
}
