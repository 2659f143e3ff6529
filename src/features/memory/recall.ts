import type { ActiveLevel } from '../../common/level';
import { isFocusCategory, type Category } from '../../engine/verdict';
import type { Allowance } from '../../storage/settings/settings';
import { DAY } from '../../storage/site-record/limits';
import type { PageId, Place, SiteRecord, Template } from '../../storage/site-record/record';
import { allowedSlots } from '../slots/allowance';

export const PAGES_FOR_TEMPLATE = 2;
/** A hidden box may be waiting to come into view before it loads content, so memory's word alone does not last. */
const UNCONFIRMED_DAYS = 14;

/** What a site's record says of the page that is opening. */
export interface Recalled {
  places: Place[];
  /** Those that Focus hid are hidden, and the others only skipped. */
  templates: Template[];
  pages: SiteRecord['pages'];
}

export const NOTHING_RECALLED: Recalled = { places: [], templates: [], pages: [] };

/** A reload is the same page whatever it now says, and so is the same title under another address. */
export function isSamePage(first: PageId, second: PageId): boolean {
  return first.address === second.address || first.title === second.title;
}

export interface Preferences {
  level: ActiveLevel;
  allowance: Allowance;
  /** The categories that are switched off. */
  spared: Category[];
}

export function recall(
  record: SiteRecord,
  { level, allowance, spared }: Preferences,
  now: number,
): Recalled {
  const known = record.slots.map(({ fingerprint }) => fingerprint).toReversed();
  const allowed = allowedSlots(record, allowance, known, now);
  const shown = record.slots
    .filter(({ fingerprint }) => allowed.includes(fingerprint))
    .map(({ selector }) => selector);
  const templates = record.templates.filter(({ pages }) => pages.length >= PAGES_FOR_TEMPLATE);
  return {
    places: record.places.filter(
      ({ selector, confirmed, likeness }) =>
        !spared.includes(likeness.category) &&
        now - confirmed < UNCONFIRMED_DAYS * DAY &&
        !shown.includes(selector),
    ),
    templates:
      level === 'focus'
        ? templates.filter(
            ({ likeness, quiet }) =>
              likeness &&
              // It is hidden unread, and may hold a part of such a category.
              !spared.some(isFocusCategory) &&
              (quiet || allowance.size + spared.length === 0),
          )
        : templates
            .filter(({ quiet }) => quiet)
            .map((template) => ({ ...template, likeness: null })),
    pages: record.pages,
  };
}

/** The marks of the site's other pages. */
export function marksElsewhere({ pages }: Recalled, page: PageId): number[] {
  return pages.filter((other) => !isSamePage(other, page)).flatMap(({ marks }) => marks);
}
