import type { ReasonCode } from '../../engine/verdict';
import type {
  BlockingReport,
  BlockReport,
  CleaningCost,
  Comparison,
  NoiseCost,
  PageReport,
  PromptReport,
  SlotsReport,
} from '../../protocol/report';

/** `key` names a message in `_locales`, and `detail` fills its `$1`. */
export type Translate = (key: string, detail?: string) => string;

export interface ExportContext {
  exportedAt: Date;
  extensionVersion: string;
  translate: Translate;
  /** Adds the title, the excerpts and the whole URL, any of which can be private. */
  includePageText?: boolean;
}

export interface ExportedBlock extends Omit<BlockReport, 'reasons' | 'excerpt' | 'name'> {
  reasons: { code: ReasonCode; text: string }[];
  excerpt: string | null;
}

export interface ExportedPrompt extends PromptReport {
  /** Whether Winnow can undo it: not a refusal, nor a closing. */
  undoable: boolean;
}

/** Described in docs/export.md, and held to docs/export.schema.json by a test. */
export interface StatsExport {
  version: 1;
  exportedAt: string;
  extensionVersion: string;
  page: Pick<PageReport, 'url' | 'genre' | 'level' | 'state' | 'error'> & { title: string | null };
  noise: (NoiseCost & { blocks: number }) | null;
  cleaning: (CleaningCost & { totalMilliseconds: number }) | null;
  comparison: Comparison | null;
  blocks: ExportedBlock[];
  adSlots: SlotsReport | null;
  prompts: ExportedPrompt[];
  blocking: BlockingReport | null;
}

export function withoutPrivateParts(address: string): string {
  if (!URL.canParse(address)) return '';
  const url = new URL(address);
  url.username = url.password = url.search = url.hash = '';
  return url.href;
}

function exportBlock(
  { name: _name, ...block }: BlockReport,
  context: ExportContext,
): ExportedBlock {
  return {
    ...block,
    reasons: block.reasons.map(({ code, detail }) => ({
      code,
      text: context.translate(`reason_${code}`, detail),
    })),
    excerpt: context.includePageText ? block.excerpt : null,
  };
}

/** Timer readings carry floating-point dust, such as 0.30000001192092896. */
function round(milliseconds: number): number {
  return Math.round(milliseconds * 100) / 100;
}

function exportComparison({ full, withMemory, recalledBlocks }: Comparison): Comparison {
  return {
    full: { ...full, milliseconds: round(full.milliseconds) },
    withMemory: { ...withMemory, milliseconds: round(withMemory.milliseconds) },
    recalledBlocks,
  };
}

function exportCleaning(cleaning: CleaningCost): StatsExport['cleaning'] {
  const phases = Object.entries(cleaning.milliseconds).map(
    ([name, ms]) => [name, round(ms)] as const,
  );
  return {
    ...cleaning,
    milliseconds: { ...cleaning.milliseconds, ...Object.fromEntries(phases) },
    totalMilliseconds: round(phases.reduce((sum, [, ms]) => sum + ms, 0)),
  };
}

export function exportStats(report: PageReport, context: ExportContext): StatsExport {
  const { url, title, genre, level, state, error, noise, cleaning, comparison, blocks, adSlots } =
    report;
  return {
    version: 1,
    exportedAt: context.exportedAt.toISOString(),
    extensionVersion: context.extensionVersion,
    page: {
      url: context.includePageText ? url : withoutPrivateParts(url),
      title: context.includePageText ? title : null,
      genre,
      level,
      state,
      error,
    },
    noise: noise && { blocks: blocks.filter((block) => !block.restored).length, ...noise },
    cleaning: cleaning && exportCleaning(cleaning),
    comparison: comparison && exportComparison(comparison),
    blocks: blocks.map((block) => exportBlock(block, context)),
    adSlots,
    prompts: report.prompts.map((prompt) => ({
      ...prompt,
      undoable: prompt.outcome === 'hidden' || prompt.outcome === 'kept',
    })),
    blocking: report.blocking,
  };
}
