import type { JSX } from 'preact';
import { PHASES } from '../../../engine/phases';
import { t } from '../../../platform/i18n';
import { totalMilliseconds, type CleaningCost } from '../../../protocol/report';
import { formatCount, formatMilliseconds } from '../../../ui/format';
import { Figure } from './figure';

export function CleaningCostView({ cleaning }: { cleaning: CleaningCost }): JSX.Element {
  const { milliseconds, nodesVisited, passes } = cleaning;
  const total = totalMilliseconds(cleaning);
  return (
    <section class="cost">
      <h2>{t('cleaningCost')}</h2>
      <dl>
        <Figure label={t('totalTime')} value={formatMilliseconds(total)} />
        <Figure label={t('nodesVisited')} value={formatCount(nodesVisited)} />
        <Figure label={t('passes')} value={formatCount(passes)} />
        {PHASES.map((phase) => (
          <Figure
            key={phase}
            label={t(`phase_${phase}`)}
            value={formatMilliseconds(milliseconds[phase])}
            share={total && milliseconds[phase] / total}
          />
        ))}
      </dl>
    </section>
  );
}
