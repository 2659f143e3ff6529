import { REPAIR_ATTRIBUTE, rule } from '../../../page/write/stylesheet';
import type { Appearance } from '../../../storage/site-record/record';

export interface Prehidden {
  selector: string;
  likeness: Pick<Appearance, 'veil'> | null;
}

const STYLES: Record<Appearance['veil'], string> = {
  /** For what is named as noise. The next two are for places that content may share. */
  remove: 'display: none',
  /** Scripts can still measure its width. */
  flatten:
    'height: 0; min-height: 0; padding-block: 0; margin-block: 0; border-block-width: 0; overflow: hidden; visibility: hidden',
  /** A dialog can still take the focus. */
  fade: 'opacity: 0; pointer-events: none',
  /** Its room must be measured, to repair the layout around it. */
  blank: 'visibility: hidden; opacity: 0',
};

/** An element that a pass has taken over. */
export const CLAIMED = `[${REPAIR_ATTRIBUTE}~="claimed"]`;
/** How long something stays prehidden that no pass has checked. */
export const PATIENCE_MILLISECONDS = 1500;

export function prehidingRules(places: Prehidden[]): string {
  return places
    .map(({ selector, likeness }) =>
      rule(`${selector}:not(${CLAIMED})`, STYLES[likeness?.veil ?? 'remove']),
    )
    .join('\n');
}
