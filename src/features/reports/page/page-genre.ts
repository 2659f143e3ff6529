import type { Genre } from '../../../engine/genre/genre';
import { readPageMeta } from '../../../page/read/page-meta';
import { TreeReader } from '../../../page/read/read-tree';
import type { Session } from '../../../page/session/session';
import { withRetries } from '../../../platform/retry';
import { upload } from '../../../protocol/ask-engine';
import { askWorker } from '../../../protocol/transport';

async function askForGenre(): Promise<Genre> {
  const { tree } = await new TreeReader(document.documentElement).readAll();
  return withRetries(async () =>
    askWorker({ type: 'find-genre', meta: readPageMeta(), tree: await upload(tree) }),
  );
}

/** Calm has no use for the genre, so there it is worked out only when somebody asks, once a visit. */
export class PageGenre {
  readonly #session: Session;
  #asked: { visit: string; answer: Promise<Genre> } | undefined;
  #found: { visit: string; genre: Genre } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get known(): Genre | null {
    const { summary } = this.#session;
    const found = this.#found?.visit === summary?.visit ? this.#found?.genre : null;
    return summary?.genre ?? found ?? null;
  }

  /** If this fails the genre stays unknown, which is no reason to fail the report. */
  async find(): Promise<void> {
    const { summary, isSettled } = this.#session;
    if (!summary || summary.genre || !isSettled) return;
    const { visit } = summary;
    if (this.#asked?.visit !== visit) this.#asked = { visit, answer: askForGenre() };
    try {
      this.#found = { visit, genre: await this.#asked.answer };
    } catch {
      this.#asked = undefined;
    }
  }
}
