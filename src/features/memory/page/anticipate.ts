import type { ActiveLevel } from '../../../common/level';
import { isSelector } from '../../../page/read/is-selector';
import { readToken } from '../../../page/session/site-token';
import { allowanceFor, sparedFor, type Settings } from '../../../storage/settings/settings';
import { RECORD_VERSION } from '../../../storage/site-record/empty-record';
import { SELECTOR } from '../../../storage/site-record/limits';
import type { SiteRecord } from '../../../storage/site-record/record';
import { recall } from '../recall';
import { setAdopted } from './adopt-sheet';
import { PATIENCE_MILLISECONDS, prehidingRules, type Prehidden } from './prehide-sheet';

export interface Anticipated {
  /** Empty once it has been cancelled. */
  places: Prehidden[];
  cancel(): void;
}

/**
 * Prehides what a stored record names, before the page is parsed and before the cleaner has arrived.
 * It all shows again if the cleaner does not take over in time.
 */
export function anticipate(
  stored: unknown,
  level: ActiveLevel,
  settings: Settings,
  site: string | null,
): Anticipated | undefined {
  // There is no time to have the record checked first. If it is damaged, the worker reports that.
  try {
    const record = stored as SiteRecord;
    if (record.token !== readToken()) return undefined;
    const [allowance, spared] = [allowanceFor(settings, site), sparedFor(settings, site)];
    const { places, templates } = recall(record, { level, allowance, spared }, Date.now());
    const known = [...places, ...templates.filter(({ likeness }) => likeness)].filter(
      ({ selector }) => SELECTOR.test(selector) && isSelector(selector),
    );
    if (record.version !== RECORD_VERSION || known.length === 0) return undefined;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(prehidingRules(known));
    setAdopted(sheet, true);
    const anticipated: Anticipated = {
      places: known,
      cancel() {
        clearTimeout(timer);
        // A page may have copied the list, and adopt the sheet again.
        sheet.replaceSync('');
        setAdopted(sheet, false);
        anticipated.places = [];
      },
    };
    const timer = setTimeout(() => anticipated.cancel(), PATIENCE_MILLISECONDS);
    return anticipated;
  } catch {
    return undefined;
  }
}
