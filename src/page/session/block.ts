import type { Description } from '../../engine/describe/description';
import type { Box, Size } from '../../engine/snapshot/layout';
import type { Tokens } from '../../engine/snapshot/tokens';
import { isFloating, type Policy, type Verdict } from '../../engine/verdict';
import type { BlockReport } from '../../protocol/report';
import { isVisible, lineageOf } from '../read/dom';
import { boxOf } from '../read/measure';
import type { Lifted } from '../write/modality/modality';
import { outlineOf, type Outline } from './outline';

/** A verdict, tied to its element. */
export interface Finding extends Description, Omit<Verdict, 'node'> {
  element: Element;
  /** The lowest level that hides it. */
  level: 'calm' | 'focus';
  policy: Policy;
  /** Its start as a pass read it, if the page has not changed since. */
  read?: Tokens;
  /** As remembered, for a block that is hidden before it can be measured. */
  outline?: Outline;
}

/** For what Calm did not find. */
export const PLAIN_POLICY: Policy = { remembered: false, locksPage: false, requestable: false };

export interface BlockState extends Finding, Omit<BlockReport, 'name'> {
  /** An overlay's `position` when it was judged; `null` for a block in the flow. */
  floats: string | null;
  /** It shows for a moment, because the user chose its row. */
  peeked?: boolean;
}

/** Only the session changes one. */
export type Block = Readonly<BlockState>;

/** What Winnow has judged to be noise on this page, hidden or restored by the user. */
export interface BlocksView {
  get(element: Element): Block | undefined;
  /** Throws if it has gone. */
  byId(id: number): Block;
  all(): Block[];
  /** Those that are not inside a hidden one. */
  outermost(): Block[];
  isHidden: (element: Element) => boolean;
  /** Whether hiding this block took a repair of the layout around it. */
  isRepairedAround(element: Element): boolean;
  /** The hidden overlays from which the page is being kept free. */
  readonly lifted: readonly Lifted[];
}

export function isRemoved({ restored, peeked = false }: Block): boolean {
  return !restored || peeked;
}

let lastId = 0;

/** A closed drawer or dialog. Hidden, it would fail to open when the user asks for it. */
function isShut(element: Element, { x, width }: Box): boolean {
  const isPinned = (part: Element): boolean => getComputedStyle(part).position === 'fixed';
  const isAside = (x >= innerWidth || x + width <= 0) && lineageOf(element).some(isPinned);
  return width > 100 && (isAside || !isVisible(element));
}

/** Measures a finding just before it is hidden; `null` if nobody can see it. */
export function blockOf(finding: Finding, pageSize: Size): BlockState | null {
  const { element, outline } = finding;
  const fresh = { ...finding, id: ++lastId, restored: false, allowed: false };
  if (outline) return { ...fresh, ...outline, floats: null };
  const box = boxOf(element);
  if (!box || (finding.level === 'focus' && isShut(element, box))) return null;
  const floats = isFloating(finding) ? getComputedStyle(element).position : null;
  return { ...fresh, ...outlineOf(finding, box, floats !== null, pageSize), floats };
}
