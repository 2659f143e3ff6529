import type { Work } from '../slices';
import { contains } from '../snapshot/snapshot';
import { findAds } from './ads';
import { findConsentBars } from './consent-bars';
import { findOverlays, type Overlays } from './overlays';
import type { Scene } from '../context';
import { findShareBars } from './share-bars';
import { widen } from './widen';

/** Everything that Calm hides in a scene. No verdict lies inside another. */
export function* judgeCalm(scene: Scene): Work<Overlays> {
  const overlays = yield* findOverlays(scene);
  const verdicts = [
    ...overlays.verdicts,
    ...(yield* findConsentBars(scene)),
    ...(yield* findAds(scene)),
    ...(yield* findShareBars(scene)),
  ];
  const outsideGates = verdicts.filter(
    ({ node }) => !overlays.gates.some((gate) => contains(scene.page, gate, node)),
  );
  // An overlay's wrapper takes no space, and is often the place where the page opens its next dialog.
  const floating = new Set(overlays.verdicts);
  return {
    ...overlays,
    verdicts: yield* widen(scene, outsideGates, (verdict) => !floating.has(verdict)),
  };
}
