import { MAX_TEMPLATES_PER_PAGE } from '../../core/cache/limits';
import type { BlockOfPage, Likeness } from '../../core/cache/record';
import { EMPTY_SKETCH } from '../../core/cache/sketch';
import type { ActiveLevel } from '../../core/level';
import type { Work } from '../../core/slices';
import type { Category } from '../../core/verdict';
import type { Block } from '../block';
import type { Blocks } from '../blocks';
import { selectAll } from '../dom';
import type { Site } from '../site';
import { templateHashOf } from './contents';
import { currentPageId } from './page-id';
import { selectorsOf, soleSelectorOf } from './selectors';
import type { FoundTemplates } from './templates';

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
      for (const selector of selectorsOf(element, this.#blocks)) {
        const { size } = this.#lessons;
        if (this.#lessons.add(`${sketch} ${selector}`).size === size) continue;
        const confirmed = outline && sketch === EMPTY_SKETCH ? null : sketch;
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
    const all = this.#blocks.all();
    const blocks: BlockOfPage[] = [...skipped.values()].map(({ pages: _pages, ...block }) => block);
    const candidates =
      level === 'calm'
        ? landmarks
        : all.filter((block) => block.level === 'focus' && !block.restored && !block.outline);
    for (const { element, elements, words: ownWords } of candidates
      .toSorted((a, b) => b.elements - a.elements)
      .slice(0, MAX_TEMPLATES_PER_PAGE - blocks.length)) {
      const noise = all.filter(
        (other) =>
          other.level === 'calm' &&
          (element.contains(other.element) || other.element.contains(element)),
      );
      const own = this.#blocks.get(element);
      const likeness = own?.level === 'focus' ? this.#likenessOf(own) : null;
      if (
        (!likeness && noise.length > 0) ||
        noise.some(({ floats }) => floats) ||
        selectAll(element, DIALOGS).length > 0
      )
        continue;
      const selector = soleSelectorOf(element);
      if (selector)
        blocks.push({
          selector,
          text: templateHashOf(element),
          elements,
          words: ownWords,
          quiet: noise.length === 0,
          likeness,
        });
      yield;
    }
    if (blocks.length + marks.length > 0)
      this.#site.tell({ kind: 'page', page: currentPageId(), blocks, marks });
  }

  #likenessOf({ element, category, reasons, region, width, height }: Block): Likeness {
    return {
      category,
      reasons: reasons
        .filter(({ code }) => code !== 'remembered' && code !== 'template')
        .map(({ code, detail }) =>
          detail === undefined ? { code } : { code, detail: detail.slice(0, 80) },
        ),
      region,
      width,
      height,
      keepsSpace: this.#blocks.curtain.isRepairedAround(element),
    };
  }
}
