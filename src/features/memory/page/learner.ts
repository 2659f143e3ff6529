import { MAX_TEMPLATES_PER_PAGE } from '../../../storage/site-record/limits';
import type { BlockOfPage, Likeness } from '../../../storage/site-record/record';
import type { ActiveLevel } from '../../../common/level';
import type { Work } from '../../../engine/slices';
import { isAdCategory, type Category } from '../../../engine/verdict';
import type { Block } from '../../../page/session/block';
import type { Blocks } from '../../../page/session/blocks';
import { holds, selectAll } from '../../../page/read/dom';
import type { Site } from '../../../page/session/site';
import { contentsOf, templateHashOf } from './contents';
import { currentPageId } from './page-id';
import { selectorsOf, soleSelectorOf } from './selectors';
import { isInContent, type FoundTemplates } from './templates';

/** What a whole pass saw that may recur on the site's other pages. */
export interface Survey {
  level: ActiveLevel;
  words: number;
  /** The headers, menus, sidebars and footers. */
  landmarks: Pick<Block, 'element' | 'elements' | 'words'>[];
  skipped: FoundTemplates;
  marks: number[];
}

/** A floating video or a share bar can be in the same element as content is at other times. */
const REMEMBERED = new Set<Category>(['ad', 'sponsored', 'consent', 'nag']);
/** Only these are hidden unread. A list of teasers is the content of some other page. */
const FRAME = new Set<Category>(['header', 'navigation', 'sidebar', 'footer']);
const MAX_LESSONS = 80;
const GROWTH_TO_RELEARN = 1.5;
/** Whether these show changes with no change of text. */
const DIALOGS = 'dialog, [role$="dialog"], input[type="password"]';

/** Tells the site's record what one visit found. */
export class Learner {
  readonly #blocks: Blocks;
  readonly #site: Site;
  readonly #sketches = new WeakMap<Element, number>();
  readonly #lessons = new Set<string>();
  readonly #surveyedWords = { calm: -1, focus: -1 };

  constructor(blocks: Blocks, site: Site) {
    this.#blocks = blocks;
    this.#site = site;
  }

  *learnPlaces(): Work {
    for (const block of this.#site.keepsRecord ? this.#blocks.all() : []) {
      if (this.#lessons.size >= MAX_LESSONS) return;
      const { element, category, sketch, outline } = block;
      if (!REMEMBERED.has(category) || this.#sketches.get(element) === sketch) continue;
      this.#sketches.set(element, sketch);
      for (const selector of yield* selectorsOf(element, this.#blocks)) {
        const { size } = this.#lessons;
        if (this.#lessons.add(`${sketch} ${selector}`).size === size) continue;
        const confirmed = outline ? null : sketch;
        this.#site.tell({
          kind: 'place',
          selector,
          likeness: this.#likenessOf(block),
          sketch: confirmed,
        });
      }
      yield;
    }
  }

  *learnPage({ level, words, landmarks, skipped, marks }: Survey): Work {
    if (!this.#site.keepsRecord || words <= GROWTH_TO_RELEARN * this.#surveyedWords[level]) return;
    this.#surveyedWords[level] = words;
    const blocks: BlockOfPage[] = [...skipped.values()]
      .slice(0, MAX_TEMPLATES_PER_PAGE)
      .map(({ pages: _pages, ...block }) => block);
    const candidates =
      level === 'calm'
        ? landmarks
        : this.#blocks
            .all()
            .filter((block) => FRAME.has(block.category) && !block.restored && !block.outline);
    const largest = candidates.toSorted((a, b) => b.elements - a.elements);
    for (const candidate of largest.slice(0, MAX_TEMPLATES_PER_PAGE - blocks.length)) {
      const template = yield* this.#templateOf(candidate);
      if (template) blocks.push(template);
    }
    if (blocks.length + marks.length > 0)
      this.#site.tell({ kind: 'page', page: currentPageId(), blocks, marks });
  }

  *#templateOf({
    element,
    elements,
    words,
  }: Survey['landmarks'][number]): Work<BlockOfPage | null> {
    const noise = this.#blocks
      .all()
      .filter(
        (other) =>
          other.level === 'calm' &&
          (holds(element, other.element) || holds(other.element, element)),
      );
    const own = this.#blocks.get(element);
    const likeness = own?.level === 'focus' ? this.#likenessOf(own) : null;
    const mayChangeUnseen =
      noise.some(({ floats }) => floats || !likeness) || selectAll(element, DIALOGS).length > 0;
    if (mayChangeUnseen || (likeness && isInContent(element))) return null;
    const selector = yield* soleSelectorOf(element);
    if (!selector) return null;
    return {
      selector,
      text: templateHashOf(element),
      elements,
      words,
      quiet: noise.length === 0,
      likeness,
    };
  }

  #likenessOf(block: Block): Likeness {
    const { category, reasons, region, left, top, width, height } = block;
    return {
      category,
      reasons: reasons
        .filter(({ code }) => code !== 'remembered' && code !== 'template')
        .map(({ code, detail }) =>
          detail === undefined ? { code } : { code, detail: detail.slice(0, 80) },
        ),
      region,
      left,
      top,
      width,
      height,
      veil: this.#veilFor(block),
    };
  }

  #veilFor({ element, level, category, floats }: Block): Likeness['veil'] {
    if (!floats && this.#blocks.curtain.isRepairedAround(element)) return 'blank';
    if (level === 'focus' || contentsOf(element)?.isNamed) return 'remove';
    if (!floats) return 'flatten';
    return isAdCategory(category) ? 'blank' : 'fade';
  }
}
