import type { ReasonCode } from '../../../engine/verdict';
import { isVisible } from '../../../page/read/dom';
import { withholdsText } from '../../../page/read/withheld-text';
import type { Session } from '../../../page/session/session';
import type { Run, Subscriber } from '../../../page/session/subscriber';
import type { Lifted } from '../../../page/write/modality/modality';
import { isAlive } from '../../../platform/alive';
import { findObstacle, isPageBlank } from './obstacles';
import { returnFocus } from './return-focus';
import type { Watch } from './watch';
import { watchPointer } from './watch-pointer';
import { watchPullingBack } from './watch-pulling-back';
import { watchScrolling } from './watch-scrolling';
import { watchTab } from './watch-tab';
import { watchTyping } from './watch-typing';

/** A page may be fading in, or still drawing itself, when its overlay goes. */
const CHECK_MILLISECONDS = 700;
const FOCUS_HISTORY = 4;

/** Checks that the page works once its overlays have gone. If it cannot be made to, they come back. */
export class Usability implements Subscriber {
  readonly #session: Session;
  readonly #isAnswering: (element: Element) => boolean;
  readonly #seen = new WeakSet<Lifted>();
  /** The user may hide these again, and is then left to it. */
  readonly #broughtBack = new WeakSet<Element>();
  #awaitingContent: Element[] = [];
  #focused: Element[] = [];
  #watching: AbortController | undefined;

  constructor(session: Session, isAnswering: (element: Element) => boolean) {
    this.#session = session;
    this.#isAnswering = isAnswering;
  }

  onStart({ signal }: Run): void {
    const onFocus = (event: Event): void => {
      const [target] = event.composedPath();
      if (target instanceof Element && target !== this.#focused.at(-1))
        this.#focused = [...this.#focused.slice(1 - FOCUS_HISTORY), target];
    };
    addEventListener('focusin', onFocus, { capture: true, passive: true, signal });
  }

  onActed(): void {
    if (this.#awaitingContent.length > 0) this.#hideIfDrawn();
    this.onChange();
  }

  onStop(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  onChange(): void {
    const { lifted } = this.#session.blocks;
    if (lifted.length === 0) return this.onStop();
    const fresh = lifted.filter(
      (overlay) => !this.#seen.has(overlay) && !this.#isAnswering(overlay.element),
    );
    for (const overlay of fresh) this.#seen.add(overlay);
    // What worked before a new overlay came says nothing of its locks.
    if (fresh.length > 0 || !this.#watching) this.#watch();
    if (fresh.some(({ tookFocus }) => tookFocus)) returnFocus(this.#focused.findLast(isVisible));
    const { blocks } = this.#session;
    const check = (find: () => void): void =>
      void setTimeout(() => isAlive() && this.#watching && find(), CHECK_MILLISECONDS);
    // Its own button may be the only way to the rest of the text.
    const gates = fresh.filter(({ element }) =>
      blocks.get(element)?.reasons.some(({ code }) => code === 'letsReadOn'),
    );
    if (gates.length > 0)
      check(() => withholdsText(blocks.isHidden) && this.#bringBack('keptForText', gates));
    if (!fresh.some(({ isModal }) => isModal)) return;
    check(() => {
      const obstacle = findObstacle(blocks.lifted);
      if (obstacle) this.#bringBack(obstacle);
    });
  }

  #watch(): void {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    const session = this.#session;
    const watch: Watch = {
      signal,
      modals: () =>
        session.blocks.lifted.flatMap(({ element, isModal, tookFocus }) =>
          (isModal || tookFocus) && !this.#isAnswering(element) ? element : [],
        ),
      unlock: (content) => session.unlockScrolling(content),
      giveUp: (reason) => signal.aborted || this.#bringBack(reason),
    };
    for (const follow of [watchScrolling, watchPullingBack, watchTab, watchTyping, watchPointer])
      follow(watch);
  }

  #bringBack(reason: ReasonCode, lifted: readonly Lifted[] = this.#session.blocks.lifted): void {
    const overlays = lifted
      .map(({ element }) => element)
      .filter((element) => !this.#broughtBack.has(element));
    if (reason === 'keptForBlankPage') this.#awaitingContent = overlays;
    for (const element of overlays) {
      this.#broughtBack.add(element);
      this.#session.setNeeded(element, reason);
    }
  }

  /** A page that was only slow does not need its overlay after all. */
  #hideIfDrawn(): void {
    const overlays = this.#awaitingContent.filter(
      (element) => this.#session.blocks.get(element)?.restored && !this.#session.isInUse(element),
    );
    this.#awaitingContent = overlays;
    if (overlays.length === 0 || isPageBlank(overlays)) return;
    this.#awaitingContent = [];
    for (const element of overlays) {
      this.#broughtBack.delete(element);
      this.#session.setNeeded(element, null);
    }
  }
}
