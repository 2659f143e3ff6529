import { t } from '../../../platform/i18n';
import { formatCount, formatShare } from '../../../ui/format';
import type { InspectedBlock } from '../contract';
import { create } from './layer';

export function verdictLabel({ verdict }: InspectedBlock): string {
  if (!verdict) return t('xrayKept');
  return t(verdict.restored ? 'xrayRestored' : 'xrayRemoved', t(`category_${verdict.category}`));
}

/** A block's verdict, reasons and signal values. */
export function cardContents(block: InspectedBlock): HTMLElement[] {
  const { words, linkDensity, textDensity, repeats, content } = block.signals;
  const reasons = block.verdict?.reasons.map(({ code, detail }) =>
    t(`reason_${code}`, detail ?? ''),
  ) ?? [t('xrayKeptHelp')];
  const signals = [
    [t('words'), formatCount(words)],
    [t('signal_linkDensity'), formatShare(linkDensity)],
    [t('signal_textDensity'), textDensity.toFixed(1)],
    [t('signal_repeats'), formatCount(repeats)],
    [
      t('signal_content'),
      content === null ? t('noText') : formatShare(Math.round(100 * content) / 100),
    ],
  ];
  return [
    create('strong', '', verdictLabel(block)),
    create('ul', '', ...reasons.map((reason) => create('li', '', reason))),
    create(
      'dl',
      '',
      ...signals.flatMap(([name, value]) => [create('dt', '', name), create('dd', '', value)]),
    ),
  ];
}
