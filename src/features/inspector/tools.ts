import type { Rule, RuleChange } from '../../storage/rules/rule';
import type { Cleaner } from '../../page/session/session';
import { holds } from '../../page/read/dom';
import { inspectPage } from './inspect-page';
import type { Inspector, PickerHost } from './contract';
import { runSliced } from '../../page/session/run-sliced';
import { newRule } from '../rules/page/choices';
import { translate } from '../../platform/i18n';
import { askWorker } from '../../protocol/messages';
import { askFocus } from '../../protocol/ask-focus';
import { loadScript } from '../../page/session/load-script';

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
    const inspector = await this.#readyToHide();
    inspector?.pick(fromMenu ? this.#cleaner.menuPoint : undefined, this.#pickerHost());
  }

  async hideAlike(inPage: boolean): Promise<void> {
    const inspector = await this.#readyToHide();
    inspector?.hideAlike(inPage ? this.#cleaner.menuPoint : undefined, this.#pickerHost());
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

  /** `undefined`, once the user has been told, if the page is not being cleaned. */
  async #readyToHide(): Promise<Inspector | undefined> {
    const inspector = await this.#load();
    inspector.close();
    await this.#owner.setOriginal(false);
    if (this.#cleaner.state === 'pending' || this.#cleaner.passes) return inspector;
    inspector.notify(translate('pickNeedsCleaning'));
    return undefined;
  }

  #pickerHost(): PickerHost {
    const cleaner = this.#cleaner;
    return {
      preview: (element) => {
        cleaner.blocks.choices.previewed = element ?? undefined;
        cleaner.followChoices();
      },
      hide: (element) => this.#addRule('hide', element),
      undo: ({ id }) => this.#changeRules({ remove: id }),
      hideAlike: (picture) => this.#hideAlike(picture),
    };
  }

  async #hideAlike(picture: HTMLImageElement): ReturnType<PickerHost['hideAlike']> {
    const cleaner = this.#cleaner;
    const { id, isNew, isFromScreen } = await (await cleaner.pictures.whenLoaded()).learn(picture);
    await this.#owner.refresh();
    cleaner.followChoices();
    // It may be a match that the user has restored.
    const setRestored = (restored: boolean): void => {
      for (const block of cleaner.blocks.all())
        if (block.category === 'custom' && holds(block.element, picture))
          cleaner.setRestored(block.id, restored);
    };
    setRestored(false);
    const undo = async (): Promise<void> => {
      if (!isNew) return setRestored(true);
      await askWorker({ type: 'forget-picture', id });
      await this.#owner.refresh();
    };
    return { isFromScreen, undo };
  }

  async #load(): Promise<Inspector> {
    if (this.#inspector) return this.#inspector;
    const create = await loadScript('inspector', 'winnowInspector');
    return (this.#inspector ??= create());
  }
}
