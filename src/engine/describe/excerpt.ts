import { findIn, textOf, type Snapshot } from '../snapshot/snapshot';

const EXCERPT_LENGTH = 140;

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
