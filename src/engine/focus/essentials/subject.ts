import { CHROME } from '../../signals/names';
import type { Page } from '../../signals/page';
import { textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';

/** A longer heading is a story's. */
const MAX_SUBJECT_WORDS = 5;
const MAX_SUBJECT_LENGTH = 45;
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
}
