import type { Tree } from '../../engine/judgement';
import {
  CLOSE,
  CLOSE_CONCEALED,
  CLOSE_CUT,
  CLOSE_SKIPPED,
  OPEN,
  READ_ATTRIBUTES,
  TEXT,
  type Ancestor,
  type Tokens,
} from '../../engine/snapshot/tokens';
import { Trait, traitsOfTag } from '../../engine/snapshot/traits';
import {
  firstChild,
  firstElementChild,
  MARK_PREFIX,
  textContent,
  getAttribute,
  getAttributeNames,
  lineageOf,
  localName,
  nextSibling,
  nodeType,
  parentNode,
} from './dom';
import { textOfFrame } from './frame-texts';
import { shadowRootOf } from './shadow-root';
import { inSlices } from './tasks';

/** Blocks that are read as empty leaves. */
export type Skipped = Pick<ReadonlySet<Element>, 'has' | 'size'>;

export class PageTooLarge extends Error {}

/** Real pages stay under a tenth of this. */
export const MAX_ELEMENTS = 250_000;
const MAX_VALUE_LENGTH = 400;
/** Of one text node. Longer text would only make a message too large. */
const MAX_TEXT_LENGTH = 100_000;
const NODES_PER_STEP = 500;
/** Building an index costs about as much as this many searches. */
const SEARCHES_WITHOUT_INDEX = 100;
const { Container: CONTAINER, Ignored: IGNORED } = Trait;
const UNREAD = Trait.Opaque | IGNORED;
const NOT_BLANK = /\S/;
const HIDING_STYLE = /(?:^|;)\s*display\s*:\s*none/i;

/** An element whose children are being walked: a chain of siblings, or a slot's assigned nodes. */
interface Frame {
  next: Node | null;
  assigned: Node[] | null;
  close: number;
}

function ancestorsOf(root: Element): Ancestor[] {
  if (root === document.documentElement) return [];
  return lineageOf(root)
    .slice(1)
    .map((element) => ({
      tag: localName.call(element),
      names:
        `${getAttribute.call(element, 'class') ?? ''} ${getAttribute.call(element, 'id') ?? ''}`.slice(
          0,
          2 * MAX_VALUE_LENGTH,
        ),
    }));
}

/**
 * One walk of a tree as rendered, through shadow roots and slots. It runs cold in every tab, so it
 * only copies, and it forces no layout. An element's index in `elements` is its node in the engine.
 */
export class TreeReader {
  readonly tokens: Tokens = [];
  readonly elements: Element[] = [];
  /** Where each element starts among the tokens. */
  readonly starts: number[] = [];
  /** The nodes that are `img` elements. */
  readonly pictures: number[] = [];
  readonly shadowRoots: ShadowRoot[] = [];
  /** Empty custom elements that the page has not defined yet. */
  readonly undefinedHosts: Element[] = [];
  /** Those that carry one of Winnow's attributes. */
  readonly marked: Element[] = [];
  nodesVisited = 1;
  readonly #skipped: Skipped | undefined;
  readonly #stack: Frame[] = [];
  #nodes: Map<Element, number> | undefined;
  #searches = 0;

  constructor(root: Element, skipped?: Skipped) {
    this.#skipped = skipped?.size ? skipped : undefined;
    this.#enter(root);
  }

  get tree(): Tree {
    return { tokens: this.tokens, ancestors: ancestorsOf(this.elements[0]) };
  }

  /** For a tree that has been read. `-1` for an element that is not in it. */
  nodeOf(element: Element): number {
    if (++this.#searches <= SEARCHES_WITHOUT_INDEX) return this.elements.indexOf(element);
    this.#nodes ??= new Map(this.elements.map((own, node) => [own, node]));
    return this.#nodes.get(element) ?? -1;
  }

  /** Reads in one go, until it has more than `limit` elements. */
  readUpTo(limit: number): this {
    while (this.elements.length <= limit && this.#walk(limit - this.elements.length + 1));
    return this;
  }

  /** Reads all of it, in short tasks. `timed` runs each step. */
  async readAll(
    signal?: AbortSignal,
    timed = (step: () => boolean): boolean => step(),
  ): Promise<this> {
    const stack = this.#stack;
    let parents: (Node | null)[] = [];
    const step = (): boolean => {
      // Between two tasks the page may have moved the node to resume at, and its siblings are then lost.
      parents.forEach((parent, depth) => {
        const { next } = stack[depth];
        if (next && parentNode.call(next) !== parent)
          stack[depth] = { next: null, assigned: null, close: CLOSE_CUT };
      });
      const hasMore = this.#walk(NODES_PER_STEP);
      if (this.elements.length > MAX_ELEMENTS)
        throw new PageTooLarge(`The page has more than ${MAX_ELEMENTS} elements.`);
      parents = stack.map(({ next }) => next && parentNode.call(next));
      return hasMore;
    };
    await inSlices(() => timed(step), signal);
    return this;
  }

  /** Returns whether there is more. */
  #walk(count: number): boolean {
    const { tokens } = this;
    const stack = this.#stack;
    let visited = 0;
    while (visited < count && stack.length > 0) {
      const depth = stack.length;
      const frame = stack[depth - 1];
      const { assigned } = frame;
      let current = frame.next;
      // Along the siblings, until one of them has children to walk first.
      while (current !== null && stack.length === depth && visited < count) {
        visited++;
        const type = nodeType.call(current);
        if (type === 1) {
          this.#enter(current as Element);
        } else if (type === 3) {
          const text = (current as Text).data;
          if (NOT_BLANK.test(text)) tokens.push(TEXT, clip(text, MAX_TEXT_LENGTH));
        }
        current = assigned ? (assigned.pop() ?? null) : nextSibling.call(current);
      }
      frame.next = current;
      if (current !== null || stack.length > depth) continue;
      tokens.push(frame.close);
      stack.pop();
    }
    this.nodesVisited += visited;
    return stack.length > 0;
  }

  #enter(element: Element): void {
    const { tokens } = this;
    const tag = localName.call(element);
    const traits = traitsOfTag(tag);
    if (traits & IGNORED && tokens.length > 0) return;
    const node = this.elements.push(element) - 1;
    this.starts.push(tokens.push(OPEN, tag) - 2);
    const isOpaque = (traits & UNREAD) !== 0;
    // A leaf's text is taken whole, which spares the browser an object for each text node.
    const isLeaf = isOpaque || firstElementChild.call(element) === null;
    const text = isLeaf && !isOpaque ? (textContent.call(element) as string) : '';
    const isEmpty = isLeaf && text === '';
    let isConcealed = tag === 'dialog' && getAttribute.call(element, 'open') === null;
    const names = getAttributeNames.call(element);
    for (let index = 0; index < names.length; index++) {
      const name = names[index];
      if (READ_ATTRIBUTES.has(name)) {
        tokens.push(name, valueOf(element, name));
      } else if (name === 'style') {
        isConcealed ||= HIDING_STYLE.test(valueOf(element, name));
      } else if (name === 'hidden') {
        isConcealed ||= valueOf(element, name) !== 'until-found';
      } else if (name.startsWith('data-')) {
        if (name.startsWith(MARK_PREFIX)) this.marked.push(element);
        // Only an empty box may be an ad slot by such a value.
        else if (traits & CONTAINER) tokens.push(name, isEmpty ? valueOf(element, name) : '');
      } else if (name === 'value' && tag === 'input' && isButton(element)) {
        tokens.push(name, valueOf(element, name));
      }
    }
    if (this.#skipped?.has(element)) return void tokens.push(CLOSE_SKIPPED);
    if (isConcealed) return void tokens.push(CLOSE_CONCEALED);

    if (isOpaque) {
      if (tag === 'img') this.pictures.push(node);
      const shown = traits & Trait.Frame ? textOfFrame(element) : undefined;
      if (shown) tokens.push(TEXT, shown);
    } else if (traits & CONTAINER || isEmpty || tag === 'slot') {
      if (this.#enterComposed(element, tag, traits === CONTAINER, isEmpty)) return;
    }
    if (!isLeaf) {
      this.#stack.push({ next: firstChild.call(element), assigned: null, close: CLOSE });
    } else if (!isEmpty && NOT_BLANK.test(text)) {
      this.nodesVisited++;
      tokens.push(TEXT, clip(text, MAX_TEXT_LENGTH), CLOSE);
    } else {
      tokens.push(CLOSE);
    }
  }

  /** Goes into a shadow root, or through a slot's assigned nodes. Returns false if it has neither. */
  #enterComposed(element: Element, tag: string, isCustom: boolean, isEmpty: boolean): boolean {
    if (tag === 'slot') {
      const assigned = element instanceof HTMLSlotElement ? element.assignedNodes().reverse() : [];
      const next = assigned.pop();
      return next !== undefined && this.#stack.push({ next, assigned, close: CLOSE }) > 0;
    }
    const root = shadowRootOf(element, isCustom || (isEmpty && tag === 'div'));
    if (!root) {
      if (isCustom && isEmpty && !element.matches(':defined')) this.undefinedHosts.push(element);
      return false;
    }
    this.shadowRoots.push(root);
    this.#stack.push({ next: root.firstChild, assigned: null, close: CLOSE });
    return true;
  }
}

function clip(text: string, length: number): string {
  return text.length > length ? text.slice(0, length) : text;
}

function valueOf(element: Element, name: string): string {
  const value = getAttribute.call(element, name) as string;
  return value.length > MAX_VALUE_LENGTH ? value.slice(0, MAX_VALUE_LENGTH) : value;
}

/** Any other input's value may be the user's own, and never leaves the page. */
function isButton(input: Element): boolean {
  return /^(?:submit|button|image)$/i.test(getAttribute.call(input, 'type') ?? '');
}
