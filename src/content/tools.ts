import type { Rule, RuleChange } from '../core/rules/rule';
import type { Cleaner } from '../page/cleaner';
import { inspectPage } from '../page/inspect-page';
import type { Inspector, InspectorGlobal } from '../page/inspection';
import { runSliced } from '../page/pass/run-sliced';
import { newRule } from '../page/rules/choices';
import { translate } from '../platform/i18n';
import { askWorker } from '../platform/messages';
import { askFocus } from '../platform/ask-focus';
import { withRetries } from '../platform/retry';

interface Owner {
  setOriginal(original: boolean): Promise<void>;
  /** Reads the site's rules again. */
  refresh(): Promise<void>;
}

/** Starts the on-page tools, whose script is not in the page until one is asked for. */
export class Tools {
  isXraying = false;
  readonly #cleaner: Cleaner;
  readonly #owner: Owner;
  #inspector: Inspector | undefined;

  constructor(cleaner: Cleaner, owner: Owner) {
    this.#cleaner = cleaner;
    this.#owner = owner;
  }

  close(): void {
    this.#inspector?.close();
  }

  async xray(): Promise<void> {
    const inspector = await this.#load();
    inspector.close();
    await this.#owner.setOriginal(false);
    await this.#cleaner.whenClean();
    const removed = this.#cleaner.blocks.all();
    const blocks =
      (await runSliced(inspectPage(removed, askFocus), new AbortController().signal)) ?? [];
    await this.#owner.setOriginal(true);
    inspector.xray(blocks, () => {
      this.isXraying = false;
      void this.#owner.setOriginal(false);
    });
    this.isXraying = true;
  }

  async reveal(id: number): Promise<void> {
    const inspector = await this.#load();
    inspector.close();
    const block = this.#cleaner.blocks.byId(id);
    inspector.highlight(block.element, this.#cleaner.blocks.peek(block));
  }

  async pick(fromMenu: boolean): Promise<void> {
    const inspector = await this.#load();
    inspector.close();
    await this.#owner.setOriginal(false);
    const cleaner = this.#cleaner;
    if (cleaner.state !== 'pending' && !cleaner.passes)
      return inspector.notify(translate('pickNeedsCleaning'));
    inspector.pick(fromMenu ? cleaner.menuPoint : undefined, {
      preview: (element) => {
        cleaner.blocks.choices.previewed = element ?? undefined;
        cleaner.followChoices();
      },
      hide: (element) => this.#addRule('hide', element),
      undo: ({ id }) => this.#changeRules({ remove: id }),
    });
  }

  async keep(id: number): Promise<void> {
    this.close();
    await this.#addRule('keep', this.#cleaner.blocks.byId(id).element);
  }

  async extract(): Promise<string> {
    const inspector = await this.#load();
    inspector.close();
    return inspector.extract();
  }

  async #addRule(action: Rule['action'], element: Element): Promise<Rule> {
    const rule = newRule(action, element);
    await this.#changeRules({ add: rule });
    return rule;
  }

  async #changeRules(change: RuleChange): Promise<void> {
    await askWorker({ type: 'change-rules', change });
    await this.#owner.refresh();
  }

  async #load(): Promise<Inspector> {
    if (!this.#inspector) await withRetries(() => askWorker({ type: 'load-inspector' }));
    const create = (globalThis as InspectorGlobal).winnowInspector;
    // `typeof`, because an element with this id would also appear as a global.
    if (typeof create !== 'function') throw new Error('The on-page tools did not load.');
    return (this.#inspector ??= create());
  }
}
