import { emptySnapshot, type Snapshot } from './snapshot';

type Column = Exclude<keyof Snapshot, 'meta'>;

/** Small enough to serialise in a short task. Most pages fit in one. */
const PART_LENGTH = 4000;

function columnsOf(snapshot: Snapshot): Column[] {
  return Object.keys(emptySnapshot(snapshot.meta)).filter((key): key is Column => key !== 'meta');
}

export function countParts({ tag, runs }: Snapshot): number {
  return Math.ceil(Math.max(tag.length, runs.length) / PART_LENGTH);
}

/** The same range of every array. */
export function partOf(snapshot: Snapshot, index: number): Snapshot {
  const slices = columnsOf(snapshot).map((column) => [
    column,
    snapshot[column].slice(index * PART_LENGTH, (index + 1) * PART_LENGTH),
  ]);
  return { ...emptySnapshot(snapshot.meta), ...Object.fromEntries(slices) };
}

/** Throws unless the parts make a tree, since a walk over anything else may never end. */
export function joinParts(parts: Snapshot[]): Snapshot {
  const joined = columnsOf(parts[0]).map((column) => [
    column,
    parts.flatMap((part): unknown[] => part[column]),
  ]);
  const snapshot: Snapshot = { ...emptySnapshot(parts[0].meta), ...Object.fromEntries(joined) };
  const { tag, parent, end, runs, runTo } = snapshot;
  const isTree = tag.every(
    (_, node) =>
      parent[node] < node &&
      end[node] > node &&
      end[node] <= tag.length &&
      runTo[node] <= runs.length,
  );
  if (!isTree) throw new Error('The snapshot is not a tree.');
  return snapshot;
}
