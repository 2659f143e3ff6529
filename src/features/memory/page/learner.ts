import { isAdCategory, isKeptReason } from '../../../engine/verdict';
import { holds, selectAll } from '../../../page/read/dom';
import { firstFitting, selectorsOf } from '../../../page/read/selectors';
import { inSlices } from '../../../page/read/tasks';
import type { Block, BlocksView } from '../../../page/session/block';
import type { Site } from '../../../page/session/site-link';
import type { Plan, Survey } from '../../../page/session/subscriber';
import { MAX_TEMPLATES_PER_PAGE } from '../../../storage/site-record/limits';
import type { Appearance, BlockOfPage } from '../../../storage/site-record/record';
import { currentPageId } from './page-id';
import { isInContent, templateHashOf, type FoundTemplates } from './templates';

const MAX_LESSONS = 80;
const GROWTH_TO_RELEARN = 1.5;
/** Whether these show changes with no change of text. */
const DIALOGS = 'dialog, [role$="dialog"], input[type="password"]';

/** Tells the site's record what one visit found. */
export class Learner {
  readonly #blocks: BlocksView;
  readonly #site: Site;
  readonly #sketches = new WeakMap<Element, number>();
  readonly #lessons = new Set<string>();
  readonly #surveyedWords = { calm: -1, focus: -1 };
  /** Kept for when a late ad starts the site's record after all. */
  #unlearned: Survey | null = null;

  constructor(blocks: BlocksView, site: Site) {
    this.#blocks = blocks;
    this.#site = site;
  }

  /** `skipped` are the templates that the pass did not read. */
  learn(
    { meter, run }: Plan,
    latest: Survey | null,
    skipped: FoundTemplates,
  ): Promise<void> | undefined {
    const survey = latest ?? this.#unlearned;
    const steps = this.#blocks
      .all()
      .filter(
        ({ policy, element, sketch }) =>
          policy.remembered && this.#sketches.get(element) !== sketch,
      )
      .map((block) => () => this.#learnPlace(block));
    // At Calm, learning a site's frame costs about what skipping it saves, so it starts no record.
    const isWorthwhile =
      run.level === 'focus' || steps.length > 0 || this.#site.record.receipts.length > 0;
    this.#unlearned = isWorthwhile ? null : survey;
    if (
      survey &&
      isWorthwhile &&
      survey.words > GROWTH_TO_RELEARN * this.#surveyedWords[run.level]
    ) {
      this.#surveyedWords[run.level] = survey.words;
      steps.push(...this.#stepsForPage(run.level, survey, skipped));
    }
    if (steps.length === 0) return undefined;
    const step = (): boolean => {
      steps.shift()?.();
      return steps.length > 0;
    };
    return inSlices(() => meter.time('memory', step), run.signal);
  }

  #learnPlace(block: Block): void {
    if (this.#lessons.size >= MAX_LESSONS) return;
    const { element, sketch, outline } = block;
    this.#sketches.set(element, sketch);
    const isNoise = (match: Element): boolean => this.#blocks.get(match)?.level === 'calm';
    for (const selector of selectorsOf(element, isNoise)) {
      const { size } = this.#lessons;
      if (this.#lessons.add(`${sketch} ${selector}`).size === size) continue;
      const likeness = this.#appearanceOf(block);
      this.#site.tell({ kind: 'place', selector, likeness, sketch: outline ? null : sketch });
    }
  }

  #stepsForPage(
    level: 'calm' | 'focus',
    { landmarks, marks }: Survey,
    skipped: FoundTemplates,
  ): (() => void)[] {
    const blocks: BlockOfPage[] = [...skipped.values()]
      .slice(0, MAX_TEMPLATES_PER_PAGE)
      .map(({ pages: _pages, ...block }) => block);
    const isHidden = ({ element }: { element: Element }): boolean => {
      const block = this.#blocks.get(element);
      return block !== undefined && !block.restored && !block.outline;
    };
    const largest = landmarks
      .filter((landmark) => level === 'calm' || isHidden(landmark))
      .slice(0, MAX_TEMPLATES_PER_PAGE - blocks.length);
    return [
      ...largest.map((candidate) => () => {
        const template = this.#templateOf(candidate);
        if (template) blocks.push(template);
      }),
      () => {
        if (blocks.length + marks.length > 0)
          this.#site.tell({ kind: 'page', page: currentPageId(), blocks, marks });
      },
    ];
  }

  #templateOf({
    element,
    elements,
    words,
    selectors,
  }: Survey['landmarks'][number]): BlockOfPage | null {
    const noise = this.#blocks
      .all()
      .filter(
        (other) =>
          other.level === 'calm' &&
          (holds(element, other.element) || holds(other.element, element)),
      );
    const own = this.#blocks.get(element);
    const likeness = own?.level === 'focus' ? this.#appearanceOf(own) : null;
    const mayChangeUnseen =
      noise.some(({ floats }) => floats || !likeness) || selectAll(element, DIALOGS).length > 0;
    if (mayChangeUnseen || (likeness && isInContent(element))) return null;
    const selector = firstFitting(element, selectors);
    if (!selector) return null;
    const text = templateHashOf(element);
    return { selector, text, elements, words, quiet: noise.length === 0, likeness };
  }

  #appearanceOf(block: Block): Appearance {
    const { category, reasons, region, left, top, width, height } = block;
    return {
      category,
      reasons: reasons
        .filter((reason) => !isKeptReason(reason) && !/^(?:remembered|template)$/.test(reason.code))
        .map(({ code, detail }) =>
          detail === undefined ? { code } : { code, detail: detail.slice(0, 80) },
        ),
      region,
      left,
      top,
      width,
      height,
      veil: this.#prehidingFor(block),
    };
  }

  #prehidingFor({ element, level, category, floats, isNamed }: Block): Appearance['veil'] {
    // A focus trap throws if it finds nothing to focus.
    if (this.#blocks.lifted.some((overlay) => overlay.element === element && overlay.tookFocus))
      return 'fade';
    if (!floats && this.#blocks.isRepairedAround(element)) return 'blank';
    if (level === 'focus' || isNamed) return 'remove';
    if (!floats) return 'flatten';
    return isAdCategory(category) ? 'blank' : 'fade';
  }
}
