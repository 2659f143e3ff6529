import { RECORD_VERSION } from '../../../storage/site-record/empty-record';
import { SELECTOR } from '../../../storage/site-record/limits';
import { recall, type Wishes } from '../recall';
import type { Place, SiteRecord, Template } from '../../../storage/site-record/record';
import { EMPTY_SKETCH } from '../../../engine/describe/sketch';
import { selectAll } from '../../../page/read/dom';
import { contentsOf, templateHashOf } from './contents';
import type { Veil } from './prehide';

const PATIENCE_MILLISECONDS = 1500;

function looksTheSame(known: Place | Template): boolean {
  return selectAll(document.documentElement, known.selector).every((element) =>
    'text' in known
      ? templateHashOf(element) === known.text
      : [EMPTY_SKETCH, ...known.sketches].includes(contentsOf(element)?.sketch ?? -1),
  );
}

/**
 * Veils what the site is known for, before the page is parsed. A slow page cannot be judged for a
 * long time, so until then whatever does not look as it did is let go. `signal` ends the wait.
 */
export function anticipate(veil: Veil, stored: unknown, wishes: Wishes, signal: AbortSignal): void {
  let covered: (Place | Template)[] = [];
  // There is no time to have the record checked first. If it is damaged, the worker reports that.
  const cover = (choose: () => typeof covered): void => {
    try {
      covered = choose();
    } catch {
      covered = [];
    }
    veil.cover(covered);
  };
  cover(() => {
    const record = stored as SiteRecord;
    if (record.version !== RECORD_VERSION) return [];
    const { places, templates } = recall(record, wishes, Date.now());
    return [...places, ...templates.filter(({ likeness }) => likeness)].filter(({ selector }) =>
      SELECTOR.test(selector),
    );
  });
  if (covered.length === 0) return;
  const timer = setInterval(() => cover(() => covered.filter(looksTheSame)), PATIENCE_MILLISECONDS);
  signal.addEventListener('abort', () => clearInterval(timer));
}
