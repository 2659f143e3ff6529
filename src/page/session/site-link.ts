import { errorMessage } from '../../common/error-message';
import type { Category } from '../../engine/verdict';
import { t } from '../../platform/i18n';
import { withRetries } from '../../platform/retry';
import { randomId } from '../../protocol/address';
import { askWorker } from '../../protocol/transport';
import type { SiteData, Stored } from '../../protocol/worker-messages';
import type { PatternShape } from '../../storage/pictures/pattern';
import type { Rule } from '../../storage/rules/rule';
import {
  allowanceFor,
  sparedFor,
  type Allowance,
  type Settings,
} from '../../storage/settings/settings';
import { afterClearing } from '../../storage/site-record/after-clearing';
import { NO_RECORD } from '../../storage/site-record/empty-record';
import type { SiteEvent } from '../../storage/site-record/events';
import { MAX_EVENTS } from '../../storage/site-record/limits';
import type { SiteRecord } from '../../storage/site-record/record';
import { isSelector } from '../read/is-selector';
import { issueToken, readToken } from './site-token';

/** What storage held for the site, not yet checked. */
export type UncheckedSite = Partial<Record<keyof SiteData, unknown>>;

/** What is known of the page's site, and the way to add to it. */
export interface Site {
  /** As last stored, so without the events that are still on their way. */
  readonly record: SiteRecord;
  readonly allowance: Allowance;
  readonly rules: Rule[];
  readonly patterns: PatternShape[];
  /** The categories that are switched off. */
  readonly spared: Category[];
  /** False in a private window, where events are dropped. */
  readonly keepsRecord: boolean;
  tell(event: SiteEvent): void;
}

const NOTHING_STORED: SiteData = {
  record: { value: NO_RECORD },
  rules: { value: [] },
  patterns: { value: [] },
};

/** The page's line to its site's data. It keeps each event until the worker has stored it. */
export class SiteLink implements Site {
  record = NO_RECORD;
  allowance: Allowance;
  rules: Rule[] = [];
  patterns: PatternShape[] = [];
  spared: Category[] = [];
  /** Why each could not be read or written. */
  readonly errors: Record<keyof SiteData, string | null> = {
    record: null,
    rules: null,
    patterns: null,
  };
  readonly name: string | null;
  readonly keepsRecord: boolean;
  readonly #onRecord: () => void;
  readonly #sender = randomId();
  #unstored: SiteEvent[] = [];
  #storedCount = 0;
  #isFlushDue = false;
  #invalidSelector: string | undefined;
  /** That of the record, once this document has found it in the site's storage or put it there. */
  #token: string | undefined;

  constructor(name: string | null, settings: Settings, isPrivate: boolean, onRecord: () => void) {
    this.name = name;
    this.allowance = allowanceFor(settings, name);
    this.keepsRecord = name !== null && !isPrivate;
    this.#onRecord = onRecord;
    addEventListener('pagehide', () => void this.flush());
  }

  /** What to tell the user of stored data that cannot be used. */
  problem(): string | null {
    const { record, rules, patterns } = this.errors;
    const broken = this.rules.find(({ steps }) =>
      steps.some(({ named, position, kin }) => ![...named, position, kin].every(isSelector)),
    );
    const invalid = [
      this.#invalidSelector && t('invalidPlace', this.#invalidSelector),
      broken && t('invalidRule', broken.label),
    ];
    return [record, rules, patterns, ...invalid].filter(Boolean).join(' ') || null;
  }

  follow(settings: Settings): void {
    this.allowance = allowanceFor(settings, this.name);
    this.spared = sparedFor(settings, this.name);
  }

  /** The worker checks the data, so that no schema runs in the page. Given `null`, it reads it too. */
  async open(stored: UncheckedSite | null): Promise<void> {
    const isEmpty =
      this.name === null || (stored && Object.values(stored).every((own) => own === undefined));
    const { record, rules, patterns } = isEmpty
      ? NOTHING_STORED
      : await withRetries(() => askWorker({ type: 'open-site', stored }));
    this.rules = this.#valueOf('rules', rules) ?? this.rules;
    this.patterns = this.#valueOf('patterns', patterns) ?? [];
    this.#takeRecord(record);
  }

  tell(event: SiteEvent): void {
    if (!this.keepsRecord || this.#unstored.length >= MAX_EVENTS) return;
    if (this.#token === undefined)
      this.#unstored.push({ kind: 'token', token: (this.#token = issueToken()) });
    this.#unstored.push(event);
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    queueMicrotask(() => this.#isFlushDue && void this.flush());
  }

  async flush(): Promise<void> {
    this.#isFlushDue = false;
    if (this.#unstored.length === 0) return;
    const batch = { sender: this.#sender, offset: this.#storedCount, events: [...this.#unstored] };
    const record = await withRetries(() => askWorker({ type: 'site-events', batch })).catch(
      (error: unknown) => ({ error: errorMessage(error) }),
    );
    if ('value' in record) {
      const count = Math.max(this.#storedCount, batch.offset + batch.events.length);
      this.#unstored = this.#unstored.slice(count - this.#storedCount);
      this.#storedCount = count;
    }
    this.#takeRecord(record);
  }

  #valueOf<Value>(key: keyof SiteData, stored: Stored<Value>): Value | undefined {
    this.errors[key] = stored.error ?? null;
    return 'value' in stored ? stored.value : undefined;
  }

  /** Only a page can tell that a selector does not parse. */
  #withValidSelectors(record: SiteRecord): SiteRecord {
    const known = [...record.places, ...record.templates].map(({ selector }) => selector);
    const invalid = known.filter((selector) => !isSelector(selector));
    this.#invalidSelector = invalid.at(0);
    if (invalid.length === 0) return record;
    const isValid = ({ selector }: { selector: string }): boolean => !invalid.includes(selector);
    const [places, templates] = [record.places.filter(isValid), record.templates.filter(isValid)];
    return { ...record, places, templates };
  }

  #sinceClearing(record: SiteRecord): SiteRecord {
    const { token } = record;
    // The site has been forgotten.
    if (token === undefined && this.#unstored.length === 0) this.#token = undefined;
    if (token === undefined || (token !== this.#token && token !== readToken()))
      return record === NO_RECORD ? record : afterClearing(record);
    this.#token = token;
    return record;
  }

  #takeRecord(stored: Stored<SiteRecord>): void {
    const record = this.#valueOf('record', stored);
    if (record) this.record = this.#withValidSelectors(this.#sinceClearing(record));
    this.#onRecord();
  }
}
