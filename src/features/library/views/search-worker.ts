import { errorMessage } from '../../../common/error-message';
import { answer, type Answer, type Question } from '../search/answer';
import { watchLibrary } from '../store/database';
import { Indexer } from '../store/indexer';

export interface SearchState {
  answer: Answer;
  indexed: number;
  waiting: number;
  damaged: number;
}

export type SearchNews = SearchState | { error: string };

const indexer = new Indexer();
const opened = indexer.open();
let question: Question | undefined;
let answered: Question | undefined;

const tell: (news: SearchNews) => void = (news) => postMessage(news);

/** Returns a function that starts `step` over and over while `isDue`, unless that is going on already. */
function loopOf(isDue: () => boolean, step: () => Promise<void>): () => void {
  let isRunning = false;
  async function run(): Promise<void> {
    await opened;
    while (isDue()) await step().catch(report);
  }
  return () => {
    if (isRunning) return;
    isRunning = true;
    run()
      .catch(report)
      .finally(() => (isRunning = false));
  };
}

function report(error: unknown): void {
  tell({ error: errorMessage(error) });
}

/** Only the latest question is answered. */
const respond = loopOf(
  () => question !== answered,
  async () => {
    answered = question;
    if (!question) return;
    const { engine, waiting, damaged } = indexer;
    const unindexed = [...waiting].filter((id) => !engine.summaryOf(id));
    const counts = { indexed: engine.size, waiting: unindexed.length, damaged: damaged.size };
    tell({ answer: await answer(engine, question, (id) => indexer.read(id)), ...counts });
  },
);

const index = loopOf(
  () => indexer.waiting.size > 0,
  () =>
    indexer.round().finally(() => {
      answered = undefined;
      respond();
    }),
);

watchLibrary((ids) => {
  for (const id of ids) indexer.waiting.add(id);
  index();
});
addEventListener('message', ({ data }: MessageEvent<Question>) => {
  question = data;
  respond();
});
index();
