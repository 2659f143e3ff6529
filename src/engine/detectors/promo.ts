import { isPitch } from '../calm/overlay-shape';
import type { Detector } from '../detector';
import { PROMO } from '../phrases/overlays';

/** Floating offers and surveys. */
export default {
  rank: 40,
  policy: { remembered: false, locksPage: true, requestable: true },
  judgeOverlay(overlay) {
    const { page, node, box, viewport, text } = overlay;
    const isPane = box.height > 0.85 * viewport.height && box.width < 0.9 * viewport.width;
    return !isPane && page.fields[node] === 0 && PROMO.test(text) && isPitch(overlay)
      ? { category: 'floating', code: 'promoWords' }
      : null;
  },
} satisfies Detector;
