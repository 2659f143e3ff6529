import type { Context } from '../context';
import type { Detector, Nomination } from '../detector';
import type { Guards } from '../guards';
import { contains } from '../snapshot/snapshot';
import { isAdCategory, type CalmVerdict } from '../verdict';
import { findOverlays, type Overlays } from './overlays';
import { shippedWeigh, type Weigh } from './weigh';
import { widen } from './widen';

/** Runs the detectors on one tree. Candidates are found once, and judged as often as the layout grows. */
export class Calm {
  readonly #context: Context;
  readonly #guards: Guards;
  readonly #detectors: Detector[];
  readonly #weigh: Weigh;
  readonly #nominations: (Nomination & Pick<Detector, 'policy'>)[];

  constructor(
    context: Context,
    guards: Guards,
    detectors: Detector[],
    weigh: Weigh = shippedWeigh,
  ) {
    this.#weigh = weigh;
    this.#context = context;
    this.#guards = guards;
    this.#detectors = detectors.toSorted((a, b) => a.rank - b.rank);
    this.#nominations = this.#detectors.flatMap(({ nominate, policy }) => {
      const nomination = nominate?.(context.page, context.documentWords);
      if (!nomination) return [];
      const candidates = nomination.candidates.filter((node) => guards.allows(node));
      return { ...nomination, candidates, policy };
    });
  }

  /** Asks the layout what widening would ask if every candidate were noise, which saves a round trip. */
  measureAroundCandidates(): void {
    const assumed = this.#nominations.flatMap(({ candidates, policy }) =>
      candidates.map((node): CalmVerdict => ({ node, policy, category: 'other', reasons: [] })),
    );
    widen(this.#context, this.#guards, assumed);
  }

  /** No verdict lies inside another. */
  judge(): Overlays {
    const [context, guards] = [this.#context, this.#guards];
    const inFlow = this.#nominations.flatMap((nomination) =>
      nomination
        .judge(context, nomination.candidates, this.#weigh)
        .map((verdict) => ({ ...verdict, policy: nomination.policy })),
    );
    const ads = inFlow.filter(({ category }) => isAdCategory(category)).map(({ node }) => node);
    const overlays = findOverlays(context, guards, { detectors: this.#detectors, ads });
    const isIn = (layers: number[], node: number): boolean =>
      layers.some((layer) => contains(context.page, layer, node));
    // A dialog that stays would be left with a hole, or as a bare backdrop.
    const standing = [...overlays.dialogs, ...overlays.panes];
    const verdicts = [
      ...overlays.verdicts,
      ...inFlow.filter(({ node, category }) => category !== 'nag' || !isIn(standing, node)),
    ].filter(({ node }) => !isIn(overlays.gates, node));
    return { ...overlays, verdicts: widen(context, guards, verdicts) };
  }
}
