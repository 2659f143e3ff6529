import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright';

export const PEERS = ['Readability', 'Defuddle'] as const;
export type Peer = (typeof PEERS)[number];

const resolve = createRequire(import.meta.url).resolve;

/** Each leaves its class in a global of its own name. */
export const PEER_LIBRARIES: Record<Peer, string> = {
  Readability: readFileSync(resolve('@mozilla/readability/Readability.js'), 'utf8'),
  Defuddle: readFileSync(resolve('defuddle'), 'utf8'),
};

/** Each gives the extracted HTML. Readability edits its input, so its users clone; Defuddle clones itself. */
export const PEER_CALLS: Record<Peer, string> = {
  Readability: 'new Readability(document.cloneNode(true)).parse()?.content',
  Defuddle: 'new Defuddle(document, { url: location.href }).parse().content',
};

/** A peer's text, rendered as a page's is, so that words break in the same places. Its crash gives none. */
export function peerText(page: Page, peer: Peer): Promise<string> {
  return page.evaluate(`(() => {
    ${PEER_LIBRARIES[peer]};
    let html;
    try { html = ${PEER_CALLS[peer]} ?? ''; } catch { html = ''; }
    const host = document.documentElement.appendChild(document.createElement('div'));
    host.style.cssText = 'display: block !important; visibility: visible !important';
    const view = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
    view.innerHTML = html;
    const text = view.innerText;
    host.remove();
    return text;
  })()`);
}
