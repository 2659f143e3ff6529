// What the linear models learn from recorded pages.
import { findBlocks } from '../../src/engine/calm/blocks';
import { cuesOf, settingOf } from '../../src/engine/calm/features/cues';
import { tokensOfAddress, tokensOfNames } from '../../src/engine/calm/features/markup';
import { Parts } from '../../src/engine/calm/features/parts';
import { linesOf } from '../../src/engine/calm/features/labels';
import { textsOf } from '../../src/engine/calm/features/words';
import { forEachLayer } from '../../src/engine/calm/layers';
import { MARKUP_ROLES, NAG_ROLES, STAYING_ROLES, type WordRole } from '../../src/engine/calm/roles';
import { contains } from '../../src/engine/snapshot/snapshot';
import { Trait } from '../../src/engine/snapshot/traits';
import type { LinearExample } from './fit-linear';
import type { Label } from './labels';
import type { Random } from './random';
import type { Recorded } from './recorded';
import { targetOf } from './targets';
import { lineExample, loadLines, wordExample } from './written-texts';

const CONTENT_BLOCKS = 14;
const CONTENT_LINES = 50;
const CONTENT_ELEMENTS = 90;
const MAX_WORDS = 160;
const KNOWN_LINES = new Set(loadLines().map(([line]) => line.toLowerCase()));

function wordRolesOf(label: Label): readonly WordRole[] {
  if (label === 'nag') return NAG_ROLES;
  if (label === 'sponsored' || label === 'video') return ['ad'];
  if (label === 'share' || label === 'follow') return ['share', 'follow'];
  return label === 'content' || label === 'unsure' ? ['content'] : [label];
}

function markupRoleOf(label: Label): number {
  if (label === 'ad' || label === 'sponsored' || label === 'video')
    return MARKUP_ROLES.indexOf('ad');
  return MARKUP_ROLES.indexOf(label === 'share' || label === 'follow' ? 'share' : 'nag');
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export function wordExamplesOf(
  { source, context, labels }: Recorded,
  random: Random,
): LinearExample[] {
  const { page } = context;
  const { fold, kind } = source;
  const isNearNoise = (node: number): boolean =>
    labels.some(([root]) => contains(page, root, node) || contains(page, node, root));
  const ofBlock = (node: number, roles: readonly WordRole[], weight: number): LinearExample =>
    wordExample(textsOf(page, node), 'block', roles, weight, fold);
  const noise = labels.filter(
    ([node, label]) => label !== 'unsure' && page.words[node] <= MAX_WORDS,
  );
  const content = random
    .shuffled(findBlocks(context).map(({ outer }) => outer))
    .filter((node) => page.words[node] >= 2 && page.words[node] <= MAX_WORDS && !isNearNoise(node));
  // Forms and buttons are what looks most like a nag.
  const asking = content.filter((node) => page.traitsBelow[node] & (Trait.Field | Trait.Button));
  const examples = [
    ...noise.map(([node, label]) => ofBlock(node, wordRolesOf(label), 0.6)),
    ...[...asking.slice(0, CONTENT_BLOCKS / 2), ...content.slice(-CONTENT_BLOCKS / 2)].map((node) =>
      ofBlock(node, STAYING_ROLES, 0.4),
    ),
  ];
  const parts = new Parts(page);
  forEachLayer(context, (node, box) => {
    const label = targetOf(page, { outer: node, inner: node }, labels, kind === 'written')?.label;
    if (!label || label === 'part') return false;
    const cues = cuesOf(settingOf({ ...context, parts }, node, box));
    examples.push(
      wordExample(
        textsOf(page, node),
        cues,
        label === 'content' ? STAYING_ROLES : wordRolesOf(label),
        1,
        fold,
      ),
    );
    return label === 'content';
  });
  return distinct(
    examples.filter(({ tokens }) => tokens.length > 0),
    ({ tokens, cues }) => cues + tokens.join(),
  );
}

export function lineExamplesOf(
  { source: { fold }, context: { page }, labels }: Recorded,
  random: Random,
): LinearExample[] {
  const runs = [...page.runs.keys()].filter(
    (run) => page.text.words[run] > 0 && page.text.words[run] <= 8,
  );
  return random
    .shuffled(runs)
    .slice(0, CONTENT_LINES)
    .filter(
      (run) =>
        !labels.some(
          ([root]) =>
            (contains(page, page.parent[root], page.runParent[run]) &&
              page.words[page.parent[root]] < MAX_WORDS) ||
            contains(page, root, page.runParent[run]),
        ),
    )
    .flatMap((run) => linesOf(page.runs[run]))
    .filter((line) => !KNOWN_LINES.has(line.trim().toLowerCase()))
    .map((line) => lineExample(line, ['content'], 0.5, fold));
}

export function markupExamplesOf(
  { source: { fold }, context: { page }, labels }: Recorded,
  random: Random,
): LinearExample[] {
  const examplesAt = (node: number, role: number, weight: number): LinearExample[] =>
    [
      { tokens: Int32Array.from(tokensOfNames(page, node)), cues: 'names' },
      {
        tokens: Int32Array.from(page.address[node] ? tokensOfAddress(page, node) : []),
        cues: 'address',
      },
    ].flatMap((own) => (own.tokens.length > 0 ? { ...own, right: [role], weight, fold } : []));
  const isClear = new Uint8Array(page.size).fill(1);
  const noise = labels.flatMap(([root, label]) => {
    isClear.fill(0, root, page.end[root]);
    for (
      let up = page.parent[root];
      up >= 0 && page.words[up] <= page.words[root] + 10;
      up = page.parent[up]
    )
      isClear[up] = 0;
    if (label === 'unsure') return [];
    const nodes = Array.from({ length: Math.min(25, page.end[root] - root) }, (_, at) => root + at);
    return nodes.flatMap((node) =>
      examplesAt(
        node,
        markupRoleOf(label),
        page.words[node] === page.words[root] || page.address[node] ? 0.6 : 0.15,
      ),
    );
  });
  const content = distinct(
    [...isClear.keys()].filter((node) => isClear[node]),
    (node) => page.names[node] + page.address[node],
  );
  const sampled = random.shuffled(content).slice(0, CONTENT_ELEMENTS);
  return [
    ...distinct(noise, ({ tokens }) => tokens.join()),
    ...sampled.flatMap((node) => examplesAt(node, MARKUP_ROLES.indexOf('content'), 0.6)),
  ];
}
