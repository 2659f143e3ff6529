import { NOTICE_TAG } from '../../../page/read/dom';
import styles from './notices.css?inline';

const PRESSES = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'touchstart', 'click'];

export function create(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** An element of Winnow's own, outside `body`, that is in the page only while it has something to show. */
export class Host {
  readonly #element = document.createElement(NOTICE_TAG);
  readonly #root = this.#element.attachShadow({ mode: 'open' });
  readonly #actions = new WeakMap<EventTarget, () => void>();
  #listening: AbortController | undefined;

  constructor() {
    this.#root.append(create('style', '', styles));
  }

  button(label: string, action: () => void): HTMLElement {
    const button = create('button', '', label);
    this.#actions.set(button, action);
    return button;
  }

  add(notice: HTMLElement): void {
    this.#root.append(notice);
    if (!this.#element.isConnected) document.documentElement.append(this.#element);
    if (this.#listening) return;
    this.#listening = new AbortController();
    // The hidden dialog would take a press here for one outside itself, and close.
    for (const type of PRESSES)
      addEventListener(type, (event) => this.#onPress(event), {
        capture: true,
        passive: true,
        signal: this.#listening.signal,
      });
  }

  remove(notice: HTMLElement): void {
    notice.remove();
    if (this.#root.childElementCount > 1) return;
    this.#element.remove();
    this.#listening?.abort();
    this.#listening = undefined;
  }

  #onPress(event: Event): void {
    if (event.target !== this.#element) return;
    event.stopImmediatePropagation();
    if (event.type === 'click' && event.isTrusted) this.#actions.get(event.composedPath()[0])?.();
  }
}
