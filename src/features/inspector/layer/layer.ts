import { INSPECTOR_TAG, rectOf } from '../../../page/read/dom';
import { isAlive } from '../../../platform/alive';
import styles from './inspector.css?inline';

export function create(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const element = document.createElementNS('http://www.w3.org/1999/xhtml', tag);
  element.className = className;
  element.append(...children);
  return element;
}

const PRESSES = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'dblclick',
  'auxclick',
  'contextmenu',
] as const;

/**
 * A sheet over the page, in the top layer and in a shadow root of its own. A modal dialog makes even
 * the top layer inert, so input is taken from the window and hit-tested here.
 */
export class Layer {
  readonly sheet = create('div', 'sheet');
  readonly #host = create(INSPECTOR_TAG, '');
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #actions = new WeakMap<Element, () => void>();
  #grabbing: AbortController | undefined;

  constructor() {
    const root = this.#host.attachShadow({ mode: 'closed' });
    root.append(create('style', '', styles), this.sheet);
    this.sheet.popover = 'manual';
    document.documentElement.append(this.#host);
    this.#raise();
    const dialogs = new MutationObserver(() => this.#raise());
    dialogs.observe(document, { subtree: true, attributeFilter: ['open'] });
    this.signal.addEventListener('abort', () => dialogs.disconnect());
    this.on('toggle', ({ target }) => target !== this.#host && this.#raise());
    this.on('keydown', (event) => {
      if (event.key !== 'Escape') return;
      swallow(event);
      this.close();
    });
    this.on('click', (event) => {
      const button = event.detail === 0 ? root.activeElement : this.#buttonAt(event);
      const action = button && this.#actions.get(button);
      if (!action) return;
      swallow(event);
      action();
    });
    this.on('pagehide', () => this.close());
  }

  /** Hears the user's own events before the page does. */
  on<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
    signal = this.signal,
  ): void {
    addEventListener(
      type,
      (event) => event.isTrusted && (isAlive() ? listener(event) : this.close()),
      { capture: true, signal },
    );
  }

  button(label: string, action: () => void, className = ''): HTMLElement {
    const button = create('button', className, label);
    this.#actions.set(button, action);
    return button;
  }

  get hasFocusedButton(): boolean {
    return this.sheet.querySelector('button:focus-visible') !== null;
  }

  /** Keeps the pointer from the page, and from its frames, until `release`. */
  grab(onMove: (event: MouseEvent) => void, onClick: (event: MouseEvent) => void): void {
    this.#grabbing = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#grabbing.signal]);
    const isOverBar = (event: MouseEvent): boolean =>
      isInside(this.sheet.querySelector('.bar'), event);
    this.sheet.classList.add('glass');
    for (const type of PRESSES) this.on(type, swallow, signal);
    this.on('pointermove', (event) => isOverBar(event) || onMove(event), signal);
    this.on(
      'click',
      (event) => {
        swallow(event);
        if (!isOverBar(event) && event.detail > 0) onClick(event);
      },
      signal,
    );
    // Keys go to a focused frame, where they cannot be heard.
    if (document.activeElement instanceof HTMLIFrameElement) document.activeElement.blur();
  }

  release(): void {
    this.#grabbing?.abort();
    this.sheet.classList.remove('glass');
  }

  /** Draws now, and whenever the page may have moved. Returns a way to ask for more. */
  redrawWith(draw: () => void): () => void {
    let frame = 0;
    const schedule = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => this.signal.aborted || draw());
    };
    for (const type of ['scroll', 'resize', 'load', 'transitionend'] as const)
      this.on(type, schedule);
    const sizes = new ResizeObserver(schedule);
    sizes.observe(document.body);
    this.signal.addEventListener('abort', () => sizes.disconnect());
    draw();
    return schedule;
  }

  close(): void {
    this.#host.remove();
    this.#controller.abort();
  }

  #buttonAt(event: MouseEvent): Element | undefined {
    return [...this.sheet.querySelectorAll('button')].find((button) => isInside(button, event));
  }

  /** The top layer is ordered by arrival. */
  #raise(): void {
    if (!this.sheet.isConnected) return;
    this.sheet.togglePopover(false);
    this.sheet.togglePopover(true);
  }
}

function isInside(element: Element | null, { clientX: x, clientY: y }: MouseEvent): boolean {
  const box = element && rectOf(element);
  return box !== null && x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
