import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Page } from 'playwright';
import { isSealed as isSealedSite } from '../../data/folds';
import { launchForBench, SHARED_PROCESS } from '../browser';
import { figure, printTable } from '../table';

interface Logged {
  url: string;
  type: string;
  label: 'ad' | 'tracker' | 'none';
  bytes: number;
}

interface Result extends Logged {
  isBlocked: boolean;
  isSealed: boolean;
}

interface Load {
  page: string;
  requests: Logged[];
}

const WARM_UP_PAGES = 50;
/** Well-known services of each kind. They are named by host, so that the check shares nothing with Winnow's patterns. */
const NEEDED: Record<string, RegExp> = {
  'Library CDN':
    /^(?:cdnjs\.cloudflare|ajax\.googleapis|code\.jquery|unpkg|\w+\.bootstrapcdn|ajax\.aspnetcdn)\.com\/|^cdn\.jsdelivr\.net\//,
  Font: /^fonts\.(?:googleapis|gstatic)\.com\/|typekit\.net\/|fontawesome\.com\//,
  Payment:
    /^[^/]*(?:stripe\.(?:com|network)|paypal(?:objects)?\.com|braintreegateway\.com|adyen\.com|klarna\w*\.(?:com|net))\//,
  CAPTCHA:
    /^[^/]*(?:\/recaptcha\/|hcaptcha\.com\/|challenges\.cloudflare\.com\/|arkoselabs\.com\/)/,
  Login:
    /^(?:accounts\.google\.com|apis\.google\.com|appleid\.[\w.-]+|login\.(?:microsoftonline|live)\.com|[^/]*(?:auth0|okta)\.com)\/|^connect\.facebook\.net\/\w+\/(?:sdk|all)\.js/,
  Map: /^maps\.(?:googleapis|gstatic)\.com\/|^[^/]*(?:mapbox\.com|openstreetmap\.org)\//,
  'Video player':
    /^www\.youtube(?:-nocookie)?\.com\/(?:embed|iframe_api|s\/player)|^[^/]*(?:vimeo(?:cdn)?\.com|jwplayer\.com|jwpcdn\.com|brightcove\.net|imasdk\.googleapis\.com)\//,
};

function readLog(folder: string): Load[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl.gz'))
    .flatMap((name) =>
      gunzipSync(readFileSync(join(folder, name)))
        .toString()
        .trim()
        .split('\n'),
    )
    .map((line) => JSON.parse(line) as Load);
}

/** Runs in the page. It makes each request as its kind of element would, with nothing to show. */
const ISSUE = `(requests) => Promise.all(requests.map(({ url, type }) => new Promise((done) => {
  if (type === 'font') return new FontFace('f', 'url(' + JSON.stringify(url) + ')').load().then(done, done);
  const tag = { script: 'script', image: 'img', sub_frame: 'iframe', stylesheet: 'link', media: 'audio' }[type];
  if (!tag) return fetch(url, { mode: 'no-cors' }).then((reply) => reply.text()).then(done, done);
  const element = Object.assign(document.createElement(tag), { onload: done, onerror: done, hidden: true });
  Object.assign(element, tag === 'link' ? { rel: 'stylesheet', href: url } : { src: url });
  document.body.append(element);
})))`;

/** Every request is answered with nothing, after the browser's rules have had their say. */
async function answerAll(page: Page, onBlocked: (url: string) => void): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const urls = new Map<string, string>();
  const html = [{ name: 'content-type', value: 'text/html' }];
  devtools.on('Fetch.requestPaused', ({ requestId }) => {
    const reply = { requestId, responseCode: 200, responseHeaders: html, body: '' };
    // Its frame may have gone.
    devtools.send('Fetch.fulfillRequest', reply).catch(() => undefined);
  });
  devtools.on('Network.requestWillBeSent', ({ requestId, request }) =>
    urls.set(requestId, request.url),
  );
  devtools.on('Network.loadingFailed', ({ requestId, errorText }) => {
    if (errorText === 'net::ERR_BLOCKED_BY_CLIENT') onBlocked(urls.get(requestId) ?? '');
  });
  await devtools.send('Network.enable');
  await devtools.send('Fetch.enable');
}

function shareRow(name: string, requests: Result[]): string[] {
  const blocked = requests.filter(({ isBlocked }) => isBlocked);
  const bytesOf = (some: Logged[]): number =>
    some.reduce((sum, { bytes }) => sum + Math.max(0, bytes), 0);
  const share = (part: number, whole: number): string => figure(whole > 0 ? part / whole : null);
  return [
    name,
    String(requests.length),
    String(blocked.length),
    share(blocked.length, requests.length),
    share(bytesOf(blocked), bytesOf(requests)),
  ];
}

function printShares(title: string, results: Result[]): void {
  const labelled = (label: string): Result[] => results.filter((own) => own.label === label);
  const isScript = ({ type }: Result): boolean => type === 'script';
  printTable(
    title,
    ['Requests', 'All', 'Blocked', 'Share', 'Share of bytes'],
    [
      ...['ad', 'tracker', 'none'].map((label) => shareRow(label, labelled(label))),
      shareRow('ad: Script', labelled('ad').filter(isScript)),
      shareRow('none: Script', labelled('none').filter(isScript)),
      ...Object.entries(NEEDED).map(([kind, pattern]) =>
        shareRow(
          `none: ${kind}`,
          labelled('none').filter(({ url }) => pattern.test(url.replace(/^\w+:\/\//, ''))),
        ),
      ),
    ],
  );
}

export async function benchReplay(extensionDir: string, folder: string): Promise<void> {
  const loads = readLog(folder);
  const session = await launchForBench(extensionDir, SHARED_PROCESS);
  const results: Result[] = [];
  let counted = 0;
  try {
    await session.startBlocking();
    const page = await session.context.newPage();
    const blocked = new Set<string>();
    await answerAll(page, (url) => blocked.add(url));
    for (const [load, { page: address, requests }] of loads.entries()) {
      blocked.clear();
      await page.goto(address);
      const issued = requests.filter(({ url }) => /^https?:/.test(url) && URL.canParse(url));
      await page.evaluate(
        `(${ISSUE})(${JSON.stringify(issued.map(({ url, type }) => ({ url, type })))})`,
      );
      // It waits until the worker has learned from the page.
      const { blocking } = await session.report(page);
      if (load < WARM_UP_PAGES) continue;
      counted += blocking?.requests ?? 0;
      for (const request of requests) {
        const url = URL.canParse(request.url) ? new URL(request.url).href.split('#')[0] : '';
        const isBlocked = blocked.has(url) || blocked.has(url.replace(/^http:/, 'https:'));
        results.push({ ...request, isBlocked, isSealed: isSealedSite(address) });
      }
    }
  } finally {
    await session.close();
  }
  const counting = loads.slice(WARM_UP_PAGES);
  for (const isSealed of [false, true]) {
    const pages = counting.filter(({ page }) => isSealedSite(page) === isSealed);
    printShares(
      `Requests blocked on ${pages.length} pages of ${isSealed ? 'sealed' : 'open'} sites, after ${WARM_UP_PAGES} of warm-up`,
      results.filter((own) => own.isSealed === isSealed),
    );
  }
  console.log(
    `\nWinnow's own count of them: ${counted} of ${results.filter(({ isBlocked }) => isBlocked).length}`,
  );
}
