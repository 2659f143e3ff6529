import { setTimeout as sleep } from 'node:timers/promises';
import type { Level } from '../../../src/common/level';
import type { Session } from '../../browser/extension';
import { figure, printTable } from '../table';
import { longestTask, Profiler, quantile, stampOf, winnowTime, type Span } from './profiler';
import { ratio } from './results';
import type { Subject } from './subjects';
import { AD, POST, threadOf } from './synthetic';
import { CLEANING_LEVELS, inNewTab } from './visit';

const FLOOD_SECONDS = 8;
const ROUNDS = 200;
const ADD_AD = `document.querySelector('h1').insertAdjacentHTML('afterend', ${JSON.stringify(AD)}); globalThis.ad = document.querySelector('h1').nextElementSibling; 0`;
const AD_IS_GONE = '!ad.checkVisibility()';

function onThread<Result>(
  session: Session,
  level: Level,
  elements: number,
  measure: (profiler: Profiler, load: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  return inNewTab(session, level, async (tab) => {
    const profiler = await Profiler.attach(tab.page);
    return measure(profiler, async () => {
      await tab.show(threadOf(elements));
      if (level !== 'off') await profiler.settled();
    });
  });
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
    return winnowTime(spans) / (spans[spans.length - 1].start - spans[0].start);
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

interface Row {
  measure: string;
  value: number | null;
  digits: number;
}

type Trial = (session: Session) => Promise<Row[]>;

function trial(measure: string, digits: number, run: (session: Session) => Promise<number>): Trial {
  return async (session) => [{ measure, digits, value: await run(session) }];
}

async function scaling(session: Session): Promise<Row[]> {
  const [small, large] = [await scale(session, 10_000), await scale(session, 100_000)];
  return [
    {
      measure: 'Longest task on 100,000 elements, ms',
      value: longestTask(large.spans) || null,
      digits: 0,
    },
    {
      measure: 'Time, 100,000 over 10,000 elements',
      value: ratio(winnowTime(large.spans), winnowTime(small.spans)),
      digits: 1,
    },
    {
      measure: 'Peak heap, 100,000 over 10,000 elements',
      value: ratio(large.bytes, small.bytes),
      digits: 1,
    },
  ];
}

/** Off shows how much of the growth is the page's own. */
function growthTrials(over: string, step: string): Trial[] {
  const kilobytes = (level: Level) => async (session: Session) =>
    (await growth(session, level, step)) / 1000;
  return [
    trial(`Heap growth over ${over}, KB`, 0, kilobytes('focus')),
    trial(`Heap growth over ${over} when Off, KB`, 0, kilobytes('off')),
  ];
}

const ITEMS = JSON.stringify(POST.repeat(45) + AD.repeat(5));

const TRIALS: Trial[] = [
  scaling,
  ...CLEANING_LEVELS.map(([label, level]) =>
    trial(
      `Main thread under 10,000 mutations a second, ${label}, %`,
      1,
      async (session) => 100 * (await flood(session, level)),
    ),
  ),
  trial('Calls in 3 s on a quiet page', 0, (session) => idle(session, 'focus', '0')),
  trial('Calls in 3 s on a changing page when Off', 0, (session) =>
    idle(session, 'off', `setInterval(() => { ${stampOf('page')} ${ADD_AD} }, 100)`),
  ),
  trial('Slowest of nine late ads to go, ms', 0, lateAd),
  ...growthTrials(
    '200 soft navigations',
    `history.replaceState(null, '', '/t/' + Math.random()); feed.innerHTML = ${ITEMS};`,
  ),
  ...growthTrials(
    '10,000 feed items',
    `feed.insertAdjacentHTML('beforeend', ${ITEMS}); while (feed.children.length > 100) feed.firstChild.remove();`,
  ),
];

export async function benchStress(subjects: Subject[]): Promise<void> {
  const compared = subjects.length > 1;
  const lines: string[][] = [];
  for (const run of TRIALS) {
    const results: Row[][] = [];
    for (const { session } of subjects) results.push(await run(session));
    for (const [index, { measure, digits }] of results[0].entries()) {
      const values = results.map((rows) => rows[index].value);
      lines.push([
        measure,
        ...values.map((value) => figure(value, digits)),
        ...(compared ? [figure(ratio(values[0], values[1]), 2)] : []),
      ]);
    }
  }
  printTable(
    'Stress',
    ['Measure', ...subjects.map(({ name }) => name), ...(compared ? ['Ratio'] : [])],
    lines,
  );
}
