// Judges each open page with the model that never saw its site, and lists where that differs from the labels.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CalmModel } from '../../src/engine/calm/model';
import { contains, textOf } from '../../src/engine/snapshot/snapshot';
import { figure, printTable } from '../bench/table';
import { mean } from '../data/score';
import { WORK_FOLDER } from '../train/python';
import { isGone, keptOf, listedBlocks, verdictsOf } from './outcomes';
import type { Recorded } from './recorded';

const MEASURES = [
  "The lists' blocks gone",
  'Labelled blocks gone',
  'Hidden blocks with a label',
  'Content kept',
];
/** A caption or a close button that a label leaves out. */
const SPARE_WORDS = 8;

function reviewPage(
  recorded: Recorded,
  model: CalmModel,
): { shares: (number | null)[]; lines: string[] } {
  const { source, context, labels } = recorded;
  const { page, layout } = context;
  const verdicts = verdictsOf(context, model);
  const isLabelled = (node: number): boolean =>
    labels.some(
      ([root]) =>
        contains(page, root, node) ||
        (contains(page, node, root) && page.words[node] - page.words[root] < SPARE_WORDS),
    );
  const shown = labels.filter(([node, label]) => label !== 'unsure' && layout.box(node)?.height);
  const left = shown.filter(([node]) => !isGone(context, verdicts, node));
  const extra = verdicts.filter(({ node }) => !isLabelled(node));
  const line = (fault: string, node: number): string =>
    [fault, source.id, `${page.tag[node]}@${node}`, page.names[node], textOf(page, node, 100)]
      .map((cell) => cell.replace(/\s+/g, ' '))
      .join('\t');
  const shareOf = (wrong: unknown[], all: unknown[]): number | null =>
    all.length > 0 ? 1 - wrong.length / all.length : null;
  return {
    shares: [
      mean(listedBlocks(recorded).map((node) => Number(isGone(context, verdicts, node)))),
      shareOf(left, shown),
      shareOf(extra, verdicts),
      keptOf(recorded, verdicts),
    ],
    lines: [
      ...left.map(([node, label]) => line(`left ${label}`, node)),
      ...extra.map(({ node, category }) => line(`hid ${category}`, node)),
    ],
  };
}

export function review(pages: Iterable<Recorded>, unseenBy: Map<number, CalmModel>): void {
  const results = Array.from(pages, (page) => ({
    kind: page.source.kind,
    ...reviewPage(page, unseenBy.get(page.source.fold)!),
  }));
  const rows = ['styled', 'unstyled', 'written'].map((kind) => {
    const own = results.filter((result) => result.kind === kind);
    return [
      kind,
      ...MEASURES.map((_, at) => figure(mean(own.flatMap(({ shares }) => shares[at] ?? [])), 4)),
    ];
  });
  printTable('Open sites by folds, as means of pages', ['Pages', ...MEASURES], rows);
  const file = join(WORK_FOLDER, 'calm-review.tsv');
  writeFileSync(
    file,
    results
      .flatMap(({ lines }) => lines)
      .sort()
      .join('\n'),
  );
  console.log(`\nThe disagreements are in ${file}`);
}
