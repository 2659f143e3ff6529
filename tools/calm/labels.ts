import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Kind } from '../../src/engine/calm/weigh';
import type { Page } from '../../src/engine/signals/page';
import { PROJECT_ROOT } from '../browser/extension';

export type Label = 'ad' | 'share' | 'nag' | 'unsure' | 'content';
export type Labelled = [node: number, label: Label][];

export const LABEL_OF_KIND: Record<Kind, Label> = {
  slot: 'ad',
  creative: 'ad',
  card: 'ad',
  share: 'share',
  signup: 'nag',
  appeal: 'nag',
};

/** By page, and then by label: each block's tag and its place in the order of reading, as in `div@12`. */
type LabelFile = Partial<Record<string, Partial<Record<Label, string>>>>;

const FILE = JSON.parse(
  readFileSync(join(PROJECT_ROOT, 'tools/calm/labels.json'), 'utf8'),
) as LabelFile;

export function labelsOf(id: string, page: Page): Labelled {
  return Object.entries(FILE[id] ?? {}).flatMap(([label, blocks]) =>
    blocks.split(' ').map((block): Labelled[number] => {
      const [tag, node] = block.split('@');
      if (page.tag[Number(node)] !== tag)
        throw new Error(
          `The label ${block} no longer fits ${id}: the page, or the way it is read, has changed.`,
        );
      return [Number(node), label as Label];
    }),
  );
}
