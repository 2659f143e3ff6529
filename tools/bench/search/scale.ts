import { hashOf } from '../../../src/common/hash';
import { answer } from '../../../src/features/library/search/answer';
import { Engine, searchedTextOf } from '../../../src/features/library/search/engine';
import { RESULTS_PER_STEP } from '../../../src/features/library/search/kinds';
import type { SavedPage } from '../../../src/features/library/store/page';
import { escape } from '../../../src/page/read/extract/escape';
import { figure, printTable } from '../table';
import { rawPageOf, type CorpusPage } from './corpus';
import { probesOf, withTypo } from './queries';

const SIZES = [1000, 10_000];
const TYPED_QUERIES = 40;
/** One word in this many is respelt in a copy, which is enough for it not to collapse. */
const CHANGED_ONE_IN = 8;

/** Past the corpus, pages repeat with some words changed, so the vocabulary goes on growing. */
function pageAt(pages: SavedPage[], place: number): SavedPage {
  const [page, round] = [pages[place % pages.length], Math.floor(place / pages.length)];
  if (round === 0) return page;
  const text = searchedTextOf(page).replace(/\p{L}+/gu, (word) =>
    (hashOf(round + word) >> 8) % CHANGED_ONE_IN === 0 ? word + round : word,
  );
  return { ...page, url: `https://copy-${place}.example/`, html: escape(text) };
}

function memoryInUse(): number {
  if (!gc) throw new Error('Run this with --expose-gc, as `npm run bench:search` does.');
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function measure(pages: SavedPage[], size: number, keystrokes: string[]): Promise<number[]> {
  const library = Array.from({ length: size }, (_, place) => structuredClone(pageAt(pages, place)));
  const [before, start, engine] = [memoryInUse(), performance.now(), new Engine()];
  library.forEach((page, place) => engine.put(String(place), page));
  const seconds = (performance.now() - start) / 1000;
  const megabytes = (memoryInUse() - before) / 1e6;
  const times: number[] = [];
  for (const text of keystrokes) {
    const question = { text, kind: 'web', shown: RESULTS_PER_STEP, shownLess: 0 } as const;
    const asked = performance.now();
    await answer(engine, question, async (id) => library[Number(id)]);
    times.push(performance.now() - asked);
  }
  times.sort((a, b) => a - b);
  return [
    seconds,
    megabytes,
    ...[0.5, 0.95].map((share) => times[Math.floor(share * times.length)]),
  ];
}

/** Types queries letter by letter, every other one with a typo, and times each whole answer. */
export async function printScale(corpus: CorpusPage[]): Promise<void> {
  const probes = probesOf(corpus, 'with').filter(({ isOnPage }) => isOnPage);
  const keystrokes = probes
    .filter((_, place) => place % Math.ceil(probes.length / TYPED_QUERIES) === 0)
    .map(({ text }, place) => (place % 2 ? (withTypo(text) ?? text) : text))
    .flatMap((text) => Array.from(text, (_, end) => text.slice(0, end + 1)));
  const rows: string[][] = [];
  for (const size of SIZES) {
    const cleaned = await measure(
      corpus.flatMap(({ saved }) => saved ?? []),
      size,
      keystrokes,
    );
    const raw = await measure(corpus.map(rawPageOf), size, keystrokes);
    rows.push([
      String(size),
      ...cleaned.map((own, at) => `${figure(own, 1)} (${figure(own / raw[at], 2)})`),
    ]);
  }
  printTable(
    `The cleaned index on ${keystrokes.length} keystrokes (and its ratio to the raw one)`,
    ['Pages', 'Indexing, s', 'Memory, MB', 'Median answer, ms', '95th percentile, ms'],
    rows,
  );
}
