import { holds } from '../../page/read/dom';
import type { Session } from '../../page/session/session';
import type { Run, Subscriber } from '../../page/session/subscriber';
import { t } from '../../platform/i18n';
import { loadScript } from '../../protocol/load-script';
import type { PopupCorner } from '../../protocol/tab-messages';
import { askWorker } from '../../protocol/transport';
import type { Rule, RuleChange, Scope } from '../../storage/rules/rule';
import type { Inspector, InspectorGlobal, MenuPoint, PickerHost } from './contract';
import { inspectPage } from './inspect-page';

/** What the tools need of the other features. */
export interface ToolDependencies {
  setOriginal(original: boolean): void;
  /** Reads the site's rules and hidden pictures again. */
  refresh(): Promise<void>;
  rules(): Rule[];
  newRule(action: Rule['action'], element: Element, scope: Scope): Rule;
  locate(rule: Rule): Element[];
  /** Applies the rules, with these elements hidden on trial. */
  preview(elements: Element[]): void;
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
  /** The restored blocks that the picker's preview hides. */
  #unrestored: Element[] = [];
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

  /** With a scope, it also shows all that keeping the block would keep. */
  async reveal(id: number, corner: PopupCorner, scope?: Scope): Promise<void> {
    const inspector = await this.#open();
    const { element } = this.#session.blocks.byId(id);
    const matches = scope && this.#matches(element, scope);
    const undos = [...new Set([element, ...(matches ?? [])])].map((own) => this.#session.peek(own));
    inspector.highlight(element, matches, corner, () => undos.forEach((undo) => undo()));
  }

  async pick(fromMenu: boolean): Promise<void> {
    const inspector = await this.#readyToHide();
    inspector?.pick(fromMenu ? this.#menuPoint : undefined, this.#pickerHost());
  }

  async hideAlike(inPage: boolean): Promise<void> {
    const inspector = await this.#readyToHide();
    inspector?.hideAlike(inPage ? this.#menuPoint : undefined, this.#pickerHost());
  }

  async keep(id: number, scope: Scope): Promise<void> {
    this.close();
    const { element, level } = this.#session.blocks.byId(id);
    const rule = { ...this.#dependencies.newRule('keep', element, scope), level };
    if (!this.#dependencies.locate(rule).includes(element)) throw new Error(t('keepUnmatched'));
    await this.#changeRules({ add: rule });
  }

  async extract(): Promise<string> {
    return (await this.#open()).extract();
  }

  #matches(element: Element, scope: Scope): Element[] {
    return this.#dependencies.locate(this.#dependencies.newRule('hide', element, scope));
  }

  #follow(element: Element): () => Element | undefined {
    const rule = this.#dependencies.newRule('hide', element, 'page');
    return () => {
      const found = this.#dependencies.locate(rule);
      return found.length === 1 ? found[0] : undefined;
    };
  }

  /** The block may be one that the user has restored, under a rule that the new one replaces. */
  async #hide(element: Element, scope: Scope): Promise<() => Promise<void>> {
    const [session, dependencies] = [this.#session, this.#dependencies];
    const [earlier, rule] = [dependencies.rules(), dependencies.newRule('hide', element, scope)];
    this.#endPreview();
    const restored = dependencies.locate(rule).filter((own) => session.blocks.get(own)?.restored);
    await this.#changeRules({ add: rule });
    const replaced = earlier.find(({ id }) => !dependencies.rules().some((own) => own.id === id));
    this.#setRestored(restored, false);
    return async () => {
      await this.#changeRules(replaced ? { add: replaced } : { remove: rule.id });
      this.#setRestored(restored, true);
    };
  }

  #preview(elements: Element[]): void {
    this.#endPreview();
    this.#unrestored = elements.filter((own) => this.#session.blocks.get(own)?.restored);
    this.#dependencies.preview(elements);
    this.#setRestored(this.#unrestored, false);
  }

  #endPreview(): void {
    this.#setRestored(this.#unrestored.splice(0), true);
  }

  #setRestored(elements: Element[], restored: boolean): void {
    for (const element of elements) {
      const block = this.#session.blocks.get(element);
      if (block) this.#session.setRestored(block.id, restored);
    }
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
    inspector.notify(t('pickNeedsCleaning'));
    return undefined;
  }

  #pickerHost(): PickerHost {
    return {
      matches: (element, scope) => this.#matches(element, scope),
      follow: (element) => this.#follow(element),
      preview: (elements) => this.#preview(elements),
      hide: (element, scope) => this.#hide(element, scope),
      hideAlike: (picture) => this.#hideAlike(picture),
    };
  }

  async #hideAlike(picture: HTMLImageElement): ReturnType<PickerHost['hideAlike']> {
    const [session, dependencies] = [this.#session, this.#dependencies];
    const { id, isNew, isFromScreen } = await dependencies.learnPicture(picture);
    await dependencies.refresh();
    dependencies.preview([]);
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
