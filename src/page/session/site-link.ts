import { NO_RECORD } from '../../storage/site-record/empty-record';
import type { SiteEvent } from '../../storage/site-record/events';
import { MAX_EVENTS } from '../../storage/site-record/limits';
import { errorMessage } from '../../common/error-message';
import type { PatternShape } from '../../storage/pictures/pattern';
import type { Rule } from '../../storage/rules/rule';
import type { Category } from '../../engine/verdict';
import { allowanceFor, parseSettings } from '../../storage/settings/settings';
import type { Site } from './site';
import {
  askWorker,
  type PageRequest,
  type RulesAnswer,
  type SiteAnswer,
} from '../../protocol/messages';
import type { PatternsAnswer } from '../../protocol/picture-messages';
import { withRetries } from '../../platform/retry';

function answerTo<Answer>(request: PageRequest): Promise<Answer | { error: string }> {
  return withRetries(() => askWorker<Answer>(request)).catch((error: unknown) => ({
    error: errorMessage(error),
  }));
}

/** The page's line to its site's record. It keeps each event until the worker has stored it. */
export class SiteLink implements Site {
  record = NO_RECORD;
  allowance = allowanceFor(parseSettings(undefined), null);
  rules: Rule[] = [];
  patterns: PatternShape[] = [];
  spared: Category[] = [];
  rulesError: string | null = null;
  patternsError: string | null = null;
  /** Why the record could not be read or written. */
  error: string | null = null;
  readonly keepsRecord: boolean;
  readonly #onRecord: () => void;
  readonly #sender = crypto.getRandomValues(new Uint32Array(2)).join('-');
  #unstored: SiteEvent[] = [];
  #storedCount = 0;
  #isFlushDue = false;

  constructor(keepsRecord: boolean, onRecord: () => void) {
    this.keepsRecord = keepsRecord;
    this.#onRecord = onRecord;
    addEventListener('pagehide', () => void this.flush());
  }

  tell(event: SiteEvent): void {
    if (!this.keepsRecord || this.#unstored.length >= MAX_EVENTS) return;
    this.#unstored.push(event);
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    queueMicrotask(() => this.#isFlushDue && void this.flush());
  }

  /** The worker checks the record, so that no schema library runs in the page. */
  async load(exists: boolean): Promise<void> {
    if (exists) return this.#ask({ type: 'read-site' }, () => undefined);
    this.#take({ record: NO_RECORD });
  }

  async loadRules(mayExist: boolean): Promise<void> {
    const answer = mayExist ? await answerTo<RulesAnswer>({ type: 'read-rules' }) : { rules: [] };
    this.rulesError = 'error' in answer ? answer.error : null;
    if ('rules' in answer) this.rules = answer.rules;
  }

  async loadPatterns(mayExist: boolean): Promise<void> {
    const answer = mayExist
      ? await answerTo<PatternsAnswer>({ type: 'read-patterns' })
      : { patterns: [] };
    this.patternsError = 'error' in answer ? answer.error : null;
    this.patterns = 'patterns' in answer ? answer.patterns : [];
  }

  async flush(): Promise<void> {
    this.#isFlushDue = false;
    if (this.#unstored.length === 0) return;
    const batch = { sender: this.#sender, offset: this.#storedCount, events: [...this.#unstored] };
    await this.#ask({ type: 'site-events', batch }, () => {
      const count = Math.max(this.#storedCount, batch.offset + batch.events.length);
      this.#unstored = this.#unstored.slice(count - this.#storedCount);
      this.#storedCount = count;
    });
  }

  async #ask(request: PageRequest, onSuccess: () => void): Promise<void> {
    const answer = await answerTo<SiteAnswer>(request);
    if ('record' in answer) onSuccess();
    this.#take(answer);
  }

  #take(answer: SiteAnswer): void {
    this.error = 'error' in answer ? answer.error : null;
    if ('record' in answer) this.record = answer.record;
    this.#onRecord();
  }
}
