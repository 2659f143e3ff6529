import type { MemoryEvent } from '../../storage/site-record/events';
import {
  MAX_PAGES,
  MAX_PLACES,
  MAX_SKETCHES,
  MAX_TEMPLATES,
} from '../../storage/site-record/limits';
import { openRecent } from '../../storage/site-record/recent';
import type { BlockOfPage, PageId, SiteRecord, Template } from '../../storage/site-record/record';
import { isSamePage, PAGES_FOR_TEMPLATE } from './recall';

type EventOf<Kind> = Extract<MemoryEvent, { kind: Kind }>;

function withPlace(
  record: SiteRecord,
  { selector, likeness, sketch }: EventOf<'place'>,
  now: number,
): SiteRecord {
  const places = openRecent(record.places, MAX_PLACES, (place) => place.selector);
  const earlier = places.get(selector)?.sketches ?? [];
  if (sketch !== null) {
    const sketches = [...new Set([sketch, ...earlier])].slice(0, MAX_SKETCHES);
    places.set(selector, { selector, likeness, sketches, confirmed: now });
  }
  return { ...record, places: [...places.values()] };
}

function seenAgain(earlier: Template | undefined, block: BlockOfPage, page: PageId): Template {
  if (earlier?.text !== block.text) return { ...block, pages: [page] };
  // That Calm passed a block on one page is no evidence that Focus would hide it there.
  const others =
    block.likeness && !earlier.likeness
      ? []
      : earlier.pages.filter((other) => !isSamePage(other, page));
  if (earlier.likeness && !block.likeness && earlier.pages.length >= PAGES_FOR_TEMPLATE)
    return earlier;
  return { ...block, pages: [page, ...others].slice(0, PAGES_FOR_TEMPLATE) };
}

function withPage(record: SiteRecord, { page, blocks, marks }: EventOf<'page'>): SiteRecord {
  const templates = openRecent(record.templates, MAX_TEMPLATES, ({ selector }) => selector);
  for (const block of blocks)
    templates.set(block.selector, seenAgain(templates.get(block.selector), block, page));
  const others = record.pages.filter((other) => !isSamePage(other, page));
  return {
    ...record,
    templates: [...templates.values()],
    pages: marks.length > 0 ? [{ ...page, marks }, ...others].slice(0, MAX_PAGES) : record.pages,
  };
}

export function recordMemory(record: SiteRecord, event: MemoryEvent, now: number): SiteRecord {
  if (event.kind === 'place') return withPlace(record, event, now);
  if (event.kind === 'page') return withPage(record, event);
  const { selector } = event;
  const [sole, ...alike] = record.slots.filter((slot) => slot.selector === selector);
  // Of several alike slots, nothing says which one was wrong.
  const gone = alike.length === 0 && sole?.lastUsed === null && !sole.dismissed ? sole : null;
  return {
    ...record,
    slots: record.slots
      .filter((slot) => slot !== gone)
      .map((slot) => (slot.selector === selector ? { ...slot, selector: null } : slot)),
    places: record.places.filter((place) => place.selector !== selector),
    templates: record.templates.filter((template) => template.selector !== selector),
  };
}
