import { isFloating, type ReasonCode } from '../../engine/verdict';
import { holds, selectAll, textContent } from '../read/dom';
import { linkTarget, quotedText } from '../read/link-target';
import { repair, type Undo } from '../write/repair-marks';
import { isRemoved, type Block, type Finding } from './block';
import { isField } from './gesture';
import type { Session } from './session';
import type { Run, Subscriber } from './subscriber';

const TAKES_CURSOR = 'input, select, textarea, [contenteditable], [accesskey]';
const MOVING_KEYS = /^(?:Arrow|Page|Home$|End$|Tab$| $)/;
/** A page may move the cursor only after it has drawn again. */
const ANSWER_TIME = 400;
/** A quote that is shorter may as well be a menu's entry. */
const MIN_QUOTE_LENGTH = 15;

function textIn(element: Element): string {
  return textContent.call(element) as string;
}

/** A link to `#main` holds many blocks, and means none of them. */
function isTarget(block: Element, target: Element): boolean {
  return (
    holds(block, target) ||
    (holds(target, block) && 2 * textIn(block).length > textIn(target).length)
  );
}

/** Shows what the address, a shortcut or a form's validation points to. */
export class PointedAt implements Subscriber {
  readonly #session: Session;
  #quote: string | null = null;
  #focusable: Undo[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  onStart({ level, signal }: Run): void {
    if (level !== 'focus') return;
    this.#quote = quotedText();
    const options = { capture: true, passive: true, signal };
    addEventListener('hashchange', () => this.#showLinked(), options);
    addEventListener('invalid', (event) => this.#showField(event, 'keptForForm'), options);
    addEventListener('focusin', (event) => this.#showField(event, 'keptForFocus'), options);
    addEventListener('submit', () => this.#expectCursor(), options);
    addEventListener('keydown', (event) => this.#noteKey(event), options);
    signal.addEventListener('abort', () => this.#stopExpecting());
  }

  spares(finding: Finding): boolean {
    const { element, level } = finding;
    if (level !== 'focus' || isFloating(finding) || this.#session.blocks.get(element)?.restored)
      return false;
    const [target, quote] = [linkTarget(), this.#quote];
    if (target && isTarget(element, target)) return true;
    return (
      quote !== null &&
      quote.length >= MIN_QUOTE_LENGTH &&
      textIn(element).replace(/\s+/g, ' ').toLowerCase().includes(quote)
    );
  }

  #hidden(): Block[] {
    return this.#session.blocks
      .all()
      .filter((block) => isRemoved(block) && block.floats === null && block.category !== 'custom');
  }

  /** Returns whether anything was hidden. */
  #show(isWanted: (block: Element) => boolean, code: ReasonCode): boolean {
    const blocks = this.#hidden().filter(({ element }) => isWanted(element));
    for (const { element } of blocks) this.#session.setNeeded(element, code);
    return blocks.length > 0;
  }

  #showLinked(): void {
    const target = linkTarget();
    if (target && this.#show((block) => isTarget(block, target), 'keptForAddress'))
      target.scrollIntoView();
  }

  /** A page that checks its forms as it loads is not pointing to anything. */
  #showField(event: Event, code: ReasonCode): void {
    const [field] = event.composedPath();
    if (!(field instanceof Element) || !navigator.userActivation.hasBeenActive) return;
    if (!this.#show((block) => holds(block, field), code)) return;
    this.#stopExpecting();
    field.scrollIntoView({ block: 'nearest' });
  }

  #noteKey(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const isTyping = target instanceof Element && isField(target) && !event.altKey;
    // Tab must not lead into what is unseen.
    if (MOVING_KEYS.test(event.key)) this.#stopExpecting();
    else if (event.isTrusted && (!isTyping || event.ctrlKey || event.metaKey)) this.#expectCursor();
  }

  /** The cursor cannot go into what is not rendered, and a page's attempt to put it there leaves no trace. */
  #expectCursor(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stopExpecting(), ANSWER_TIME);
    if (this.#focusable.length > 0) return;
    this.#focusable = this.#hidden()
      .filter(({ element, level }) => level === 'focus' && takesCursor(element))
      .map(({ element }) => repair(element, 'focusable')());
  }

  #stopExpecting(): void {
    for (const undo of this.#focusable.splice(0)) undo();
  }
}

function takesCursor(block: Element): boolean {
  return isField(block) || selectAll(block, TAKES_CURSOR).length > 0;
}
