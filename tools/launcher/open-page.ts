import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { getEncoding } from 'encoding-sniffer/sniffer';
import type { Page } from 'playwright';
import { errorMessage } from '../../src/common/error-message';

const CAUSES: [pattern: RegExp, words: string][] = [
  [/ERR_NAME_NOT_RESOLVED/, 'the host name was not found'],
  [/ERR_CONNECTION_REFUSED/, 'the connection was refused'],
  [/ERR_INTERNET_DISCONNECTED/, 'there is no network'],
  [/ERR_CERT_|ERR_SSL_/, 'the secure connection failed'],
  [/ERR_HTTP_RESPONSE_CODE_FAILURE/, 'the server answered with an HTTP error'],
  [/TIMED_OUT|Timeout \d+ms exceeded/, 'it did not load in time'],
  [/Download is starting/, 'it is a download, not a page'],
];

function causeOf(error: unknown): string {
  const [message] = errorMessage(error).split('\n');
  const known = CAUSES.find(([pattern]) => pattern.test(message))?.[1];
  return known ?? /net::\w+/.exec(message)?.[0] ?? message;
}

/** Chromium guesses a file's encoding from its start alone. Valid UTF-8 is hardly ever anything else. */
async function declareUtf8(page: Page, url: string): Promise<void> {
  if (!/^file:.*\.html?$/i.test(url)) return;
  const body = await readFile(fileURLToPath(url));
  if (
    isUtf8(body) &&
    getEncoding(body, { maxBytes: body.length, defaultEncoding: 'utf-8' }) === 'UTF-8'
  )
    await page.route(
      (own) => own.href === url,
      (route) => route.fulfill({ body, contentType: 'text/html; charset=utf-8' }),
    );
}

/** Resolves once the document is parsed, and throws a one-line error if there is no page. */
export async function openPage(page: Page, url: string): Promise<void> {
  await declareUtf8(page, url);
  const response = await page.goto(url, { waitUntil: 'domcontentloaded' }).catch((error) => {
    throw new Error(`Cannot open ${url}: ${causeOf(error)}.`, { cause: error });
  });
  if (response && response.status() >= 400) {
    throw new Error(`Cannot open ${url}: the server answered HTTP ${response.status()}.`);
  }
}
