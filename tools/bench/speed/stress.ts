import { setTimeout as sleep } from 'node:timers/promises';
import type { Level } from '../../../src/common/level';
import type { Session } from '../../browser/extension';
import { openOfflineTab } from '../../data/offline-tab';
import { figure, printTable } from '../table';
import { longestTask, Profiler, quantile, stampOf, timeOf, type Span } from './profiler';
import { AD, POST, threadOf } from './synthetic';

const FLOOD_SECONDS = 8;
const ROUNDS = 200;
const ADD_AD = `document.querySelector('h1').insertAdjacentHTML('afterend', ${JSON.stringify(AD)}); globalThis.ad = document.querySelector('h1').nextElementSibling; 0`;
const AD_IS_GONE = '!ad.checkVisibility()';

async function onThread<Result>(
  session: Session,
  level: Level,
  elements: number,
  measure: (profiler: Profiler, load: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  await session.setLevel(level);
  await session.forgetSites();
  const tab = await openOfflineTab(session.context);
  const profiler = await Profiler.attach(tab.page);
  const result = await measure(profiler, async () => {
    await tab.show(threadOf(elements));
    if (level !== 'off') await profiler.settled();
  });
  await tab.page.close();
  return result;
}

/** The page is loaded first, so that the heap's growth is the pass's alone. */
function scale(session: Session, elements: number): Promise<{ spans: Span[]; bytes: number }> {
  return onThread(session, 'off', elements, async (profiler, load) => {
    await load();
    await sleep(1000);
    const before = await profiler.heap();
    let peak = before;
    const spans = await profiler.record(async () => {
      await session.setLevel('focus');
      do peak = Math.max(peak, await profiler.heapInUse());
      while (
        !(await profiler.run<boolean>(
          'probe',
          "performance.getEntriesByName('winnow:settled').length > 0",
        ))
      );
      peak = Math.max(peak, await profiler.heapInUse());
    });
    return { spans, bytes: peak - before };
  });
}

function flood(session: Session, level: Level): Promise<number> {
  return onThread(session, level, 2000, async (profiler, load) => {
    await load();
    await profiler.run(
      'page',
      `setInterval(() => { ${stampOf('page')} const busy = document.querySelector('#busy');
      for (let step = 0; step < 50; step++) { busy.append(Object.assign(document.createElement('div'), { textContent: 'tick ' + Math.random() })); if (busy.children.length > 100) busy.firstChild.remove(); }
    }, 10)`,
    );
    const spans = await profiler.record(() => sleep(FLOOD_SECONDS * 1000));
    await profiler.run('page', ADD_AD);
    await profiler.until(AD_IS_GONE);
    return timeOf(spans, 'Winnow') / (spans[spans.length - 1].start - spans[0].start);
  });
}

function idle(session: Session, level: Level, activity: string): Promise<number> {
  return onThread(session, level, 2000, async (profiler, load) => {
    await load();
    await sleep(1500);
    const spans = await profiler.record(() =>
      profiler.run('page', activity).then(() => sleep(3000)),
    );
    return spans.filter(({ owner, milliseconds }) => owner === 'Winnow' && milliseconds > 0.05)
      .length;
  });
}

function lateAd(session: Session): Promise<number> {
  return onThread(session, 'calm', 2000, async (profiler, load) => {
    await load();
    const delays: number[] = [];
    for (let round = 0; round < 9; round++) {
      await profiler.run(
        'page',
        `${ADD_AD}; globalThis.delay = 0; { const start = performance.now(); const poll = () => ${AD_IS_GONE} ? (delay = performance.now() - start) : requestAnimationFrame(poll); poll(); }`,
      );
      await profiler.until('delay > 0');
      delays.push(await profiler.run<number>('probe', 'delay'));
      await sleep(300);
    }
    return quantile(delays, 1);
  });
}

/** Heap growth over `ROUNDS` of a step, after as many to warm the compiler up. */
function growth(session: Session, level: Level, step: string): Promise<number> {
  return onThread(session, level, 500, async (profiler, load) => {
    await load();
    const repeat = async (): Promise<number> => {
      for (let round = 0; round < ROUNDS; round++)
        await profiler
          .run('page', `{ const feed = document.querySelector('#feed'); ${step} }; 0`)
          .then(() => sleep(60));
      await sleep(3000);
      return profiler.heap();
    };
    const before = await repeat();
    return (await repeat()) - before;
  });
}

export async function benchStress(session: Session): Promise<void> {
  const [small, large] = [await scale(session, 10_000), await scale(session, 100_000)];
  const items = JSON.stringify(POST.repeat(45) + AD.repeat(5));
  const percent = (share: number): string => `${figure(100 * share, 1)}%`;
  const kilobytes = (bytes: number): string => `${figure(bytes / 1000, 0)} KB`;
  const growthOf = async (step: string): Promise<string> =>
    `${kilobytes(await growth(session, 'focus', step))}; ${kilobytes(await growth(session, 'off', step))} when Off`;
  printTable(
    'Stress',
    ['Measure', 'Result'],
    [
      ['Longest task on 100,000 elements', `${figure(longestTask(large.spans), 0)} ms`],
      [
        'Time, 100,000 over 10,000 elements',
        `${figure(timeOf(large.spans, 'Winnow') / timeOf(small.spans, 'Winnow'), 1)}×`,
      ],
      ['Peak heap, 100,000 over 10,000 elements', `${figure(large.bytes / small.bytes, 1)}×`],
      ['Main thread under 10,000 mutations a second, Calm', percent(await flood(session, 'calm'))],
      [
        'Main thread under 10,000 mutations a second, Focus',
        percent(await flood(session, 'focus')),
      ],
      ['Calls in 3 s on a quiet page', String(await idle(session, 'focus', '0'))],
      [
        'Calls in 3 s on a changing page when Off',
        String(
          await idle(session, 'off', `setInterval(() => { ${stampOf('page')} ${ADD_AD} }, 100)`),
        ),
      ],
      ['Slowest of nine late ads to go', `${figure(await lateAd(session), 0)} ms`],
      [
        'Heap growth over 200 soft navigations',
        await growthOf(
          `history.replaceState(null, '', '/t/' + Math.random()); feed.innerHTML = ${items};`,
        ),
      ],
      [
        'Heap growth over 10,000 feed items added and removed',
        await growthOf(
          `feed.insertAdjacentHTML('beforeend', ${items}); while (feed.children.length > 100) feed.firstChild.remove();`,
        ),
      ],
    ],
  );
}
