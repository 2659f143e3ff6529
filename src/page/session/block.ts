import { EMPTY_SKETCH, sketchOf } from '../../engine/describe/sketch';
import type { BlockReport } from '../../protocol/report';
import { regionOf } from '../../engine/segment/region';
import type { Page } from '../../engine/signals/page';
import type { Box, Size } from '../../engine/snapshot/layout';
import { findIn, textOf, type Snapshot } from '../../engine/snapshot/snapshot';
import type { Verdict } from '../../engine/verdict';
import { isVisible, lineageOf } from '../read/dom';
import { boxOf } from '../read/live-layout';
import { signatureOf } from '../read/signature';

/** A verdict, tied to its element so that the snapshot can be dropped. */
export interface Finding extends Pick<
  BlockReport,
  'category' | 'reasons' | 'excerpt' | 'elements' | 'words'
> {
  element: Element;
  /** The lowest level that hides it. */
  level: 'calm' | 'focus';
  /** As judged. Empty for Focus, whose blocks are judged again by every whole pass. */
  signature: string;
  /** A hash of what it holds, for Calm's blocks. */
  sketch: number;
  /** As remembered, for a block that is hidden before it can be measured. */
  outline?: Pick<BlockReport, 'region' | 'left' | 'top' | 'width' | 'height'>;
}

export interface Block extends Finding, BlockReport {
  /** An overlay's `position` when it was judged; `null` for a block in the flow. */
  floats: string | null;
  /** It shows for a moment, because the user chose its row. */
  peeked?: boolean;
}

export function isRemoved({ restored, peeked = false }: Block): boolean {
  return !restored || peeked;
}

const EXCERPT_LENGTH = 140;
let lastId = 0;

export function shortened(text: string): string {
  return text.length > EXCERPT_LENGTH
    ? `${Array.from(text.slice(0, EXCERPT_LENGTH + 1))
        .slice(0, -2)
        .join('')}…`
    : text;
}

export function excerptOf(page: Snapshot, node: number): string {
  const text = textOf(page, node, EXCERPT_LENGTH + 1);
  const labelled = text ? -1 : findIn(page, node, (part) => page.label[part] !== '');
  return shortened(labelled < 0 ? text : page.label[labelled]);
}

export function findingOf(
  page: Page,
  elements: Element[],
  { node, category, reasons }: Verdict,
  level: Finding['level'],
): Finding {
  return {
    element: elements[node],
    level,
    signature: level === 'calm' ? signatureOf(elements[node]) : '',
    sketch: level === 'calm' ? sketchOf(page, node) : EMPTY_SKETCH,
    category,
    reasons,
    excerpt: excerptOf(page, node),
    elements: page.end[node] - node,
    words: Math.round(page.words[node]),
  };
}

/** A closed drawer or dialog. Hidden, it would fail to open when the user asks for it. */
function isShut(element: Element, { x, width }: Box): boolean {
  const isPinned = (part: Element): boolean => getComputedStyle(part).position === 'fixed';
  const isAside = (x >= innerWidth || x + width <= 0) && lineageOf(element).some(isPinned);
  return width > 100 && (isAside || !isVisible(element));
}

/** Measures a finding just before it is hidden; `null` if nobody can see it. */
export function measure(finding: Finding, pageSize: Size): Block | null {
  const fresh = { ...finding, id: ++lastId, restored: false, allowed: false };
  if (finding.outline) return { ...fresh, ...finding.outline, floats: null };
  const box = boxOf(finding.element);
  if (!box || (finding.level === 'focus' && isShut(finding.element, box))) return null;
  // A wrapper of floated or positioned children has no height of its own.
  const width = Math.round(box.width || finding.element.scrollWidth);
  const height = Math.round(box.height || finding.element.scrollHeight);
  const floats = finding.reasons.some(({ code }) => code === 'floats')
    ? getComputedStyle(finding.element).position
    : null;
  const [left, top] = [
    Math.round(box.x + (floats ? 0 : scrollX)),
    Math.round(box.y + (floats ? 0 : scrollY)),
  ];
  const region = regionOf(
    { x: left, y: top, width, height },
    floats ? { width: innerWidth, height: innerHeight } : pageSize,
  );
  return { ...fresh, left, top, width, height, region, floats };
}
