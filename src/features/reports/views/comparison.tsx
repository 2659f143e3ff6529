import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import type { Comparison, PassCost } from '../../../protocol/report';
import { formatCount, formatMilliseconds } from '../../../ui/format';
import { Figure } from './figure';

interface Props {
  comparison: Comparison | null;
  onCompare: () => void;
}

const MEASURES: [keyof PassCost, 'nodesVisited' | 'time', (value: number) => string][] = [
  ['nodesVisited', 'nodesVisited', formatCount],
  ['milliseconds', 'time', formatMilliseconds],
];

export function ComparisonView({ comparison, onCompare }: Props): JSX.Element {
  const charts = useRef<HTMLDivElement>(null);
  useEffect(() => {
    charts.current?.scrollIntoView({ block: 'nearest' });
  }, [comparison?.full.milliseconds]);
  return (
    <section class="cost comparison">
      <div class="row">
        <h2>{t('comparison')}</h2>
        <button class="button" onClick={onCompare}>
          {t('compare')}
        </button>
      </div>
      {comparison && (
        <div class="charts" ref={charts}>
          {MEASURES.map(([measure, title, format]) => {
            const longest = Math.max(comparison.full[measure], comparison.withMemory[measure]);
            return (
              <figure key={measure}>
                <figcaption>{t(title)}</figcaption>
                <dl>
                  {(['full', 'withMemory'] as const).map((way) => (
                    <Figure
                      key={way}
                      label={t(`pass_${way}`)}
                      value={format(comparison[way][measure])}
                      share={longest && comparison[way][measure] / longest}
                    />
                  ))}
                </dl>
              </figure>
            );
          })}
        </div>
      )}
      <p class="muted" role="status">
        {comparison
          ? t('recalledBlocks', formatCount(comparison.recalledBlocks))
          : t('comparisonHelp')}
      </p>
    </section>
  );
}
