import type { Page } from 'playwright';
import { hashOf } from '../../../src/common/hash';
import { searchedTextOf } from '../../../src/features/library/search/engine';
import type { SavedPage } from '../../../src/features/library/store/page';
import { escape } from '../../../src/page/read/extract/escape';
import type { Session } from '../../browser/extension';
import { launchForBench } from '../browser';
import { attachToWorker } from '../speed/attach';
import { quantile } from '../speed/profiler';
import type { Build } from '../speed/subjects';
import { figure, printTable } from '../table';
import type { CorpusPage } from './corpus';
import { probesOf, withTypo } from './queries';

const SIZE = 10_000;
const PAGES_PER_WRITE = 200;
const TYPED_QUERIES = 10;
/** One word in this many is respelt in a copy, which is enough for it not to collapse. */
const CHANGED_ONE_IN = 8;
const TIMEOUT = 600_000;

interface Opening {
  seconds: number;
  megabytes: number;
  /** Of the keystrokes' answers. */
  milliseconds: number[];
  longestTask: number;
}

interface Watched {
  answered: Map<string, number>;
}

/** Past the corpus, pages repeat with some words changed, so the vocabulary goes on growing. */
function pageAt(pages: SavedPage[], place: number): SavedPage {
  const [page, round] = [
    { ...pages[place % pages.length], savedAt: place },
    Math.floor(place / pages.length),
  ];
  if (round === 0) return page;
  const text = searchedTextOf(page).replace(/\p{L}+/gu, (word) =>
    (hashOf(round + word) >> 8) % CHANGED_ONE_IN === 0 ? word + round : word,
  );
  return { ...page, url: `https://copy-${place}.example/`, html: escape(text) };
}

/** Straight into the database, as the first release lays it out, so that no index exists yet. */
async function fillLibrary(session: Session, pages: SavedPage[]): Promise<void> {
  const control = await session.controlPage();
  for (let from = 0; from < SIZE; from += PAGES_PER_WRITE) {
    const batch = Array.from({ length: PAGES_PER_WRITE }, (_, at) => pageAt(pages, from + at));
    await control.evaluate(`new Promise((done) => {
      const opening = indexedDB.open('library', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore('pages').createIndex('savedAt', 'savedAt');
      opening.onsuccess = () => {
        const writing = opening.result.transaction('pages', 'readwrite');
        for (const page of JSON.parse(${JSON.stringify(JSON.stringify(batch))})) writing.objectStore('pages').put(page, 'p' + page.savedAt);
        writing.oncomplete = () => done(opening.result.close());
      };
    })`);
  }
}

/** Notes in the dashboard when each complete answer arrives, and its longest task. */
const WATCH = `{
  window.answered = new Map();
  window.longestTask = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longestTask = Math.max(longestTask, duration)))).observe({ type: 'longtask' });
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener('message', ({ data }) => data.indexed === ${SIZE} && answered.set(data.answer.question.text, performance.now()));
    }
  };
}`;

async function whenAnswered(page: Page, text: string): Promise<number> {
  const time = await page.waitForFunction(
    (asked) => (window as unknown as Watched).answered.get(asked),
    text,
    { polling: 20, timeout: TIMEOUT },
  );
  return (await time.jsonValue()) as number;
}

async function open(session: Session, keystrokes: string[]): Promise<Opening> {
  const page = await session.context.newPage();
  await page.addInitScript(WATCH);
  await page.goto(
    `chrome-extension://${session.extensionId}/src/dashboard/index.html#library?q=water`,
  );
  const seconds = (await whenAnswered(page, 'water')) / 1000;
  const worker = await attachToWorker(session, 'worker');
  await worker.send('HeapProfiler.collectGarbage');
  const usage = (await worker.send('Runtime.getHeapUsage')) as Record<
    'usedSize' | 'backingStorageSize',
    number
  >;
  await worker.detach();
  const milliseconds: number[] = [];
  for (const text of keystrokes) {
    const typedAt = await page.getByRole('searchbox').evaluate((field: HTMLInputElement, value) => {
      (window as unknown as Watched).answered.clear();
      field.value = value;
      field.dispatchEvent(new Event('input'));
      return performance.now();
    }, text);
    milliseconds.push((await whenAnswered(page, text)) - typedAt);
  }
  const longestTask = await page.evaluate<number>('longestTask');
  await page.close();
  return {
    seconds,
    megabytes: (usage.usedSize + usage.backingStorageSize) / 1e6,
    milliseconds,
    longestTask,
  };
}

/** Opens the dashboard on a large library, and types queries letter by letter, every other one with a typo. */
export async function printScale(corpus: CorpusPage[], [own, other]: Build[]): Promise<void> {
  const probes = probesOf(corpus, 'with').filter(({ isOnPage }) => isOnPage);
  const keystrokes = probes
    .filter((_, place) => place % Math.ceil(probes.length / TYPED_QUERIES) === 0)
    .map(({ text }, place) => (place % 2 ? (withTypo(text) ?? text) : text))
    .flatMap((text) => Array.from(text, (_, end) => text.slice(0, end + 1)));
  const rows: [string, Opening][] = [];
  for (const { name, folder } of other ? [other, own] : [own]) {
    const session = await launchForBench(folder);
    try {
      await fillLibrary(
        session,
        corpus.flatMap(({ saved }) => saved ?? []),
      );
      rows.push([`${name}, building the index`, await open(session, keystrokes)]);
      if (folder === own.folder)
        rows.push([`${name}, from the stored index`, await open(session, keystrokes)]);
    } finally {
      await session.close();
    }
  }
  const [[, first]] = rows;
  const withRatio = (value: number, base: number, digits: number): string =>
    `${figure(value, digits)} (${figure(value / base, 3)})`;
  printTable(
    `Opening ${SIZE} pages, and ${keystrokes.length} keystrokes (in brackets, the ratio to the first row)`,
    [
      'Opening',
      'First complete answer, s',
      'Memory, MB',
      'Median answer, ms',
      '95th percentile, ms',
      "The page's longest task, ms",
    ],
    rows.map(([name, { seconds, megabytes, milliseconds, longestTask }]) => [
      name,
      withRatio(seconds, first.seconds, 2),
      withRatio(megabytes, first.megabytes, 0),
      ...[0.5, 0.95].map((share) => figure(quantile(milliseconds, share), 0)),
      longestTask > 0 ? figure(longestTask, 0) : 'under 50',
    ]),
  );
}
