import { rectOf } from '../../../page/read/dom';
import { t } from '../../../platform/i18n';
import { create, type Host } from './host';
import { findHeldBackEmbeds, isWaitingEmbed } from './waiting-embeds';

/** An embed that is only loaded lazily has its address by then. */
const LOOK_MILLISECONDS = 700;

/** Draws a hint over each embed that stays blank while in view. It holds no timer while none is. */
export class EmbedHints {
  readonly #host: Host;
  readonly #show: (() => void) | null;
  readonly #hints = new Map<Element, HTMLElement>();
  readonly #inView = new Set<Element>();
  readonly #observer = new IntersectionObserver((entries) => this.#onView(entries));
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, show: (() => void) | null) {
    this.#host = host;
    this.#show = show;
  }

  /** Takes in the embeds that the page has by now. */
  find(): void {
    for (const embed of findHeldBackEmbeds()) this.#observer.observe(embed);
  }

  stop(): void {
    this.#observer.disconnect();
    clearTimeout(this.#timer);
    for (const embed of this.#hints.keys()) this.#unmark(embed);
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
    for (const embed of this.#inView) {
      if (isWaitingEmbed(embed)) this.#mark(embed);
      else this.#unmark(embed);
    }
    // An embed can load, or move, with no event to say so.
    this.#timer =
      this.#hints.size > 0 ? setTimeout(() => this.#draw(), LOOK_MILLISECONDS) : undefined;
  }

  #mark(embed: Element): void {
    const hint = this.#hints.get(embed) ?? this.#newHint();
    this.#hints.set(embed, hint);
    const { left, top, width, height } = rectOf(embed);
    Object.assign(hint.style, {
      left: `${left + scrollX}px`,
      top: `${top + scrollY}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  #newHint(): HTMLElement {
    const parts = this.#show
      ? [t('embedWaits'), this.#host.button(t('showPrompt'), this.#show)]
      : [t('embedRefused')];
    const hint = create('div', 'hint', create('div', 'card', ...parts));
    this.#host.add(hint);
    return hint;
  }

  #unmark(embed: Element): void {
    const hint = this.#hints.get(embed);
    if (hint) this.#host.remove(hint);
    this.#hints.delete(embed);
  }
}
