import type { Description } from '../../engine/describe/description';
import { isAdCategory, isFloating, type Policy, type Verdict } from '../../engine/verdict';
import { DIGEST_ELEMENTS } from '../read/digest';
import { childElements, holds, isVisible } from '../read/dom';
import { isParsed } from '../read/readiness';
import { liesOnBackdrop } from '../read/window-cover';
import type { Answer } from './ask-about';
import type { UserAttention } from './attention';
import { PLAIN_POLICY, type BlocksView, type Finding } from './block';
import { isOutdated } from './outdated';

export interface Circumstances {
  blocks: BlocksView;
  attention: UserAttention;
  spares: (finding: Finding) => boolean;
  /** What is new answers the user's gesture. */
  asked: boolean;
  /** The page is known not to have changed since it was read. */
  isQuiet: boolean;
}

/** The verdicts that still hold, now that they have arrived. */
export interface Decision {
  hide: Finding[];
  /** These changed while the worker judged them, and must be judged again. */
  outdated: Element[];
}

function findingOf(
  { reader }: Answer,
  { node, policy = PLAIN_POLICY, ...verdict }: Verdict & Description & { policy?: Policy },
  level: Finding['level'],
  isQuiet: boolean,
): Finding {
  const { tokens, starts, elements, shadowRoots } = reader;
  const end = starts[node + Math.min(verdict.elements, DIGEST_ELEMENTS + 1)];
  const read = isQuiet && shadowRoots.length === 0 ? tokens.slice(starts[node], end) : undefined;
  return { ...verdict, policy, level, read, element: elements[node] };
}

function isAskedFor(element: Element, { shownBeforeGesture }: Answer, asked: boolean): boolean {
  return asked || (shownBeforeGesture !== null && !shownBeforeGesture.has(element));
}

/** An ad's dialog takes its close button along, so the page must be freed from its backdrop too. */
function withModality(finding: Finding): Finding {
  const { element, category, reasons } = finding;
  const isModal =
    isAdCategory(category) &&
    !isFloating(finding) &&
    [element, ...childElements(element, 1)].some(liesOnBackdrop);
  if (!isModal) return finding;
  const policy = { ...PLAIN_POLICY, locksPage: true };
  return { ...finding, reasons: [...reasons, { code: 'floats' }], policy };
}

export function decideCalm(
  answer: Answer,
  { blocks, attention, spares, asked, isQuiet }: Circumstances,
): Decision & { backdrops: Element[]; dialogs: Element[] } {
  const { reader, judgement, positions } = answer;
  const elementsOf = (nodes: number[]): Element[] => nodes.map((node) => reader.elements[node]);
  const [backdrops, dialogs] = [elementsOf(judgement.backdrops), elementsOf(judgement.dialogs)];
  const opened = [
    ...[...dialogs, ...elementsOf(judgement.panes)].filter(
      (layer) => attention.isOpen(layer) || isAskedFor(layer, answer, asked),
    ),
    ...backdrops.filter((backdrop) => attention.mayHaveCaused(backdrop)),
  ];
  for (const layer of opened) attention.keepOpen(layer);
  dialogs.push(...opened);
  const decision: Decision = { hide: [], outdated: [] };
  for (const verdict of judgement.verdicts) {
    const finding = findingOf(answer, verdict, 'calm', isQuiet);
    const { element, policy } = finding;
    const isNew = !blocks.get(element) && !answer.shownBeforeGesture?.has(element);
    const isAnswer =
      policy.requestable &&
      (isFloating(finding)
        ? attention.hasAskedFor(finding, isNew)
        : isAskedFor(element, answer, asked));
    if (isAnswer) attention.keepOpen(element);
    const position = positions.get(element);
    if (isAnswer || spares(finding) || attention.isUsing(element, isFloating(finding))) {
      if (policy.locksPage) dialogs.push(element);
    } else if (
      (!isQuiet && isOutdated(reader, verdict.node, 'calm')) ||
      (position && position !== getComputedStyle(element).position)
    ) {
      decision.outdated.push(element);
    } else {
      decision.hide.push(withModality(finding));
    }
  }
  return { ...decision, backdrops, dialogs };
}

/** `wasSure` says that Focus has hidden this page's frame before, so what is new in view has been revealed. */
export function decideFocus(
  answer: Answer,
  { blocks, attention, spares, asked, isQuiet }: Circumstances,
  wasSure: boolean,
): Decision {
  const { reader, judgement } = answer;
  // What is still being parsed may turn out to be the content.
  const growing = isParsed() ? undefined : reader.elements.at(-1);
  const decision: Decision = { hide: [], outdated: [] };
  for (const verdict of judgement.focus?.verdicts ?? []) {
    const finding = findingOf(answer, verdict, 'focus', isQuiet);
    const { element } = finding;
    // Comments or a menu that a click has just brought into view.
    if (wasSure && isAskedFor(element, answer, asked) && !blocks.get(element) && isVisible(element))
      attention.keepOpen(element);
    const stays =
      attention.isOpen(element) ||
      attention.isUsing(element, false) ||
      spares(finding) ||
      (growing && holds(element, growing));
    if (stays) continue;
    if (!isQuiet && isOutdated(reader, verdict.node, 'focus')) decision.outdated.push(element);
    else decision.hide.push(finding);
  }
  return decision;
}
