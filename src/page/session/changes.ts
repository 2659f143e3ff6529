import { getAttribute, parentOf } from '../read/dom';
import { HIDDEN_ATTRIBUTE } from '../read/hidden-attribute';

/** What the page has done since the last look. */
export interface Changes {
  /** Elements that are new, or whose content is. */
  added: Set<Element>;
  /** Elements whose attributes, size or children changed. */
  altered: Set<Element>;
  /** There was too much to list, so the whole page needs a look. */
  overflowed: boolean;
  /** Some of it came right after the user's click or key. */
  asked: boolean;
  /** Something was removed, which may have been a hidden block or a dialog. */
  removed: boolean;
}

const OBSERVED: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: [
    'class',
    'style',
    'hidden',
    'open',
    'src',
    'id',
    'inert',
    'aria-hidden',
    HIDDEN_ATTRIBUTE,
  ],
};
/** Elements appear or change size through these without any mutation. */
const EVENTS = ['load', 'toggle', 'transitionend', 'animationend'];
const MAX_LISTED = 400;

export function noChanges(): Changes {
  return { added: new Set(), altered: new Set(), overflowed: false, asked: false, removed: false };
}

/** Only queues. It calls `onChange` with the time that queuing took. */
export class ChangeQueue {
  changes = noChanges();
  readonly #observer = new MutationObserver((records) => this.#timed(() => this.#queue(records)));
  readonly #onChange: (milliseconds: number) => void;
  #listening: AbortController | undefined;
  #observed = new WeakSet<Node>();
  #hasHeard = false;

  constructor(onChange: (milliseconds: number) => void) {
    this.#onChange = onChange;
  }

  /** Watches the document or a shadow root, whose changes do not reach the document's observer. */
  observe(root: Document | ShadowRoot): void {
    if (this.#observed.has(root)) return;
    this.#observed.add(root);
    this.#observer.observe(root, OBSERVED);
    if (root !== document) return;
    this.#listening = new AbortController();
    const onEvent = ({ target }: Event): void => {
      if (target instanceof Element && !(target instanceof HTMLScriptElement)) this.touch(target);
    };
    for (const type of EVENTS)
      root.addEventListener(type, onEvent, {
        capture: true,
        passive: true,
        signal: this.#listening.signal,
      });
  }

  /** Queues an element that changed without a mutation. */
  touch(element: Element): void {
    this.#timed(() => this.#alter(element));
  }

  disconnect(): void {
    this.#observer.disconnect();
    this.#listening?.abort();
    this.#observed = new WeakSet();
  }

  /** Whether it is listening, and has heard no mutation since the last `take`. */
  isQuiet(): boolean {
    const records = this.#observer.takeRecords();
    if (records.length > 0) this.#timed(() => this.#queue(records));
    return !this.#hasHeard && this.#observed.has(document);
  }

  take(): Changes {
    this.#queue(this.#observer.takeRecords());
    const { changes } = this;
    this.changes = noChanges();
    this.#hasHeard = false;
    return changes;
  }

  #timed(work: () => void): void {
    const start = performance.now();
    work();
    const { added, altered, overflowed, removed } = this.changes;
    if (overflowed || removed || added.size + altered.size > 0)
      this.#onChange(performance.now() - start);
  }

  #alter(element: Element): void {
    // A stylesheet can change anything.
    const isStyle =
      element instanceof HTMLLinkElement
        ? element.rel === 'stylesheet'
        : element instanceof HTMLStyleElement;
    this.changes.altered.add(isStyle ? document.documentElement : element);
  }

  #add(node: Node, parent: Element): void {
    if (node instanceof Element) this.changes.added.add(node);
    else if (node instanceof Text && node.data.trim() !== '') this.changes.added.add(parent);
  }

  #queue(records: MutationRecord[]): void {
    const { changes } = this;
    this.#hasHeard ||= records.length > 0;
    for (const record of records) {
      if (changes.added.size + changes.altered.size > MAX_LISTED) changes.overflowed = true;
      if (changes.overflowed) return;
      const target =
        record.target instanceof Element
          ? record.target
          : record.target instanceof ShadowRoot
            ? record.target.host
            : parentOf(record.target);
      if (!target) continue;
      if (record.type === 'attributes') {
        const isOwnMark =
          record.attributeName === HIDDEN_ATTRIBUTE &&
          getAttribute.call(target, HIDDEN_ATTRIBUTE) !== null;
        if (!isOwnMark) changes.altered.add(target);
      } else if (record.type === 'characterData') {
        changes.added.add(target);
      } else {
        const { addedNodes } = record;
        if (addedNodes.length > MAX_LISTED) changes.added.add(target);
        else addedNodes.forEach((node) => this.#add(node, target));
        changes.removed ||= record.removedNodes.length > 0;
      }
    }
  }
}
