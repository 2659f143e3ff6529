import browser, { type Scripting } from 'webextension-polyfill';
import type { Address } from './address';
import { askTab } from './transport';

/** A browser that does not name documents is asked just before whether this one is still there. */
export async function targetOf(address: Address): Promise<Scripting.InjectionTarget> {
  const { tabId, frameId = 0, document, documentId } = address;
  if (documentId) return { tabId, documentIds: [documentId] } as Scripting.InjectionTarget;
  if (document) await askTab(address, { type: 'ping' });
  return { tabId, frameIds: [frameId] };
}

/** Returns the address of the document that got the script. */
export async function injectOnDemand(address: Address, name: string): Promise<Address> {
  const [result] = await browser.scripting.executeScript({
    target: await targetOf(address),
    files: [`/${name}.js`],
    injectImmediately: true,
  });
  return { ...address, documentId: (result as Partial<Address> | undefined)?.documentId };
}

export async function insertStyles(address: Address, css: string): Promise<void> {
  await browser.scripting.insertCSS({ target: await targetOf(address), css, origin: 'USER' });
}

export async function removeStyles(address: Address, css: string): Promise<void> {
  await browser.scripting.removeCSS({ target: await targetOf(address), css, origin: 'USER' });
}

/** Starts the content script in whichever document a tab holds, if it is not running there. */
export async function injectContentScript(tabId: number): Promise<void> {
  const files = browser.runtime.getManifest().content_scripts?.[0].js ?? [];
  await browser.scripting.executeScript({ target: { tabId }, files, injectImmediately: true });
}
