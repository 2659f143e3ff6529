import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '../../browser/extension';
import type { DataPage } from '../../data/datasets';
import { openOfflineTab } from '../../data/offline-tab';
import { PEER_CALLS, PEER_LIBRARIES, PEERS } from '../peers';
import { figure, printTable } from '../table';
import { Profiler, quantile, timeOf } from './profiler';

/** Each page gets a new tab, so no system starts with compiled code. The peers' loading is not counted; Winnow's is. */
export async function benchFirstVisit(session: Session, pages: DataPage[]): Promise<void> {
  const times: Record<string, number[]> = {
    'Winnow, Focus': [],
    'Winnow, Calm': [],
    Readability: [],
    Defuddle: [],
  };
  for (const stored of pages) {
    for (const [name, level] of [
      ['Winnow, Focus', 'focus'],
      ['Winnow, Calm', 'calm'],
    ] as const) {
      await session.setLevel(level);
      await session.forgetSites();
      const tab = await openOfflineTab(session.context);
      const profiler = await Profiler.attach(tab.page);
      const spans = await profiler.record(async () => {
        await tab.show(stored);
        await profiler.settled();
        await sleep(100);
      });
      times[name].push(timeOf(spans, 'Winnow'));
      if (level === 'calm') {
        await session.setLevel('off');
        for (const peer of PEERS) await profiler.run('load', `${PEER_LIBRARIES[peer]};0`);
        const peerSpans = await profiler.record(async () => {
          for (const peer of PEERS)
            await profiler.run(peer, `try { ${PEER_CALLS[peer]} } catch {}; 0`);
        });
        for (const peer of PEERS) times[peer].push(timeOf(peerSpans, peer));
      }
      await tab.page.close();
    }
  }
  const readability = quantile(times.Readability, 0.5);
  printTable(
    `First visit, main-thread time on ${pages.length} pages`,
    ['System', 'Median, ms', '90th percentile, ms', "Median over Readability's"],
    Object.entries(times).map(([name, own]) => [
      name,
      figure(quantile(own, 0.5), 1),
      figure(quantile(own, 0.9), 1),
      figure(quantile(own, 0.5) / readability, 2),
    ]),
  );
}
