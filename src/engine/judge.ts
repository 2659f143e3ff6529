import { Calm } from './calm/calm';
import type { CalmModel } from './calm/model';
import { standingLayers, type Overlays } from './calm/overlays';
import type { Context } from './context';
import { describe } from './describe/describe';
import type { Description } from './describe/description';
import { findLandmarks } from './describe/landmarks';
import { judgeFocus } from './focus/focus';
import { findLeftovers } from './focus/leftovers';
import { renderedParts } from './focus/rendered';
import { findContentFrames } from './frames/content-frames';
import { findGuards, type Guards } from './guards';
import type { Brief, ContentFrame, FocusBrief, FocusJudgement, Judgement, Tree } from './judgement';
import type { Model } from './model/model';
import { Stopwatch } from './phases';
import { mayBeApp } from './signals/app-signs';
import { analyse, type Page } from './signals/page';
import { decode } from './snapshot/decode';
import { MeasuredLayout, type Measurements, type Questions } from './snapshot/measured-layout';
import type { PageMeta } from './snapshot/snapshot';
import type { Ancestor } from './snapshot/tokens';
import type { Verdict } from './verdict';

export interface Knowledge {
  calm: CalmModel;
  /** A function, because Calm never needs the weights decoded. */
  model: () => Model;
}

export function analyseTree({ tokens, ancestors }: Tree, meta: PageMeta): Page {
  return analyse(
    decode(tokens, meta),
    ancestors.map(({ tag }) => tag),
  );
}

/**
 * Judges one tree. It analyses it and finds its guards once, asks for measurements until the
 * models have all that they need, and then concludes.
 */
export class Judge {
  readonly #stopwatch = new Stopwatch();
  readonly #layout = new MeasuredLayout();
  readonly #ancestors: Ancestor[];
  readonly #brief: Brief;
  readonly #model: Knowledge['model'];
  readonly #context: Context;
  readonly #guards: Guards;
  readonly #calm: Calm;
  #found: Overlays;
  #contentFrames: ContentFrame[] = [];

  constructor(tree: Tree, meta: PageMeta, brief: Brief, { calm, model }: Knowledge) {
    const page = this.#stopwatch.time('signals', () => analyseTree(tree, meta));
    const start = performance.now();
    const documentWords = Math.max(brief.documentWords, page.words[0]);
    this.#ancestors = tree.ancestors;
    this.#brief = brief;
    this.#model = model;
    const isWhole = tree.ancestors.length === 0;
    this.#context = {
      page,
      layout: this.#layout,
      documentWords,
      mayBeApp: isWhole ? mayBeApp(page) : brief.mayBeApp,
      followsClick: !isWhole && brief.followsClick,
      wasHidden: brief.wasHidden,
    };
    this.#guards = findGuards(page, brief.attention);
    this.#calm = new Calm(this.#context, this.#guards, calm);
    this.#calm.measureAroundCandidates();
    if (brief.focus) renderedParts(this.#context);
    this.#found = this.#calm.judge();
    this.#contentFrames = findContentFrames(this.#context, this.#found);
    this.#stopwatch.milliseconds.judge += performance.now() - start;
  }

  /** `null` once the verdicts rest on no guess. */
  takeQuestions(): Questions | null {
    return this.#layout.takeQuestions();
  }

  addMeasurements(measurements: Measurements): void {
    this.#layout.add(measurements);
    this.#found = this.#stopwatch.time('judge', () => this.#calm.judge());
    this.#contentFrames = findContentFrames(this.#context, this.#found);
  }

  conclude(): Judgement {
    const { page } = this.#context;
    const { verdicts, backdrops, dialogs, panes, silentFrames } = this.#found;
    const spared = verdicts.filter(({ category }) => this.#brief.spared.includes(category));
    // Focus must not take what the user has switched off in Calm.
    for (const { node } of spared) this.#guards.keep(node);
    const framing = this.#contentFrames.map(({ node }) => node);
    for (const node of framing) this.#guards.keep(node);
    const standing = spared.filter(({ policy }) => policy.locksPage).map(({ node }) => node);
    const calm = this.#pass(verdicts);
    const focus = this.#brief.focus && this.#focus(this.#brief.focus);
    const isWhole = this.#ancestors.length === 0;
    return {
      verdicts: calm,
      focus,
      backdrops,
      dialogs: [...dialogs, ...standing],
      panes,
      // Judged by its first words, a whole page could pass for the banner that it starts with.
      silentFrames: silentFrames.filter((node) => !framing.includes(node)),
      contentFrames: this.#contentFrames,
      landmarks: isWhole ? findLandmarks(page, focus && (focus.verdicts ?? [])) : [],
      words: page.words[0],
      mayBeApp: this.#context.mayBeApp,
      milliseconds: this.#stopwatch.milliseconds,
    };
  }

  /** The one way out for a verdict of either level. */
  #pass<Some extends Verdict>(verdicts: Some[]): (Some & Description)[] {
    return this.#guards.enforce(verdicts).map((verdict) => ({
      ...verdict,
      ...describe(this.#context.page, verdict.node, this.#ancestors),
    }));
  }

  #focus(brief: FocusBrief): FocusJudgement {
    const { page, layout } = this.#context;
    const calm = this.#guards.enforce(this.#found.verdicts).map(({ node }) => node);
    for (const node of brief.kept) this.#guards.keep(node);
    const inNoise = new Uint8Array(page.size);
    for (const node of [...calm, ...brief.hidden]) inNoise.fill(1, node, page.end[node]);
    // A picture that lies in noise is no text, whatever its pixels say.
    const noisy = page.tag.flatMap((tag, node) => (tag === 'img' && inNoise[node] ? node : []));
    const read = new Map([...brief.pictures, ...noisy.map((node) => [node, 0] as const)]);
    const unsized = brief.loadingPictures.filter(
      (node) => !read.has(node) && layout.box(node)?.height === 0,
    );
    const { verdicts, ...result } = judgeFocus(
      this.#context,
      {
        guards: this.#guards,
        dialogs: standingLayers(layout, this.#found),
        inNoise,
        spared: this.#brief.spared,
        marksElsewhere: brief.marksElsewhere,
        pictures: { read: [...read], unsized },
      },
      this.#model(),
      this.#stopwatch,
    );
    return {
      ...result,
      verdicts: verdicts && this.#pass(verdicts.filter(({ node }) => !calm.includes(node))),
      leftovers: brief.isSaving
        ? findLeftovers(page, this.#brief.attention.chosen, verdicts === null)
        : [],
    };
  }
}
