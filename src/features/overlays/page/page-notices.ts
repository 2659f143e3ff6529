import type { Block } from '../../../page/session/block';
import type { Session } from '../../../page/session/session';
import type { Subscriber } from '../../../page/session/subscriber';
import { warnOfWorker } from '../../../platform/alive';
import { loadScript } from '../../../protocol/load-script';
import type { Notices, NoticesGlobal } from '../contract';

/** What the notices need to know of prompts being answered. */
export interface Answering {
  isAnswering(element: Element): boolean;
  readonly hasRefused: boolean;
}

/** A cheap first look, so that most pages never get the script. */
const MAY_WAIT =
  'iframe:not([src^="http"]), :is(div:empty, template, script[type="text/plain"]):is([data-src], [data-url], [data-service], [data-purpose], [data-category], [data-consent], [data-cookieconsent], [data-cookiecategory])';

/** React fails to hydrate a whole document that has gained an element. */
function whenLoaded(): Promise<void> {
  return new Promise((resolve) => {
    if (document.readyState === 'complete') return resolve();
    addEventListener('load', () => resolve(), { once: true });
    setTimeout(resolve, 2000);
  });
}

/** Offers to show a modal that has been hidden, and marks the embeds that wait for a hidden prompt. */
export class PageNotices implements Subscriber {
  offersModals = true;
  readonly #session: Session;
  readonly #answering: Answering;
  readonly #offered = new WeakSet<Element>();
  #offering: Block[] = [];
  #notices: Notices | undefined;
  #isLoading = false;

  constructor(session: Session, answering: Answering) {
    this.#session = session;
    this.#answering = answering;
  }

  onActed(): void {
    this.onChange();
  }

  onStop(): void {
    this.#notices?.withdrawOffer();
    this.#notices?.unmarkEmbeds();
  }

  onChange(): void {
    if (!this.#session.summary) return;
    const modals = this.#hiddenModals();
    const fresh = modals.filter(({ element }) => !this.#offered.has(element));
    const isAsked = this.#hiddenPrompts().length > 0;
    const marks =
      (isAsked || this.#answering.hasRefused) && document.querySelector(MAY_WAIT) !== null;
    const notices = this.#notices;
    if (!notices) return fresh.length > 0 || marks ? this.#load() : undefined;
    if (marks) notices.markEmbeds(isAsked ? () => this.#show(this.#hiddenPrompts()) : null);
    else notices.unmarkEmbeds();
    if (fresh.length > 0) {
      for (const { element } of fresh) this.#offered.add(element);
      this.#offering = fresh;
      notices.offerModal(() => this.#show(fresh));
    } else if (
      !this.#offering.some(({ element }) => modals.some((own) => own.element === element))
    ) {
      notices.withdrawOffer();
    }
  }

  #isSettled(block: Block): boolean {
    return !block.restored && !this.#answering.isAnswering(block.element);
  }

  #hiddenModals(): Block[] {
    const { blocks } = this.#session;
    return (this.offersModals ? blocks.lifted : []).flatMap(({ element, isModal }) => {
      const block = blocks.get(element);
      return isModal && block && this.#isSettled(block) ? block : [];
    });
  }

  #hiddenPrompts(): Block[] {
    return this.#session.blocks
      .all()
      .filter((block) => block.category === 'consent' && this.#isSettled(block));
  }

  #show(blocks: Block[]): void {
    // The page may have changed one, which is then another block.
    for (const { element } of blocks) {
      const id = this.#session.blocks.get(element)?.id;
      if (id !== undefined) this.#session.setRestored(id, true);
    }
  }

  #load(): void {
    if (this.#isLoading) return;
    this.#isLoading = true;
    whenLoaded()
      .then(() => loadScript('notices', () => (globalThis as NoticesGlobal).winnowNotices))
      .then((create) => {
        this.#notices = create();
        this.onChange();
      })
      .catch(warnOfWorker);
  }
}
