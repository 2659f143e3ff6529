import browser from 'webextension-polyfill';
import { exportStats } from '../../core/report/export';
import { statsToCsv } from '../../core/report/export-csv';
import type { PageReport } from '../../core/report/report';
import { siteOf } from '../../core/site';
import { translate } from '../../platform/i18n';
import { download } from '../../ui/download';

export function saveStats(
  report: PageReport,
  format: 'json' | 'csv',
  includePageText: boolean,
): void {
  const stats = exportStats(report, {
    exportedAt: new Date(),
    extensionVersion: browser.runtime.getManifest().version,
    translate,
    includePageText,
  });
  const site = siteOf(report.url)?.replaceAll(/[^\w.-]/g, '') ?? 'page';
  const name = `winnow-${site}-${stats.exportedAt.slice(0, 'YYYY-MM-DD'.length)}.${format}`;
  if (format === 'csv') download(name, 'text/csv', statsToCsv(stats));
  else download(name, 'application/json', `${JSON.stringify(stats, null, 2)}\n`);
}
