import { PHASES } from '../../engine/phases';
import type { BlockingReport, SlotReport } from '../../protocol/report';
import { toCsv, type Cell } from './csv';
import type { ExportedBlock, ExportedPrompt, StatsExport } from './export';

function pageCells({
  page,
  noise,
  cleaning,
  comparison,
  adSlots,
}: StatsExport): Record<string, Cell> {
  return {
    title: page.title,
    genre: page.genre,
    level: page.level,
    state: page.state,
    error: page.error,
    hidden_blocks: noise?.blocks,
    hidden_area_share: noise?.areaShare,
    hidden_elements: noise?.elements,
    page_elements: noise?.pageElements,
    hidden_words: noise?.words,
    page_words: noise?.pageWords,
    requests: noise?.requests,
    bytes: noise?.bytes,
    unsized_requests: noise?.unsizedRequests,
    ...Object.fromEntries(PHASES.map((phase) => [`${phase}_ms`, cleaning?.milliseconds[phase]])),
    total_ms: cleaning?.totalMilliseconds,
    nodes_visited: cleaning?.nodesVisited,
    passes: cleaning?.passes,
    full_pass_nodes: comparison?.full.nodesVisited,
    full_pass_ms: comparison?.full.milliseconds,
    memory_pass_nodes: comparison?.withMemory.nodesVisited,
    memory_pass_ms: comparison?.withMemory.milliseconds,
    recalled_blocks: comparison?.recalledBlocks,
    allowance: adSlots?.allowance,
    policy: adSlots?.policy,
  };
}

function blockCells(block?: ExportedBlock): Record<string, Cell> {
  return {
    block_id: block?.id,
    category: block?.category,
    region: block?.region,
    width: block?.width,
    height: block?.height,
    elements: block?.elements,
    words: block?.words,
    restored: block?.restored,
    allowed: block?.allowed,
    reason_codes: block?.reasons.map(({ code }) => code).join(' | '),
    reasons: block?.reasons.map(({ text }) => text).join(' | '),
    excerpt: block?.excerpt,
  };
}

function slotCells(slot?: SlotReport): Record<string, Cell> {
  const time = (at?: number | null): Cell =>
    typeof at === 'number' ? new Date(at).toISOString() : null;
  return {
    slot: slot?.fingerprint,
    slot_block_id: slot?.blockId,
    queue_position: slot?.position,
    visits_seen: slot?.seen,
    times_hidden: slot?.hidden,
    viewable_ms: slot?.viewableMilliseconds,
    hovers: slot?.hovers,
    clicks: slot?.clicks,
    restores: slot?.restores,
    first_seen: time(slot?.firstSeen),
    last_used: time(slot?.lastUsed),
    lapsed: slot?.lapsed,
  };
}

function promptCells(prompt?: ExportedPrompt): Record<string, Cell> {
  return {
    prompt: prompt?.kind,
    prompt_outcome: prompt?.outcome,
    prompt_undoable: prompt?.undoable,
    prompt_block_id: prompt?.blockId,
  };
}

function blockingCells(blocking: BlockingReport | null): Record<string, Cell> {
  return {
    requests_saved: blocking?.requests,
    estimated_bytes_saved: blocking?.estimatedBytes,
    estimated_requests: blocking?.estimatedRequests,
  };
}

function sourceCells(own?: BlockingReport['sources'][number]): Record<string, Cell> {
  return {
    source: own?.source,
    source_reasons: own?.reasons.join(' | '),
    source_requests: own?.requests,
  };
}

/** One `page` row with the totals, then a row for each block, slot, prompt and blocked source, so that any column sums. */
export function statsToCsv(stats: StatsExport): string {
  const source = {
    version: stats.version,
    exported_at: stats.exportedAt,
    extension_version: stats.extensionVersion,
    url: stats.page.url,
  };
  const rows: Record<string, Cell>[] = [
    {
      row: 'page',
      ...source,
      ...blockCells(),
      ...pageCells(stats),
      ...slotCells(),
      ...promptCells(),
      ...blockingCells(stats.blocking),
      ...sourceCells(),
    },
    ...stats.blocks.map((block) => ({ row: 'block', ...source, ...blockCells(block) })),
    ...(stats.adSlots?.slots ?? []).map((slot) => ({ row: 'slot', ...source, ...slotCells(slot) })),
    ...stats.prompts.map((prompt) => ({ row: 'prompt', ...source, ...promptCells(prompt) })),
    ...(stats.blocking?.sources ?? []).map((own) => ({
      row: 'source',
      ...source,
      ...sourceCells(own),
    })),
  ];
  const fields = Object.keys(rows[0]);
  return toCsv(
    fields,
    rows.map((row) => fields.map((field) => row[field])),
  );
}
