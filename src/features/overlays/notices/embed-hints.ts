import { rectOf } from '../../../page/read/dom';
import { isAlive } from '../../../platform/alive';
import { t } from '../../../platform/i18n';
import { create, type Host } from './host';
import { offer } from './offer';
import { findHeldBackEmbeds, isLeftOut, isWaitingIn, roomOf } from './waiting-embeds';

/** An embed that is only loaded lazily has its address by then. */
const LOOK_MILLISECONDS = 700;

/** Draws a hint over each embed that stays blank while in view. It holds no timer while none is. */
export class EmbedHints {
  readonly #host: Host;
  readonly #show: (() => void) | null;
  readonly #hints = new Map<Element, HTMLElement>();
  /** By the room that each has. */
  readonly #embeds = new WeakMap<Element, Element>();
  readonly #inView = new Set<Element>();
  readonly #observer = new IntersectionObserver((entries) => this.#onView(entries));
  #timer: ReturnType<typeof setTimeout> | undefined;
  #withdraw: (() => void) | undefined;

  constructor(host: Host, show: (() => void) | null) {
    this.#host = host;
    this.#show = show;
  }

  /** Takes in the embeds that the page has by now. */
  find(): void {
    for (const embed of findHeldBackEmbeds()) {
      const room = roomOf(embed);
      if (room) {
        this.#embeds.set(room, embed);
        this.#observer.observe(room);
      } else if (isLeftOut(embed)) {
        this.#withdraw ??= offer(this.#host, ...this.#wording('embedLeftOut'));
      }
    }
  }

  stop(): void {
    this.#observer.disconnect();
    clearTimeout(this.#timer);
    this.#withdraw?.();
    for (const room of this.#hints.keys()) this.#unmark(room);
  }

  #onView(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.#inView.add(target);
      else this.#inView.delete(target);
      if (!isIntersecting) this.#unmark(target);
    }
    this.#timer ??= setTimeout(() => this.#draw(), LOOK_MILLISECONDS);
  }

  #draw(): void {
    if (!isAlive()) return this.stop();
    for (const room of this.#inView) {
      if (isWaitingIn(room, this.#embeds.get(room) ?? room)) this.#mark(room);
      else this.#unmark(room);
    }
    // An embed can load, or move, with no event to say so.
    this.#timer =
      this.#hints.size > 0 ? setTimeout(() => this.#draw(), LOOK_MILLISECONDS) : undefined;
  }

  #mark(room: Element): void {
    const hint = this.#hints.get(room) ?? this.#newHint();
    this.#hints.set(room, hint);
    const { left, top, width, height } = rectOf(room);
    Object.assign(hint.style, {
      left: `${left + scrollX}px`,
      top: `${top + scrollY}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  #wording(kind: 'embed' | 'embedLeftOut'): (Node | string)[] {
    return this.#show
      ? [t(`${kind}Waits`), this.#host.button(t('showPrompt'), this.#show)]
      : [t(`${kind}Refused`)];
  }

  #newHint(): HTMLElement {
    const hint = create('div', 'hint', create('div', 'card', ...this.#wording('embed')));
    this.#host.add(hint);
    return hint;
  }

  #unmark(room: Element): void {
    const hint = this.#hints.get(room);
    if (hint) this.#host.remove(hint);
    this.#hints.delete(room);
  }
}
