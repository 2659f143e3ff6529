import type { BlockReport } from '../core/report/report';
import { regionOf } from '../core/segment/region';
import type { Page } from '../core/signals/page';
import type { Box, Size } from '../core/snapshot/layout';
import { findIn, textOf } from '../core/snapshot/snapshot';
import type { Verdict } from '../core/verdict';
import { isVisible, lineageOf } from './dom';
import { boxOf } from './live-layout';
import { signatureOf } from './signature';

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
}

export interface Block extends Finding, BlockReport {
  /** An overlay's `position` when it was judged; `null` for a block in the flow. */
  floats: string | null;
}

const EXCERPT_LENGTH = 140;
let lastId = 0;

function excerptOf(page: Page, node: number): string {
  const text = textOf(page, node, EXCERPT_LENGTH + 1);
  if (text.length > EXCERPT_LENGTH) return `${Array.from(text).slice(0, -2).join('')}…`;
  const labelled = text ? -1 : findIn(page, node, (part) => page.label[part] !== '');
  return labelled < 0 ? text : page.label[labelled].slice(0, EXCERPT_LENGTH);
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
  const box = boxOf(finding.element);
  if (!box || (finding.level === 'focus' && isShut(finding.element, box))) return null;
  // A wrapper of floated or positioned children has no height of its own.
  const width = Math.round(box.width || finding.element.scrollWidth);
  const height = Math.round(box.height || finding.element.scrollHeight);
  const floats = finding.reasons.some(({ code }) => code === 'floats')
    ? getComputedStyle(finding.element).position
    : null;
  const region = floats
    ? regionOf(box, { width: innerWidth, height: innerHeight })
    : regionOf({ x: box.x + scrollX, y: box.y + scrollY, width, height }, pageSize);
  return { ...finding, id: ++lastId, width, height, region, floats, restored: false };
}
