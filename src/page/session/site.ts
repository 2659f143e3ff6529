import type { Allowance } from '../../storage/settings/settings';
import type { SiteEvent } from '../../storage/site-record/events';
import type { SiteRecord } from '../../storage/site-record/record';
import type { PatternShape } from '../../storage/pictures/pattern';
import type { Rule } from '../../storage/rules/rule';
import type { Category } from '../../engine/verdict';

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
