import type { Context } from '../context';
import type { Guards } from '../guards';
import { CARRY_ON } from '../phrases/overlays';
import { hasControl } from '../signals/controls';
import { contains, textOf } from '../snapshot/snapshot';
import { isAdCategory, type CalmVerdict, type Reason } from '../verdict';
import { blockAt, findBlocks, mayBeNoise } from './blocks';
import { roleByWords, wordsAllow } from './by-words';
import { chanceOfNoise, roleOf, screen, type Candidate } from './candidate';
import { coversCentre } from './features/cues';
import { lookOf } from './features/measured';
import { read, type Reading } from './features/reading';
import type { CalmModel } from './model';
import type { Overlay } from './layers';
import { findOverlays, type Overlays } from './overlays';
import { MORE_IN_APPS, OVERLAY_BY_TREES, POLICY, treatmentOf } from './policy';
import { reasonsFor } from './reasons';
import type { NoiseRole } from './roles';
import { isSuspect } from './suspects';
import { isLoneLabel, lacksEvidence, vetoesBlock, vetoesOverlay } from './vetoes';
import { widen } from './widen';

interface Finding {
  node: number;
  /** With the wrappers that hold nothing else, such as a picture's link. */
  outer: number;
  role: NoiseRole;
  reasons: Reason[];
}

/** A hidden block that the page has touched is read without its neighbours, so less will do to keep it hidden. */
const STILL_NOISE = 0.2;

/** The ad that is all that a modal shows, but for a few words. */
function adThatFills(
  { page, layout }: Reading,
  { node, box }: Overlay,
  found: Finding[],
): Finding | undefined {
  const ad = found.find(
    (own) =>
      own.role === 'ad' &&
      contains(page, node, own.node) &&
      page.media[own.node] === page.media[node] &&
      page.media[node] > 0,
  );
  return ad && coversCentre(box, layout.viewport) ? { ...ad, reasons: [...ad.reasons] } : undefined;
}

/** Judges one tree. Candidates are found once, and judged as often as the layout grows. */
export class Calm {
  readonly #reading: Reading;
  readonly #guards: Guards;
  readonly #model: CalmModel;
  readonly #candidates: Candidate[];

  constructor(context: Context, guards: Guards, model: CalmModel) {
    this.#reading = read(context, model);
    this.#guards = guards;
    this.#model = model;
    this.#candidates = findBlocks(context).flatMap((block) =>
      isSuspect(this.#reading, block) ? (screen(this.#reading, model, block, false) ?? []) : [],
    );
  }

  /** Asks the layout what widening would ask if every candidate were noise, which saves a round trip. */
  measureAroundCandidates(): void {
    const assumed = this.#candidates.map(({ outer }): CalmVerdict => ({
      node: outer,
      reasons: [],
      ...treatmentOf('ad', false),
    }));
    widen(this.#reading, this.#guards, assumed);
  }

  /** No verdict lies inside another. */
  judge(): Overlays {
    const [reading, guards] = [this.#reading, this.#guards];
    const found = this.#candidates.flatMap(
      (candidate) => this.#find(candidate, (role) => this.#thresholdInFlow(candidate, role)) ?? [],
    );
    const overlays = findOverlays(reading, guards, (overlay) => this.#judgeOverlay(overlay, found));
    const isIn = (layers: number[], node: number): boolean =>
      layers.some((layer) => contains(reading.page, layer, node));
    // A dialog that stays would be left with a hole, or as a bare backdrop.
    const standing = [...overlays.dialogs, ...overlays.panes, ...overlays.messages];
    const mustStay = ({ outer, role }: Finding): boolean =>
      !guards.allows(outer) || vetoesBlock(reading, outer, role);
    // So would a sign-up box that must stay, if its pitch went.
    for (const own of found)
      if (POLICY[own.role].category === 'nag' && mustStay(own)) standing.push(own.node);
    const inFlow = found
      .filter((finding) => !mustStay(finding))
      .map(({ node, role, reasons }) => ({ node, reasons, ...treatmentOf(role, false) }))
      .filter(({ node, category }) => isAdCategory(category) || !isIn(standing, node));
    const verdicts = [...overlays.verdicts, ...inFlow].filter(
      ({ node }) => !isIn(overlays.gates, node),
    );
    const whole = widen(reading, guards, verdicts);
    return { ...overlays, verdicts: whole.filter((own) => !isLoneLabel(reading, own, whole)) };
  }

  #thresholdInFlow({ outer }: Candidate, role: NoiseRole): number {
    const { mayBeApp, wasHidden } = this.#reading;
    const { inFlow, category } = POLICY[role];
    if (inFlow === null) return Infinity;
    if (wasHidden && outer === 0) return STILL_NOISE;
    return inFlow + (mayBeApp && !isAdCategory(category) ? MORE_IN_APPS : 0);
  }

  #find(candidate: Candidate, thresholdOf: (role: NoiseRole) => number): Finding | null {
    const [reading, model] = [this.#reading, this.#model];
    const look = lookOf(reading, candidate);
    const chance = look ? chanceOfNoise(reading, model, candidate, look) : 0;
    if (!look || chance < STILL_NOISE) return null;
    const role = roleOf(reading, model, candidate);
    if (chance < thresholdOf(role)) return null;
    const reasons = reasonsFor(reading, model, candidate, look, role);
    const { outer } = candidate;
    return lacksEvidence(reading, outer, look, role, reasons)
      ? null
      : { node: look.node, outer, role, reasons };
  }

  #judgeOverlay(overlay: Overlay, inFlow: Finding[]): CalmVerdict | null {
    const { page, layout } = this.#reading;
    const { node, box } = overlay;
    const said = overlay.meaning && roleByWords(overlay.meaning, textOf(page, node, 700));
    const code = said && POLICY[said].code;
    const found = code
      ? { role: said, reasons: [{ code }] }
      : (this.#findByTrees(overlay) ?? adThatFills(this.#reading, overlay, inFlow));
    if (!found || vetoesOverlay(this.#reading, overlay, found.role)) return null;
    const { role, reasons } = found;
    const { category } = POLICY[role];
    // One at the edge of the window is a slot like any other.
    const floats = !isAdCategory(category) || coversCentre(box, layout.viewport);
    const isWallpaper = reasons.some((reason) => reason.code === 'wallpaper');
    if (floats && isAdCategory(category) && !isWallpaper) reasons.unshift({ code: 'adScreen' });
    if (floats) reasons.push({ code: 'floats' });
    if (category === 'nag' && hasControl(page, node, CARRY_ON))
      reasons.push({ code: 'letsReadOn' });
    return { node, reasons, ...treatmentOf(role, floats) };
  }

  #findByTrees(overlay: Overlay): Finding | null {
    const [reading, { node }] = [this.#reading, overlay];
    const candidate =
      mayBeNoise(reading, node) && screen(reading, this.#model, blockAt(reading.page, node), true);
    const place = coversCentre(overlay.box, reading.layout.viewport) ? 'middle' : 'edge';
    const found = candidate ? this.#find(candidate, () => OVERLAY_BY_TREES[place]) : null;
    const isAd = found && isAdCategory(POLICY[found.role].category);
    return isAd || !overlay.meaning || wordsAllow(overlay.meaning) ? found : null;
  }
}
