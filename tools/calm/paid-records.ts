// Saved pages hold few paid cards. So one record of a real list gets a paid label in place of its date, author or kicker.
import type { Context } from '../../src/engine/context';
import { Hint } from '../../src/engine/signals/names';
import { analyse, type Page } from '../../src/engine/signals/page';
import { findRepetition } from '../../src/engine/signals/repetition';
import { childrenOf, contains } from '../../src/engine/snapshot/snapshot';
import { Trait } from '../../src/engine/snapshot/traits';
import type { Labels } from './labels';
import type { Random } from './random';
import { loadLines } from './written-texts';

const PAID = loadLines().flatMap(([line, role]) => (role === 'paidLabel' ? line : []));
const COMMONEST = [
  'Sponsored',
  'Sponsored',
  'Promoted',
  'Ad',
  'Advertisement',
  'Anzeige',
  'Annons',
  'Publicidad',
  'Реклама',
  '広告',
];
const SHARE_WITH_DECOYS = 0.25;

/** A run of a few words that has its element to itself, or -1. */
function shortRunOf(page: Page, record: number, random: Random): number {
  const runs = Array.from(
    { length: page.runTo[record] - page.runFrom[record] },
    (_, at) => page.runFrom[record] + at,
  );
  const short = runs.filter((run) => {
    const [words, holder] = [page.text.words[run], page.runParent[run]];
    return (
      words > 0 &&
      words <= 3 &&
      page.words[holder] === words &&
      !(page.traitsAbove[holder] & (Trait.Heading | Trait.Button))
    );
  });
  return short.length > 0 ? random.pick([short[0], random.pick(short)]) : -1;
}

export function withPaidRecord(
  context: Context,
  labels: Labels,
  random: Random,
): { context: Context; labels: Labels; list: number } | null {
  const { page, layout } = context;
  const { repeats } = findRepetition(page);
  const isRecord = (node: number): boolean =>
    repeats[node] >= 3 &&
    page.words[node] >= 8 &&
    page.words[node] <= 70 &&
    page.links[node] <= 5 &&
    (page.traitsBelow[node] & (Trait.Link | Trait.Button)) !== 0 &&
    !(page.traits[node] & Trait.Paragraph) &&
    !(page.landmarksAbove[node] & (Hint.Navigation | Hint.Footer)) &&
    !labels.some(([root]) => contains(page, root, node) || contains(page, node, root));
  const record = random
    .shuffled([...repeats.keys()].filter(isRecord))
    .find((node) => shortRunOf(page, node, random) >= 0);
  if (record === undefined) return null;
  const list = page.parent[record];
  const label = random.pick(random.chance(0.5) ? COMMONEST : PAID).replace('*', random.word());
  // Some sites give every record the label, and show it on one.
  const others = random.chance(SHARE_WITH_DECOYS)
    ? childrenOf(page, list).filter((node) => node !== record && isRecord(node))
    : [];
  const decoys = others.map((node) => shortRunOf(page, node, random)).filter((run) => run >= 0);
  const runs = [...page.runs];
  for (const run of [shortRunOf(page, record, random), ...decoys]) runs[run] = label;
  const unseen = new Set(decoys.map((run) => page.runParent[run]));
  const decoration: Context['layout']['decoration'] = (node) => ({
    ...layout.decoration(node),
    ...(unseen.has(node) && { isInvisible: true }),
  });
  return {
    context: { ...context, page: analyse({ ...page, runs }), layout: { ...layout, decoration } },
    labels: [[record, 'sponsored'], ...labels.filter(([root]) => contains(page, list, root))],
    list,
  };
}
