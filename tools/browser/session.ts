import type { BrowserContext, Page } from 'playwright';
import type { Browser } from 'webextension-polyfill';
import type { Level } from '../../src/common/level';
import type { SavedPage } from '../../src/features/library/store/page';
import type { PageReport } from '../../src/protocol/report';
import type { TabReply, TabRequest, UserRequest } from '../../src/protocol/transport';

/** Exists only inside the functions that run in the control page. */
declare const chrome: Browser;

type Answer = { ok: true; value: unknown } | { ok: false; error: string } | null | undefined;

function valueOf<Value>(answer: Answer, page: Page): Value {
  if (!answer) throw new Error(`Winnow did not answer in ${page.url()}.`);
  if (!answer.ok) throw new Error(answer.error);
  return answer.value as Value;
}

/** A running browser with Winnow loaded. */
export class Session {
  readonly context: BrowserContext;
  readonly extensionId: string;
  #controlPage: Promise<Page> | undefined;
  readonly #tabIds = new WeakMap<Page, number>();

  constructor(context: BrowserContext, extensionId: string) {
    this.context = context;
    this.extensionId = extensionId;
  }

  /**
   * A tab in which `chrome.*` can be called. The worker would not do: it can stop at any time.
   * The manifest is the extension's page that runs no code of its own.
   */
  controlPage(): Promise<Page> {
    this.#controlPage ??= this.context.newPage().then(async (page) => {
      page.once('close', () => (this.#controlPage = undefined));
      await page.goto(`chrome-extension://${this.extensionId}/manifest.json`);
      return page;
    });
    return this.#controlPage;
  }

  /** Replaces all settings, so every site follows `level`. */
  async setLevel(level: Level): Promise<void> {
    const control = await this.controlPage();
    await control.evaluate((settings) => chrome.storage.local.set({ settings }), { level });
  }

  /** Resolves once the browser has the rules. */
  async startBlocking(): Promise<void> {
    const control = await this.controlPage();
    const requests: UserRequest[] = [
      {
        type: 'change-settings',
        change: { kind: 'set', values: { blocking: true } },
        isPrivate: false,
      },
      { type: 'sync-rules' },
    ];
    for (const request of requests)
      valueOf(
        await control.evaluate(
          (message) => chrome.runtime.sendMessage<UserRequest, Answer>(message),
          request,
        ),
        control,
      );
  }

  /** The next visit to any site is then a first one. */
  async forgetSites(): Promise<void> {
    const control = await this.controlPage();
    await control.evaluate(() => chrome.runtime.sendMessage({ type: 'forget', site: null }));
  }

  async tabIdOf(page: Page): Promise<number> {
    const id = this.#tabIds.get(page) ?? (await this.#findTabId(page));
    this.#tabIds.set(page, id);
    return id;
  }

  /** Sends the page's content script a message, as the popup does. */
  async ask<Request extends TabRequest>(page: Page, request: Request): Promise<TabReply<Request>> {
    const tabId = await this.tabIdOf(page);
    const control = await this.controlPage();
    const answer = await control.evaluate(
      ([id, message]) => chrome.tabs.sendMessage<TabRequest, Answer>(id, message, { frameId: 0 }),
      [tabId, request as TabRequest] as const,
    );
    return valueOf(answer, page);
  }

  /** Saves the page to the library, as the popup does, and returns what was stored. */
  async save(page: Page): Promise<SavedPage> {
    const [tabId, control] = [await this.tabIdOf(page), await this.controlPage()];
    const request: UserRequest = { type: 'save-page', tabId };
    const answer = await control.evaluate(
      (message) => chrome.runtime.sendMessage<UserRequest, Answer>(message),
      request,
    );
    return control.evaluate(
      (id) =>
        new Promise<SavedPage>((resolve) => {
          const opening = indexedDB.open('library');
          opening.onsuccess = () => {
            const reading = opening.result.transaction('pages').objectStore('pages').get(id);
            reading.onsuccess = () => resolve(reading.result as SavedPage);
            opening.result.close();
          };
        }),
      valueOf<string>(answer, page),
    );
  }

  report(page: Page): Promise<PageReport> {
    return this.ask(page, { type: 'report' });
  }

  close(): Promise<void> {
    return this.context.close();
  }

  async #findTabId(page: Page): Promise<number> {
    const control = await this.controlPage();
    const all = await control.evaluate(() => chrome.tabs.query({}));
    let tabs = all.filter(({ url }) => url === page.url());
    if (tabs.length !== 1) {
      // Tabs can share an address or hide it, but only one is in front.
      await page.bringToFront();
      tabs = await control.evaluate(() =>
        chrome.tabs.query({ active: true, lastFocusedWindow: true }),
      );
    }
    const id = tabs.at(0)?.id;
    if (id === undefined) throw new Error(`No tab shows ${page.url()}.`);
    return id;
  }
}
