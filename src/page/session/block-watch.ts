import type { Tokens } from '../../engine/snapshot/tokens';
import { DIGEST_ELEMENTS, digestOf, isSameDigest, type Digest } from '../read/digest';
import { getAttribute, localName } from '../read/dom';
import { TreeReader } from '../read/read-tree';
import type { Block } from './block';
import { classifyChange } from './recycling';

const OBSERVED: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['class', 'id', 'src'],
};
/** How long a block that may now hold content waits for its verdict. */
const DOUBT_MILLISECONDS = 600;
/** A block that keeps changing harmlessly is left alone for this many times as long as its check took. */
const REST_FACTOR = 100;

export interface BlockWatchListener {
  expectsAnswer(): boolean;
  /** It needs a new verdict soon. */
  onDoubt(block: Block): void;
  onReused(element: Element): void;
}

function isRow(element: Element): boolean {
  const kindOf = (other: Element): string =>
    `${localName.call(other)} ${getAttribute.call(other, 'class')?.split(' ', 1)[0] ?? ''}`;
  return [element.previousElementSibling, element.nextElementSibling].some(
    (sibling) => sibling && kindOf(sibling) === kindOf(element),
  );
}

/** A script that fades or slides an overlay in restyles it at every frame, which says nothing new of it. */
function styleOf({ element, floats }: Block): string | null {
  if (!floats || !(element instanceof HTMLElement)) return getAttribute.call(element, 'style');
  return `${element.style.display} ${element.style.visibility}`;
}

/**
 * Watches one block for being reused, as a virtual list reuses its rows. It has its own observer,
 * which stays on under a flood, and it acts before the next paint.
 */
export class BlockWatch {
  readonly #block: Block;
  readonly #listener: BlockWatchListener;
  readonly #observer = new MutationObserver((records) => this.#onRecords(records));
  readonly #roots: Node[];
  /** As judged. */
  readonly #tokens: Tokens;
  readonly #style: string | null;
  #doubt: ReturnType<typeof setTimeout> | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;

  /** `read` spares reading the block again, if it is just as a pass read it. */
  constructor(block: Block, listener: BlockWatchListener, read?: Tokens) {
    const { tokens, shadowRoots } = read
      ? { tokens: read, shadowRoots: [] }
      : new TreeReader(block.element).readUpTo(DIGEST_ELEMENTS);
    this.#block = block;
    this.#listener = listener;
    this.#roots = [block.element, ...shadowRoots];
    this.#tokens = tokens;
    this.#style = styleOf(block);
    this.#observe();
  }

  get isInDoubt(): boolean {
    return this.#doubt !== undefined;
  }

  /** Whether the page has filled, restyled or closed it since. */
  hasChanged(): boolean {
    return (
      this.#style !== styleOf(this.#block) || !isSameDigest(digestOf(this.#tokens), this.#digest())
    );
  }

  /** Returns whether it stays hidden. */
  check(): boolean {
    const { element, level, isNamed, noiseNames, floats, outline } = this.#block;
    // A page may open the dialog that the user asks for in the very box that held its banner.
    const isAnswer = floats !== null && this.#listener.expectsAnswer();
    const block = {
      level,
      noiseNames: isAnswer ? [] : noiseNames,
      isKnown: !isAnswer && (floats !== null || isNamed || outline !== undefined),
      isRow: isRow(element),
    };
    const change = classifyChange(block, digestOf(this.#tokens), this.#digest());
    if (change === 'reused') this.#listener.onReused(element);
    if (change === 'doubtful' && !this.isInDoubt) {
      this.#listener.onDoubt(this.#block);
      this.#doubt = setTimeout(() => {
        this.#doubt = undefined;
        if (!this.#block.restored) this.#listener.onReused(element);
      }, DOUBT_MILLISECONDS);
    }
    return change !== 'reused';
  }

  stop(): void {
    this.#observer.disconnect();
    clearTimeout(this.#doubt);
    clearTimeout(this.#rest);
  }

  #digest(): Digest {
    return digestOf(new TreeReader(this.#block.element).readUpTo(DIGEST_ELEMENTS).tokens);
  }

  #observe(): void {
    for (const root of this.#roots) this.#observer.observe(root, OBSERVED);
  }

  #onRecords(records: MutationRecord[]): void {
    const { element, restored } = this.#block;
    const matters = ({ attributeName, target }: MutationRecord): boolean =>
      attributeName !== 'class' || target === element;
    if (restored || !records.some(matters)) return;
    const start = performance.now();
    if (!this.check()) return;
    // A small block costs too little to be worth leaving unwatched.
    const rest = REST_FACTOR * (performance.now() - start);
    if (this.#tokens.length < DIGEST_ELEMENTS) return;
    this.#observer.disconnect();
    this.#rest = setTimeout(() => {
      if (this.#block.restored || this.check()) this.#observe();
    }, rest);
  }
}
