import { figure } from '../table';

export function share(part: number, whole: number): string {
  return figure(whole > 0 ? part / whole : null);
}

/** How many rows were picked and how many of them wrongly, then precision and recall. */
export function scoreCells<Row>(
  rows: Row[],
  isPicked: (row: Row) => boolean,
  isWanted: (row: Row) => boolean,
): string[] {
  const picked = rows.filter(isPicked);
  const hits = picked.filter(isWanted).length;
  return [
    String(picked.length),
    String(picked.length - hits),
    share(hits, picked.length),
    share(hits, rows.filter(isWanted).length),
  ];
}

export const SCORE_HEADER = ['Picked', 'Wrongly', 'Precision', 'Recall'];
