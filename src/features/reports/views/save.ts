import { siteOf } from '../../../common/site';
import { translate } from '../../../platform/i18n';
import type { PageReport } from '../../../protocol/report';
import { download, exportStamp } from '../../../ui/download';
import type { Format } from '../../../ui/export-buttons';
import { exportStats } from '../export';
import { statsToCsv } from '../export-csv';

function nameOf({ url }: PageReport): string {
  return siteOf(url)?.replaceAll(/[^\w.-]/g, '') ?? 'page';
}

export function saveStats(report: PageReport, format: Format, includePageText: boolean): void {
  const stats = exportStats(report, { ...exportStamp(), translate, includePageText });
  download(nameOf(report), format, format === 'csv' ? statsToCsv(stats) : stats);
}

export function saveMarkdown(report: PageReport, markdown: string): void {
  download(nameOf(report), 'md', markdown);
}
