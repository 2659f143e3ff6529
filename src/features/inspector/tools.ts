import { holds } from '../../page/read/dom';
import type { Session } from '../../page/session/session';
import type { Run, Subscriber } from '../../page/session/subscriber';
import { translate } from '../../platform/i18n';
import { loadScript } from '../../protocol/load-script';
import { askWorker } from '../../protocol/transport';
import type { Rule, RuleChange } from '../../storage/rules/rule';
import type { Inspector, InspectorGlobal, MenuPoint, PickerHost } from './contract';
import { inspectPage } from './inspect-page';

/** What the tools need of the other features. */
export interface ToolDependencies {
  setOriginal(original: boolean): void;
  /** Reads the site's rules and hidden pictures again. */
  refresh(): Promise<void>;
  newRule(action: Rule['action'], element: Element): Rule;
  /** Applies the rules, with this element hidden on trial. */
  preview(element: Element | null): void;
  learnPicture(
    picture: HTMLImageElement,
  ): Promise<{ id: string; isNew: boolean; isFromScreen: boolean }>;
}

/** Starts the on-page tools, whose script is not in the page until one is asked for. */
export class Tools implements Subscriber {
  isXraying = false;
  readonly #session: Session;
  readonly #dependencies: ToolDependencies;
  #inspector: Inspector | undefined;
  /** Where the context menu was last opened. An event's target would stop at a closed shadow root. */
  #menuPoint: MenuPoint | undefined;

  constructor(session: Session, dependencies: ToolDependencies) {
    this.#session = session;
    this.#dependencies = dependencies;
  }

  onStart({ signal }: Run): void {
    const onMenu = (event: MouseEvent): void => {
      if (!event.isTrusted) return;
      const [target] = event.composedPath();
      const address = target instanceof HTMLImageElement ? target.currentSrc : undefined;
      this.#menuPoint = { x: event.clientX, y: event.clientY, address };
    };
    addEventListener('contextmenu', onMenu, { capture: true, passive: true, signal });
  }

  close(): void {
    this.#inspector?.close();
  }

  async xray(): Promise<void> {
    const inspector = await this.#open();
    this.#dependencies.setOriginal(false);
    await this.#session.whenClean();
    const blocks = await inspectPage(this.#session.blocks.all());
    this.#dependencies.setOriginal(true);
    inspector.xray(blocks, () => {
      this.isXraying = false;
      this.#dependencies.setOriginal(false);
    });
    this.isXraying = true;
  }

  async reveal(id: number): Promise<void> {
    const inspector = await this.#open();
    const { element } = this.#session.blocks.byId(id);
    inspector.highlight(element, this.#session.peek(element));
  }

  async pick(fromMenu: boolean): Promise<void> {
    const inspector = await this.#readyToHide();
    inspector?.pick(fromMenu ? this.#menuPoint : undefined, this.#pickerHost());
  }

  async hideAlike(inPage: boolean): Promise<void> {
    const inspector = await this.#readyToHide();
    inspector?.hideAlike(inPage ? this.#menuPoint : undefined, this.#pickerHost());
  }

  async keep(id: number): Promise<void> {
    this.close();
    await this.#addRule('keep', this.#session.blocks.byId(id).element);
  }

  async extract(): Promise<string> {
    return (await this.#open()).extract();
  }

  async #addRule(action: Rule['action'], element: Element): Promise<Rule> {
    const rule = this.#dependencies.newRule(action, element);
    await this.#changeRules({ add: rule });
    return rule;
  }

  async #changeRules(change: RuleChange): Promise<void> {
    await askWorker({ type: 'change-rules', change });
    await this.#dependencies.refresh();
  }

  /** `undefined`, once the user has been told, if the page is not being cleaned. */
  async #readyToHide(): Promise<Inspector | undefined> {
    const inspector = await this.#open();
    this.#dependencies.setOriginal(false);
    if (this.#session.state === 'pending' || this.#session.summary) return inspector;
    inspector.notify(translate('pickNeedsCleaning'));
    return undefined;
  }

  #pickerHost(): PickerHost {
    return {
      preview: (element) => this.#dependencies.preview(element),
      hide: (element) => this.#addRule('hide', element),
      undo: ({ id }) => this.#changeRules({ remove: id }),
      hideAlike: (picture) => this.#hideAlike(picture),
    };
  }

  async #hideAlike(picture: HTMLImageElement): ReturnType<PickerHost['hideAlike']> {
    const [session, dependencies] = [this.#session, this.#dependencies];
    const { id, isNew, isFromScreen } = await dependencies.learnPicture(picture);
    await dependencies.refresh();
    dependencies.preview(null);
    // It may be a match that the user has restored.
    const setRestored = (restored: boolean): void => {
      for (const block of session.blocks.all())
        if (block.category === 'custom' && holds(block.element, picture))
          session.setRestored(block.id, restored);
    };
    setRestored(false);
    const undo = async (): Promise<void> => {
      if (!isNew) return setRestored(true);
      await askWorker({ type: 'forget-picture', id });
      await dependencies.refresh();
    };
    return { isFromScreen, undo };
  }

  /** Ends the tool before. */
  async #open(): Promise<Inspector> {
    const loaded =
      this.#inspector ??
      (await loadScript('inspector', () => (globalThis as InspectorGlobal).winnowInspector))();
    this.#inspector ??= loaded;
    this.#inspector.close();
    return this.#inspector;
  }
}
