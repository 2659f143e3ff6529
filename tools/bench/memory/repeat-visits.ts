import { setTimeout as sleep } from 'node:timers/promises';
import type { Level } from '../../../src/common/level';
import { totalMilliseconds } from '../../../src/protocol/report';
import type { Session } from '../../browser/extension';
import { mean } from '../../data/score';
import { quantile } from '../speed/profiler';
import { figure, printTable } from '../table';
import { CONVENTIONS, LAST_AD_MILLISECONDS, SLOTS, storyOf } from './sites';

const ROUNDS = 3;
/** A frame callback runs just before a paint, so a slot with a visible box then is painted. */
const PROBE = `if (window === top) {
  const painted = new Set();
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({ type: 'layout-shift', buffered: true });
  (function look() {
    for (const slot of document.querySelectorAll('[data-probe]'))
      if (slot.offsetHeight > 0 && slot.checkVisibility({ opacityProperty: true, visibilityProperty: true })) painted.add(slot);
    requestAnimationFrame(look);
  })();
  window.probed = () => ({ painted: painted.size, shift });
}`;

interface Visit {
  painted: number;
  shift: number;
  milliseconds: number;
  nodes: number;
}

async function visit(session: Session, site: string, story: number): Promise<Visit> {
  const page = await session.context.newPage();
  const url = `https://${site}.example/story/${story}`;
  await page.route(/^https:/, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: route.request().url() === url ? storyOf(CONVENTIONS[site], story) : '',
    }),
  );
  await page.addInitScript(PROBE);
  await page.goto(url);
  await sleep(LAST_AD_MILLISECONDS + 700);
  const probed = await page.evaluate<Pick<Visit, 'painted' | 'shift'>>('probed()');
  const { cleaning } = await session.report(page);
  await page.close();
  return {
    ...probed,
    milliseconds: cleaning ? totalMilliseconds(cleaning) : 0,
    nodes: cleaning?.nodesVisited ?? 0,
  };
}

/** Each visit has a new tab. The repeat visit is to the site's third story, the first to know its templates. */
async function measure(
  session: Session,
  site: string,
  level: Level,
): Promise<Record<'first' | 'repeat', Visit[]>> {
  const visits = { first: [] as Visit[], repeat: [] as Visit[] };
  await session.setLevel(level);
  for (let round = 0; round < ROUNDS; round++) {
    await session.forgetSites();
    visits.first.push(await visit(session, site, 1));
    await visit(session, site, 2);
    visits.repeat.push(await visit(session, site, 3));
  }
  return visits;
}

export async function benchRepeatVisits(session: Session): Promise<void> {
  const median = (visits: Visit[], key: keyof Visit): number =>
    quantile(
      visits.map((one) => one[key]),
      0.5,
    );
  const rows: [string, string, Visit[], Visit[], Visit[]][] = [];
  for (const site of Object.keys(CONVENTIONS)) {
    await session.setLevel('off');
    const untouched = [await visit(session, site, 3)];
    for (const level of ['calm', 'focus'] as const) {
      const { first, repeat } = await measure(session, site, level);
      rows.push([site, level, untouched, first, repeat]);
    }
  }
  for (const level of ['calm', 'focus']) {
    const all = (column: 2 | 3 | 4): Visit[] =>
      rows.filter((row) => row[1] === level).flatMap((row) => row[column]);
    rows.push(['all', level, all(2), all(3), all(4)]);
  }
  const shift = (visits: Visit[]): string => figure(mean(visits.map((one) => one.shift)));
  printTable(
    'Repeat visits with late ads',
    [
      'Site',
      'Level',
      'Never painted',
      'Shift',
      'Shift without Winnow',
      "Time over first visit's",
      "Nodes over first visit's",
    ],
    rows.map(([site, level, untouched, first, repeat]) => [
      site,
      level,
      figure(mean(repeat.map(({ painted }) => 1 - painted / SLOTS)), 2),
      shift(repeat),
      shift(untouched),
      figure(median(repeat, 'milliseconds') / median(first, 'milliseconds'), 2),
      figure(median(repeat, 'nodes') / median(first, 'nodes'), 2),
    ]),
  );
}
