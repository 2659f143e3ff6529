import { exportStats } from '../../src/features/reports/export';
import type { Session } from '../browser/extension';
import type { BuiltExtension } from './built-extension';
import { cleanPage } from './clean-page';
import { writeResults } from './output-folder';
import { formatSummary } from './summary';
import type { Target } from './targets';
import { reportFailure } from './terminal';

/** Cleans one page at a time, so that no page's timings include another's work. */
export async function runHeadless(
  session: Session,
  targets: Target[],
  { version, translate }: BuiltExtension,
  { outDir, markdown }: { outDir: string; markdown: boolean },
): Promise<void> {
  for (const { url, name } of targets) {
    try {
      const cleaned = await cleanPage(session, url, markdown);
      const stats = exportStats(cleaned.report, {
        exportedAt: new Date(),
        extensionVersion: version,
        translate,
        // The profile is new and signed in to nothing, and the screenshots show the text anyway.
        includePageText: true,
      });
      console.log(`${formatSummary(stats, translate)}\n`);
      const paths = writeResults(outDir, name, stats, cleaned);
      console.log(`Wrote\n${paths.map((path) => `  ${path}\n`).join('')}`);
    } catch (error) {
      reportFailure(error);
    }
  }
}
