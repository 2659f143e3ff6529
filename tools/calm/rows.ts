// What the trees learn from: a row of features for each block.
import { blockAt, findBlocks, mayBeNoise } from '../../src/engine/calm/blocks';
import { lookOf, measuredFeatures } from '../../src/engine/calm/features/measured';
import { read } from '../../src/engine/calm/features/reading';
import { unmeasuredFeatures, unmeasuredNames } from '../../src/engine/calm/features/unmeasured';
import { forEachLayer } from '../../src/engine/calm/layers';
import type { LinearModels } from '../../src/engine/calm/model';
import { BLOCK_ROLES } from '../../src/engine/calm/roles';
import { isSuspect, showsSigns } from '../../src/engine/calm/suspects';
import type { Context } from '../../src/engine/context';
import { contains } from '../../src/engine/snapshot/snapshot';
import { contextOf } from '../data/recorded-context';
import type { Labels } from './labels';
import { withPaidRecord } from './paid-records';
import type { Random } from './random';
import type { Recorded } from './recorded';
import { targetOf, type Target } from './targets';
import { partOf, patchRootOf, scrambled, withRoomKept } from './variants';

export interface Row {
  /** Without the measured ones if the block cannot be seen. */
  features: Uint8Array;
  /** Its place in `BLOCK_ROLES`, or -1 for content. */
  role: number;
  weight: number;
  fold: number;
  isSeen: boolean;
  isLayer: boolean;
}

const WEIGHT_OF_KIND = { styled: 2, unstyled: 0.7, written: 1.5 };
/** Most blocks with no sign of noise are content, and some of those stand for the rest. */
const PLAIN_SHARE = 0.3;
const PARTS_PER_PAGE = 3;

function roleOf(label: Target['label']): number {
  if (label === 'content' || label === 'part') return -1;
  const index = BLOCK_ROLES.findIndex((role) => role === (label === 'follow' ? 'share' : label));
  return index < 0 ? BLOCK_ROLES.indexOf('nag') : index;
}

export function featureNames({ context }: Recorded, models: LinearModels): string[] {
  const reading = read(context, models);
  const block = findBlocks(context).find((own) => lookOf(reading, own))!;
  const measured = measuredFeatures(reading, block, lookOf(reading, block)!);
  return [...unmeasuredNames(reading, block), 'screen', ...Object.keys(measured)];
}

function rowsIn(
  context: Context,
  labels: Labels,
  { source }: Recorded,
  models: LinearModels,
  weight: number,
  random: Random,
  root: number = 0,
): Row[] {
  const { page } = context;
  const reading = read(context, models);
  const isWritten = source.kind === 'written';
  const blocks = new Map(
    findBlocks(context).map((block) => [block.inner, { block, isLayer: false }]),
  );
  forEachLayer(context, (node) => {
    const block = blockAt(page, node);
    if (mayBeNoise(context, node)) blocks.set(block.inner, { block, isLayer: true });
    return true;
  });
  // A page with twenty slots of one kind says less than twenty pages with one.
  const ofNoise = Math.min(1, 2 / Math.sqrt(labels.length));
  return [...blocks.values()].flatMap(({ block, isLayer }): Row | [] => {
    if (!contains(page, root, block.outer) || (!isLayer && !isSuspect(reading, block))) return [];
    const target = targetOf(page, block, labels, isWritten);
    if (!target) return [];
    const role = roleOf(target.label);
    const isRare = role >= 0 || isLayer || labels.some(([own]) => contains(page, block.outer, own));
    const share = isRare || isWritten || showsSigns(reading, block) ? 1 : PLAIN_SHARE;
    if (!random.chance(share)) return [];
    const look = lookOf(reading, block);
    const measured = look ? Object.values(measuredFeatures(reading, block, look)) : [];
    return {
      features: Uint8Array.from([...unmeasuredFeatures(reading, block), 0, ...measured]),
      role,
      weight:
        (weight * WEIGHT_OF_KIND[source.kind] * target.weight * (role >= 0 ? ofNoise : 1)) /
        Math.sqrt(share),
      fold: source.fold,
      isSeen: look !== null,
      isLayer,
    };
  });
}

/** The page as it is, with scrambled names, and some of its parts by themselves. */
export function rowsOf(recorded: Recorded, models: LinearModels, random: Random): Row[] {
  const { source, rendered, labels } = recorded;
  const layout =
    source.kind === 'unstyled'
      ? withRoomKept(recorded.context, labels, random)
      : recorded.context.layout;
  const context = { ...recorded.context, layout };
  const { page } = context;
  const rows = rowsIn(context, labels, recorded, models, 1, random);
  if (source.kind !== 'unstyled' || (labels.length > 0 && random.chance(0.2))) {
    const renamed = contextOf({ ...rendered, tokens: scrambled(rendered.tokens, random) });
    // An empty slot with no name and no size of its own cannot be known, and would only teach guessing.
    const known = labels.map(([node, label]): Labels[number] => [
      node,
      page.words[node] + page.media[node] + page.links[node] > 0 || source.kind !== 'unstyled'
        ? label
        : 'unsure',
    ]);
    rows.push(...rowsIn(renamed, known, recorded, models, 0.4, random));
  }
  const paid = source.kind === 'written' ? null : withPaidRecord(context, labels, random);
  if (paid) rows.push(...rowsIn(paid.context, paid.labels, recorded, models, 1, random, paid.list));
  const changed = [
    ...random
      .shuffled(labels)
      .slice(0, PARTS_PER_PAGE)
      .map(([node]) => node),
    ...random
      .shuffled(findBlocks(context))
      .slice(0, PARTS_PER_PAGE)
      .map(({ outer }) => outer),
  ];
  for (const node of changed) {
    const root = random.chance(0.5) ? node : patchRootOf(page, node);
    if (labels.some(([own]) => own !== root && contains(page, own, root))) continue;
    const part = partOf(rendered.tokens, context, labels, root);
    rows.push(...rowsIn(part.context, part.labels, recorded, models, 0.4, random));
  }
  return rows;
}
