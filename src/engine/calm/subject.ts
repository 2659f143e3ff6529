import { CHROME } from '../signals/names';
import type { Page } from '../signals/page';
import { contains, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';

/** A longer heading is a story's, and a story about ads carries ads like any other. */
const MAX_SUBJECT_WORDS = 5;
const MAX_SUBJECT_LENGTH = 45;
const LEAD_WORDS = 50;
const TITLE_SEPARATOR = /\s[|·•–—:»-]\s/;

function isShort(text: string): boolean {
  return text.length <= MAX_SUBJECT_LENGTH && text.split(' ').length <= MAX_SUBJECT_WORDS;
}

/** What a page is for, as its heading, title and address tell. There, what looks like noise is content. */
export class Subject {
  readonly #page: Page;
  readonly #headings: number[] = [];
  readonly #names: string[];

  constructor(page: Page) {
    this.#page = page;
    for (let node = 0; node < page.size; node++) {
      // A heading that is only a link is the site's logo.
      if (page.traits[node] & Trait.Title && page.words[node] > page.linkWords[node])
        this.#headings.push(node);
    }
    const path = /^[^/]*\/\/[^/]*([^?#]*)/.exec(page.meta.url)?.[1] ?? '';
    const lastStep = path.split('/').findLast(Boolean) ?? '';
    this.#names = [
      ...this.#headings.slice(0, 2).map((node) => textOf(page, node, MAX_SUBJECT_LENGTH + 1)),
      page.meta.title.split(TITLE_SEPARATOR, 1)[0],
      lastStep.replace(/\.\w+$/, '').replace(/[-_]/g, ' '),
    ]
      .filter(isShort)
      .map((name) => name.toLowerCase());
  }

  /** Whether the page is about one of these, and the block lies in its body. */
  covers(node: number, ...topics: RegExp[]): boolean {
    return (
      !(this.#page.landmarksAbove[node] & CHROME) &&
      this.#names.some((name) => topics.some((topic) => topic.test(name)))
    );
  }

  /** Whether only a few words lie between the page's heading and the block after it. */
  leadsTo(node: number): boolean {
    const { runFrom, runTo } = this.#page;
    return this.#headings.some((heading) => this.#isNear(runTo[heading], runFrom[node]));
  }

  /** Whether the block opens the page's own article, before or after its heading. */
  opensWith(node: number): boolean {
    const page = this.#page;
    const precedes = (heading: number): boolean =>
      this.#isNear(page.runTo[node], page.runFrom[heading]) &&
      (page.landmarksAbove[node] === page.landmarksAbove[heading] ||
        contains(page, page.parent[node], heading));
    return this.leadsTo(node) || this.#headings.some(precedes);
  }

  #isNear(from: number, to: number): boolean {
    let words = 0;
    for (let run = from; run < to && words <= LEAD_WORDS; run++)
      words += this.#page.text.words[run];
    return from <= to && words <= LEAD_WORDS;
  }
}
