import { PHASES } from '../../src/engine/phases';
import { CATEGORIES } from '../../src/engine/verdict';
import type { ExportedBlock, StatsExport, Translate } from '../../src/features/reports/export';
import { printable } from './terminal';

function number(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: 1 });
}

function row(label: string, value: string): string {
  return `  ${label.padEnd(15)}${value}`;
}

function blockLines({ width, height, excerpt, reasons }: ExportedBlock): string[] {
  const text = excerpt ? `“${printable(excerpt)}”` : '(no text)';
  return [
    `    ${Math.round(width)} × ${Math.round(height)} px  ${text}`,
    ...reasons.map((reason) => `      - ${printable(reason.text)}`),
  ];
}

function removedLines(blocks: ExportedBlock[], translate: Translate): string[] {
  if (blocks.length === 0) return ['Nothing was removed.'];
  const groups = CATEGORIES.flatMap((category) => {
    const members = blocks.filter((block) => block.category === category);
    if (members.length === 0) return [];
    const heading = `  ${translate(`category_${category}`)} (${members.length})`;
    return [heading, ...members.flatMap(blockLines)];
  });
  return [`Removed ${blocks.length} ${blocks.length === 1 ? 'block' : 'blocks'}`, ...groups];
}

function bytesText(bytes: number | null, unsizedRequests: number): string {
  if (bytes === null || (bytes === 0 && unsizedRequests > 0)) return 'unknown';
  if (unsizedRequests === 0) return number(bytes);
  return `at least ${number(bytes)} (size unknown for ${unsizedRequests} of the requests)`;
}

function costLines({ noise, cleaning }: StatsExport): string[] {
  if (!noise || !cleaning) return [];
  const phases = PHASES.map((phase) => `${phase} ${number(cleaning.milliseconds[phase])}`);
  return [
    '',
    'What the noise took (hidden, but still downloaded)',
    row('Page area', noise.areaShare === null ? 'unknown' : `${number(noise.areaShare * 100)}%`),
    row('Elements', `${number(noise.elements)} of ${number(noise.pageElements)}`),
    row('Words', `${number(noise.words)} of ${number(noise.pageWords)}`),
    row('Requests', noise.requests === null ? 'unknown' : number(noise.requests)),
    row('Bytes', bytesText(noise.bytes, noise.unsizedRequests)),
    '',
    'What cleaning took',
    row('Time', `${number(cleaning.totalMilliseconds)} ms (${phases.join(', ')})`),
    row('Nodes visited', number(cleaning.nodesVisited)),
    row('Passes', number(cleaning.passes)),
  ];
}

function blockingLines({ blocking }: StatsExport): string[] {
  if (!blocking) return [];
  const sources = blocking.sources.map(
    ({ source, requests }) => `  ${printable(source)} (${requests})`,
  );
  return ['', `Requests blocked: ${number(blocking.requests)}`, ...sources];
}

/** What a headless run prints about one page. */
export function formatSummary(stats: StatsExport, translate: Translate): string {
  const { title, url, level, state } = stats.page;
  const note = state === 'unsure' ? ' (unsure where the content is, so only calm applies)' : '';
  return [
    printable(title ?? '') || '(no title)',
    printable(url),
    `Level: ${level}${note}`,
    '',
    ...removedLines(stats.blocks, translate),
    ...blockingLines(stats),
    ...costLines(stats),
  ].join('\n');
}
