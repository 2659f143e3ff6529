import { siteOf } from '../../common/site';
import { putVisit } from '../../storage/history/database';
import type { VisitSummary } from '../../storage/history/entry';
import { loadSettings } from '../../storage/settings/store';

export async function storeVisit(
  site: string,
  { id, isFirst, summary }: { id: string; isFirst: boolean; summary: VisitSummary },
): Promise<void> {
  if (siteOf(summary.url) !== site) throw new Error('A page may report only its own site.');
  const { history } = await loadSettings(false);
  if (history) await putVisit({ ...summary, id: `${site} ${id}`, site, at: Date.now() }, isFirst);
}
