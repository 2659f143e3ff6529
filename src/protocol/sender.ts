import type { Runtime } from 'webextension-polyfill';
import { siteOf } from '../common/site';
import type { Address } from './address';
import { documentOf } from './transport';

/** The document that a message came from, as the browser vouches for it. */
export interface PageSender extends Address {
  isPrivate: boolean;
  /** False once it has left its tab, as for the back/forward cache. */
  isActive: boolean;
  url: string;
}

export function pageSenderOf(received: unknown, sender: Runtime.MessageSender): PageSender {
  const { tab, frameId, url = '' } = sender;
  if (tab?.id === undefined) throw new Error('Only a page in a tab may send this.');
  const { documentId, documentLifecycle = 'active' } = sender as {
    documentId?: string;
    documentLifecycle?: string;
  };
  return {
    tabId: tab.id,
    frameId,
    documentId,
    document: documentOf(received),
    isPrivate: tab.incognito,
    isActive: documentLifecycle === 'active',
    url,
  };
}

/** A page that is prerendered or has left its tab has a frame id too, and may still have figures to store. */
export function isInnerFrame({ frameId, isActive }: PageSender): boolean {
  return Boolean(frameId) && isActive;
}

export function siteOfSender({ url }: PageSender): string {
  const site = siteOf(url);
  if (site === null) throw new Error('This page belongs to no site.');
  return site;
}
