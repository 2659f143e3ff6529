import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright';

interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { message?: string } };
}

/** A stretch of script on the page's main thread, with whatever layout and collection it caused. */
export interface Span {
  owner: string;
  start: number;
  /** The thread's own CPU time, so that other processes do not count. */
  milliseconds: number;
  task: number;
}

const SCRIPT_EVENTS = new Set(['EvaluateScript', 'FunctionCall', 'RunMicrotasks']);
const BENCH = 'bench:';

/** A statement that files the script around it under `owner`. */
export function stampOf(owner: string): string {
  return `console.timeStamp('${BENCH}${owner}');`;
}

function spansOf(events: TraceEvent[]): Span[] {
  const stamps = events.filter(
    ({ name, args }) => name === 'TimeStamp' && args?.data?.message?.startsWith(BENCH),
  );
  const marker = stamps.find(({ args }) => args?.data?.message === `${BENCH}end`);
  const own = events
    .filter(({ pid, tid, ph }) => pid === marker?.pid && tid === marker.tid && ph === 'X')
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const spans: Span[] = [];
  let [task, busyUntil] = [0, 0];
  for (const { name, ts, dur = 0, tdur } of own) {
    if (name === 'RunTask' && ts >= busyUntil) task++;
    if (!SCRIPT_EVENTS.has(name) || ts < busyUntil) continue;
    busyUntil = ts + dur;
    const stamp = stamps.find((candidate) => candidate.ts >= ts && candidate.ts <= busyUntil);
    // The page's scripts are blocked and the benchmark stamps its own, so all other script is Winnow's.
    spans.push({
      owner: stamp?.args?.data?.message?.slice(BENCH.length) ?? 'Winnow',
      start: ts / 1000,
      milliseconds: (tdur ?? dur) / 1000,
      task,
    });
  }
  return spans;
}

/** Records a tab with the trace that the browser's Performance panel uses. */
export class Profiler {
  readonly devtools: CDPSession;

  private constructor(devtools: CDPSession) {
    this.devtools = devtools;
  }

  static async attach(page: Page): Promise<Profiler> {
    return new Profiler(await page.context().newCDPSession(page));
  }

  /** Runs code in the page, and files its time under `owner`. */
  async run<Value>(owner: string, code: string): Promise<Value> {
    const { result, exceptionDetails } = await this.devtools.send('Runtime.evaluate', {
      expression: `${stampOf(owner)} ${code}`,
      returnByValue: true,
    });
    if (exceptionDetails)
      throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value as Value;
  }

  async until(condition: string): Promise<void> {
    const deadline = Date.now() + 120_000;
    while (!(await this.run<boolean>('probe', condition))) {
      if (Date.now() > deadline) throw new Error(`The page never reached: ${condition}`);
      await sleep(100);
    }
  }

  settled(): Promise<void> {
    return this.until("performance.getEntriesByName('winnow:settled').length > 0");
  }

  async record(during: () => Promise<unknown>): Promise<Span[]> {
    const events: TraceEvent[] = [];
    const collect = ({ value }: { value: unknown[] }): void =>
      value.forEach((event) => events.push(event as TraceEvent));
    this.devtools.on('Tracing.dataCollected', collect);
    await this.devtools.send('Tracing.start', {
      traceConfig: {
        includedCategories: [
          'devtools.timeline',
          'disabled-by-default-devtools.timeline',
          'v8.execute',
        ],
        excludedCategories: ['*'],
      },
    });
    await during();
    await this.run('end', '0');
    const complete = new Promise((resolve) =>
      this.devtools.once('Tracing.tracingComplete', resolve),
    );
    await this.devtools.send('Tracing.end');
    await complete;
    this.devtools.off('Tracing.dataCollected', collect);
    const spans = spansOf(events);
    if (spans.length === 0) throw new Error('The trace has no events from the page.');
    return spans;
  }

  /** Bytes on the JavaScript heap, typed arrays included, after collecting garbage. */
  async heap(): Promise<number> {
    for (let round = 0; round < 2; round++) await this.devtools.send('HeapProfiler.collectGarbage');
    return this.heapInUse();
  }

  async heapInUse(): Promise<number> {
    const { usedSize, backingStorageSize } = await this.devtools.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  }
}

export function winnowTime(spans: Span[]): number {
  return spans.reduce((sum, span) => sum + (span.owner === 'Winnow' ? span.milliseconds : 0), 0);
}

export function longestTask(spans: Span[]): number {
  const tasks = new Map<number, number>();
  for (const { owner, task, milliseconds } of spans)
    if (owner === 'Winnow') tasks.set(task, (tasks.get(task) ?? 0) + milliseconds);
  return Math.max(0, ...tasks.values());
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}
