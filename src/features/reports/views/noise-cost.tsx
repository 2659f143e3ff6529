import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import type { NoiseCost } from '../../../protocol/report';
import { formatBytes, formatCount, formatShare } from '../../../ui/format';
import { Figure } from './figure';

function partOf(part: number, whole: number): { value: string; share: number } {
  return {
    value: t('partOf', formatCount(part), formatCount(whole)),
    share: whole && part / whole,
  };
}

function describeBytes({ bytes, unsizedRequests }: NoiseCost): string | null {
  if (bytes === null) return null;
  if (unsizedRequests === 0) return formatBytes(bytes);
  return bytes === 0 ? null : t('atLeast', formatBytes(bytes));
}

export function NoiseCostView({ noise }: { noise: NoiseCost }): JSX.Element {
  const { areaShare, requests } = noise;
  return (
    <section class="cost">
      <h2>{t('noiseCost')}</h2>
      <dl>
        <Figure
          label={t('area')}
          value={areaShare === null ? null : formatShare(areaShare)}
          share={areaShare}
        />
        <Figure label={t('elements')} {...partOf(noise.elements, noise.pageElements)} />
        <Figure label={t('words')} {...partOf(noise.words, noise.pageWords)} />
        <Figure label={t('requests')} value={requests === null ? null : formatCount(requests)} />
        <Figure label={t('bytes')} value={describeBytes(noise)} />
      </dl>
      <p class="muted">{t('noiseCostHelp')}</p>
    </section>
  );
}
