import type { Overlay } from '../detector';
import { ACCOUNT_NEWS, BUY } from '../phrases/overlays';
import { hasControl, isSiteMenu } from '../signals/controls';
import { Hint } from '../signals/names';
import { Trait } from '../snapshot/traits';

const MAX_BRIEF_WORDS = 130;

/** Short, and neither a menu nor a step in buying. */
export function isBrief({ page, node }: Overlay): boolean {
  return (
    page.words[node] <= MAX_BRIEF_WORDS && !isSiteMenu(page, node) && !hasControl(page, node, BUY)
  );
}

/** Whether an overlay could be there only to sell something, whatever it then says. */
export function isPitch(overlay: Overlay): boolean {
  const { page, node, box, text } = overlay;
  const isSiteHeader =
    box.y <= 0 && box.height < 200 && (page.links[node] > 2 || page.hints[node] & Hint.Header);
  return (
    isBrief(overlay) &&
    !isSiteHeader &&
    !(page.traitsBelow[node] & Trait.Editable) &&
    !ACCOUNT_NEWS.test(text)
  );
}
