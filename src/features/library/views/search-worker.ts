import { errorMessage } from '../../../common/error-message';
import { answer, type Answer, type Question } from '../search/answer';
import { Engine } from '../search/engine';
import { listPages, readPage, watchLibrary } from '../store/database';
import type { SavedPage } from '../store/page';

export interface SearchState {
  answer: Answer;
  indexed: number;
  waiting: number;
  damaged: number;
}

export type SearchNews = SearchState | { error: string };

/** Small, so that a keystroke never waits long behind indexing. */
const BATCH = 8;
const REFRESH_MILLISECONDS = 700;

const engine = new Engine();
const waiting = new Set<string>();
const damaged = new Set<string>();
let question: Question | undefined;
let answered: Question | undefined;
let answeredAt = 0;
let isWorking = false;

const tell: (news: SearchNews) => void = (news) => postMessage(news);

async function readWhole(id: string): Promise<SavedPage | undefined> {
  const page = await readPage(id);
  if (page === 'damaged') damaged.add(id);
  else damaged.delete(id);
  return page === 'damaged' ? undefined : page;
}

async function indexBatch(): Promise<void> {
  const ids: string[] = [];
  for (const id of waiting) {
    waiting.delete(id);
    if (ids.push(id) === BATCH) break;
  }
  const pages = await Promise.all(ids.map(readWhole));
  pages.forEach((page, place) => (page ? engine.put(ids[place], page) : engine.delete(ids[place])));
  if (waiting.size === 0 || performance.now() - answeredAt > REFRESH_MILLISECONDS)
    answered = undefined;
}

/** Only the latest question is answered, and again as the index changes. */
async function work(): Promise<void> {
  while (question && (question !== answered || waiting.size > 0)) {
    if (question === answered) await indexBatch();
    else {
      answered = question;
      const counts = { indexed: engine.size, waiting: waiting.size, damaged: damaged.size };
      tell({ answer: await answer(engine, question, readWhole), ...counts });
      answeredAt = performance.now();
    }
  }
}

function enqueue(ids: string[]): void {
  for (const id of ids) waiting.add(id);
}

const listed = listPages().then(enqueue);

function wake(): void {
  if (isWorking) return;
  isWorking = true;
  listed
    .then(work)
    .catch((error: unknown) => tell({ error: errorMessage(error) }))
    .finally(() => (isWorking = false));
}

watchLibrary((ids) => {
  enqueue(ids);
  wake();
});
addEventListener('message', ({ data }: MessageEvent<Question>) => {
  question = data;
  wake();
});
