import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntilSettled } from '../../browser/extension';
import { quantile } from '../speed/profiler';
import { profileNavigation } from '../speed/page-profile';
import { timeUnder } from '../speed/sampler';
import { figure, printTable } from '../table';
import { withLocalWeb } from './local-web';

const LOADS = 9;
const SLOTS = 4;
const AFTERMATH_MILLISECONDS = 500;

/** A script of about this many kilobytes, all of which runs. */
function script(kilobytes: number, then = ''): string {
  const step = (index: number): string =>
    `(function(){var o={};for(var i=0;i<200;i++)o['k'+i]=JSON.stringify([i,${index}]);window.r=o})();\n`;
  return Array.from({ length: kilobytes * 11 }, (_, index) => step(index)).join('') + then;
}

const FILL_SLOTS = `document.querySelectorAll('.ad-slot').forEach(async (slot, index) => {
  await fetch('http://exchange.example/openrtb2/auction?slot=' + index, { mode: 'no-cors' });
  slot.innerHTML = '<iframe width="300" height="250" src="http://serve.network.example/creative?n=' + index + '"></iframe>';
});`;
const PARAGRAPH = `<p>${'The river rose through the night, and the ferry stayed at its mooring. '.repeat(6)}</p>`;
const BODIES: Record<string, string> = {
  '/': `<!doctype html><title>River</title><script src="http://cdn.example/npm/library.js"></script><h1>River</h1>
    ${`${PARAGRAPH}<div class="ad-slot" style="height:250px"></div>`.repeat(SLOTS)}
    <script async src="http://static.wrapper.example/prebid.js"></script><script async src="http://tags.network.example/tag/gpt.js"></script>`,
  '/npm/library.js': script(80),
  '/prebid.js': script(250),
  '/tag/gpt.js': script(120, FILL_SLOTS),
  '/creative': `<script src="http://serve.network.example/render.js"></script><img src="http://serve.network.example/picture">`,
  '/render.js': script(40),
  '/picture': 'x'.repeat(40_000),
};

/** A made-up page whose ad scripts load in turn what real ones do: an auction, a frame, its script and its picture. */
export async function benchAdPage(extensionDir: string): Promise<void> {
  let served: number[] = [];
  const rows = await withLocalWeb(
    extensionDir,
    (request, response) => {
      const { hostname, pathname } = new URL(request.url ?? '', 'http://other');
      const body = BODIES[pathname] ?? '';
      if (hostname.endsWith('.example') && pathname !== '/favicon.ico') served.push(body.length);
      const type = pathname.endsWith('.js') ? 'text/javascript' : 'text/html';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    },
    async (session) => {
      const readings: number[][][] = [[], []];
      for (let load = 0; load < 2 * LOADS; load++) {
        await session.setLevel('calm');
        await session.forgetSites();
        if (load % 2 === 1) await session.startBlocking();
        const page = await session.context.newPage();
        served = [];
        const profile = await profileNavigation(page, async () => {
          await page.goto('http://river.example/');
          await waitUntilSettled(page);
          await sleep(AFTERMATH_MILLISECONDS);
        });
        const bytes = served.reduce((sum, length) => sum + length, 0);
        if (profile)
          readings[load % 2].push([
            served.length,
            bytes / 1000,
            timeUnder(profile, 'http://'),
            timeUnder(profile, 'chrome-extension://'),
          ]);
        await page.close();
      }
      return readings.map((own) =>
        [0, 1, 2, 3].map((column) =>
          own.length > 0
            ? quantile(
                own.map((reading) => reading[column]),
                0.5,
              )
            : null,
        ),
      );
    },
  );
  const [off, on] = rows;
  printTable(
    `A loopback page with ad scripts, median of ${LOADS} loads`,
    ['', 'Blocking off', 'Blocking on', 'Ratio'],
    ['Requests', 'Kilobytes', "The page's script time, ms", "Winnow's script time, ms"].map(
      (name, row) => {
        const [without, withIt] = [off[row], on[row]];
        return [
          name,
          figure(without, 0),
          figure(withIt, 0),
          figure(without && withIt !== null ? withIt / without : null, 2),
        ];
      },
    ),
  );
}
