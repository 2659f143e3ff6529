import type { Network, Reply } from './polite-client';
import { watchRedirect } from './redirects';
import { MAX_PAGE_BYTES } from './scope';

const TIMEOUT_SECONDS = 30;

/** Counts bytes as they come, because a length can be missing, false or that of the compressed body. */
async function readCapped({ body }: Response): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = body?.getReader();
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    size += chunk.length;
    if (size > MAX_PAGE_BYTES) throw new Error(`It is larger than ${MAX_PAGE_BYTES / 1e6} MB.`);
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function request(url: string, wantedType: RegExp, cancel: AbortSignal): Promise<Reply> {
  const [ended, timeout] = [new AbortController(), AbortSignal.timeout(1000 * TIMEOUT_SECONDS)];
  const readLocation = watchRedirect(url, ended.signal);
  try {
    const response = await fetch(url, {
      credentials: 'omit',
      redirect: 'manual',
      referrerPolicy: 'no-referrer',
      // The cache may hold what the user saw when logged in.
      cache: 'no-store',
      headers: { accept: 'text/html,application/xhtml+xml,*/*;q=0.5' },
      signal: AbortSignal.any([cancel, ended.signal, timeout]),
    });
    const isRedirect = response.type === 'opaqueredirect';
    const contentType = response.headers.get('content-type') ?? '';
    return {
      status: isRedirect ? 302 : response.status,
      contentType,
      retryAfter: response.headers.get('retry-after'),
      location: isRedirect ? await readLocation() : null,
      body:
        response.ok && wantedType.test(contentType) ? await readCapped(response) : new Uint8Array(),
    };
  } catch (error) {
    if (timeout.aborted)
      throw new Error(`The site took over ${TIMEOUT_SECONDS} seconds.`, { cause: error });
    if (!(error instanceof TypeError)) throw error;
    throw new Error('The site could not be reached, or broke off its answer.', { cause: error });
  } finally {
    ended.abort();
  }
}

function sleep(milliseconds: number, cancel: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    cancel.throwIfAborted();
    const timer = setTimeout(resolve, Math.ceil(milliseconds));
    cancel.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(new Error('Cancelled.'));
    });
  });
}

export function browserNetwork(cancel: AbortSignal): Network {
  return {
    request: (url, wantedType) => request(url, wantedType, cancel),
    sleep: (milliseconds) => sleep(milliseconds, cancel),
    now: () => Date.now(),
  };
}
