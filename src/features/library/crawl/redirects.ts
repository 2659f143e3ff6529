import browser, { type WebRequest } from 'webextension-polyfill';

/** The event can come after the response that it describes. */
const EVENT_TIMEOUT = 2000;

/**
 * `fetch` either follows a redirect anywhere or hides where it leads. This watches one request of
 * this page for its `Location` header, until `signal` ends.
 */
export function watchRedirect(url: string, signal: AbortSignal): () => Promise<string | null> {
  const { onHeadersReceived } = browser.webRequest;
  const seen = new Promise<string | null>((resolve) => {
    const onHeaders = (details: WebRequest.OnHeadersReceivedDetailsType): undefined => {
      const sender = details.initiator ?? details.originUrl ?? '';
      if (details.url !== url || !sender.startsWith(location.origin)) return;
      resolve(details.responseHeaders?.find(({ name }) => /^location$/i.test(name))?.value ?? null);
    };
    onHeadersReceived.addListener(
      onHeaders,
      { urls: [`*://${new URL(url).hostname}/*`], types: ['xmlhttprequest'] },
      ['responseHeaders'],
    );
    signal.addEventListener('abort', () => onHeadersReceived.removeListener(onHeaders));
  });
  return () =>
    Promise.race([seen, new Promise<null>((resolve) => setTimeout(resolve, EVENT_TIMEOUT, null))]);
}
