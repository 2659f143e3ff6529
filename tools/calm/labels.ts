import { join } from 'node:path';
import type { NoiseRole } from '../../src/engine/calm/roles';
import type { Page } from '../../src/engine/signals/page';
import { contains } from '../../src/engine/snapshot/snapshot';
import { PROJECT_ROOT } from '../browser/extension';
import type { RenderedPage } from '../data/capture-in-page';
import { readText } from '../data/datasets';

/** `nag` is any of them. Nothing is learned from a block that is `unsure`. */
export type Label = NoiseRole | 'nag' | 'content' | 'unsure';
export type Labels = [node: number, label: Label][];

const LABEL_OF_LIST: Record<string, Label> = {
  'Cookie notices': 'consent',
  Ads: 'ad',
  Social: 'share',
  'Pop-ups': 'nag',
  'App banners': 'app',
  Widgets: 'unsure',
  'Other annoyances': 'nag',
};

/** By page, and then by label: each block's tag and its place in the order of reading, as in `div@12`. */
type LabelFile = Partial<Record<string, Partial<Record<Label, string>>>>;

const FILE = JSON.parse(readText(join(PROJECT_ROOT, 'examples/labels.json'))) as LabelFile;

function correctionsOf(id: string, page: Page): Labels {
  return Object.entries(FILE[id] ?? {}).flatMap(([label, blocks]) =>
    blocks.split(' ').map((block): Labels[number] => {
      const [tag, node] = block.split('@');
      if (page.tag[Number(node)] !== tag)
        throw new Error(
          `The label ${block} no longer fits ${id}: the page, or the way it is read, has changed.`,
        );
      return [Number(node), label as Label];
    }),
  );
}

/** The outermost blocks with a label: the page's own, the corrections, and the lists' where no correction overrules them. */
export function labelsOf(id: string, page: Page, { listed, expected }: RenderedPage): Labels {
  const own = [...correctionsOf(id, page), ...(expected as Labels)];
  const content = own.filter(([, label]) => label === 'content').map(([node]) => node);
  const all = [
    ...own.filter(([, label]) => label !== 'content'),
    ...listed.map(([node, list]): Labels[number] => [node, LABEL_OF_LIST[list]]),
  ].filter(([node]) => !content.some((kept) => contains(page, node, kept)));
  let coveredUntil = 0;
  return all
    .sort(([a], [b]) => a - b)
    .filter(([node]) => node >= coveredUntil && (coveredUntil = page.end[node]));
}
