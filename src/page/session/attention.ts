import type { Attention } from '../../engine/guards';
import { deepActiveElement, getAttribute, holds, isPageElement, lineageOf } from '../read/dom';
import { HIDDEN_ATTRIBUTE } from '../read/hidden-attribute';
import type { TreeReader } from '../read/read-tree';
import type { Finding } from './block';
import { Causes } from './causes';
import { isField } from './gesture';
import { Playback } from './playback';

const CONTROL =
  'a, button, summary, label, input, select, [role="button"], [role="menuitem"], [role="tab"], [onclick]';
/** How long after a gesture what appears in the flow counts as its answer. An overlay needs a cause. */
const AFTER_CONTROL = 2500;
const AFTER_OTHER_GESTURE = 300;
const READING_KEYS = /^(?:Arrow|Page|Home$|End$|Tab$|Shift$|Control$|Alt$|Meta$| $)/;
const TYPING_PAUSE = 1000;
const MAX_EDITED = 50;

/** By the page's doing: being inside a block that Winnow hid does not count. */
function isClosed(element: Element): boolean {
  const isShut = (part: Element): boolean =>
    getAttribute.call(part, HIDDEN_ATTRIBUTE) === null && getComputedStyle(part).display === 'none';
  return (
    !element.isConnected ||
    getComputedStyle(element).visibility === 'hidden' ||
    lineageOf(element).some(isShut)
  );
}

/** Follows what the user does, so that nothing they open or use is hidden. */
export class UserAttention {
  /** Called as a gesture starts, before the page has answered it. */
  onGesture: (() => void) | undefined;
  #answersUntil = 0;
  #touched: Element | undefined;
  #typed: { field?: Element; at: number } = { at: -Infinity };
  readonly #edited = new Set<Element>();
  readonly #opened = new Set<Element>();
  readonly #causes = new Causes();
  readonly #playback = new Playback();

  get isTyping(): boolean {
    return performance.now() - this.#typed.at < TYPING_PAUSE;
  }

  /** `onControl` hears of each link or button that the user activates. */
  listen(signal: AbortSignal, onControl: (control: Element) => void): void {
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type], target: Element) => void,
    ): void => {
      addEventListener(
        type,
        (event) => {
          const [target] = event.composedPath();
          if (event.isTrusted && target instanceof Element) listener(event, target);
        },
        { capture: true, passive: true, signal },
      );
    };
    const onPress = (event: Event, target: Element): void => {
      const control = lineageOf(target).find((element) =>
        Element.prototype.matches.call(element, CONTROL),
      );
      this.#touched = control;
      const pressed =
        control ?? (getComputedStyle(target).cursor === 'pointer' ? target : undefined);
      this.#expectAnswer(pressed ? AFTER_CONTROL : AFTER_OTHER_GESTURE);
      this.#causes.note(pressed, event);
      if (event.type !== 'click') return;
      this.#playback.noteUse(target);
      if (control) onControl(control);
    };
    on('pointerdown', () => this.onGesture?.());
    on('mousedown', onPress);
    on('click', onPress);
    on('keydown', (event, target) => {
      const { key, ctrlKey, metaKey } = event;
      if (READING_KEYS.test(key)) return;
      this.#expectAnswer(key === 'Enter' ? AFTER_CONTROL : AFTER_OTHER_GESTURE);
      const isTyping = key !== 'Enter' && !ctrlKey && !metaKey && isField(target);
      if (!isTyping) this.#causes.note(undefined, event);
    });
    // Enter in a field presses no button if the form has none.
    on('submit', (event, form) => this.#causes.note(event.submitter ?? form, event));
    this.#playback.listen(signal, () => this.expectsAnswer());
    on('keyup', (event, target) => {
      if (event.key === 'Tab' && !isPageElement(target)) this.#touched = target;
    });
    on('input', (_event, target) => {
      // Keys that were meant for one field land in another when a dialog takes the focus.
      if (this.isTyping && target !== this.#typed.field && target !== this.#touched) return;
      this.#typed = { field: target, at: performance.now() };
      if (this.#edited.size < MAX_EDITED) this.#edited.add(target);
    });
  }

  get followsClick(): boolean {
    return this.#causes.followsClick;
  }

  /** Whether what appears now is likely the answer to a click or key. */
  expectsAnswer(): boolean {
    return performance.now() < this.#answersUntil || this.#causes.isWaiting;
  }

  /** Whether an overlay is the answer to a click or key, or a player that the user has started. */
  hasAskedFor(overlay: Finding, isNew: boolean): boolean {
    return (
      this.#causes.hasCaused(overlay, isNew) ||
      (overlay.category === 'floating' && this.#playback.isUsed(overlay.element))
    );
  }

  /** The same for a layer that says nothing of what it is for. */
  mayHaveCaused(layer: Element): boolean {
    return this.#causes.isWaiting || this.#causes.hasChanged(layer);
  }

  /** Keeps an element for as long as it shows. */
  keepOpen(element: Element): void {
    this.#opened.add(element);
  }

  isOpen(element: Element): boolean {
    return this.#opened.has(element);
  }

  /** Whether the user has opened, edited or focused anything in `block`. */
  isWithin(block: Element): boolean {
    return [...this.#opened, ...this.#edited, deepActiveElement()].some(
      (element) => element && holds(block, element),
    );
  }

  /** The guards of `among`, for what the user has done since a verdict was asked for. */
  isUsing(block: Element, isOverlay: boolean): boolean {
    const active = deepActiveElement();
    const used = [...this.#edited, !isOverlay || active === this.#touched ? active : null];
    return used.some((element) => element && holds(block, element));
  }

  /** The click that led to a new page asked for that page, not for its nags. */
  leaveRoute(): void {
    // A button, unlike a link, may have opened a dialog that has an address of its own.
    if (this.#touched instanceof HTMLButtonElement && this.#touched.isConnected) return;
    this.#answersUntil = 0;
    this.#causes.clear();
    this.#touched = undefined;
  }

  dropClosed(): void {
    for (const element of this.#opened) if (isClosed(element)) this.#opened.delete(element);
    for (const element of this.#edited) if (!element.isConnected) this.#edited.delete(element);
  }

  among(reader: TreeReader, restored: Element[]): Attention {
    const nodesOf = (some: (Element | null | undefined)[]): number[] =>
      some.map((element) => (element ? reader.nodeOf(element) : -1)).filter((node) => node >= 0);
    const active = deepActiveElement();
    return {
      chosen: nodesOf([...restored, ...this.#opened]),
      touched: nodesOf([...this.#edited, active === this.#touched ? active : null]),
      focused: nodesOf([active]),
    };
  }

  #expectAnswer(milliseconds: number): void {
    this.onGesture?.();
    this.#answersUntil = Math.max(this.#answersUntil, performance.now() + milliseconds);
  }
}
