import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import './cost.css';

interface Props {
  label: string;
  /** `null` when the browser does not reveal it. */
  value: string | null;
  /** 0 to 1, drawn as a bar. */
  share?: number | null;
}

export function Figure({ label, value, share = null }: Props): JSX.Element {
  return (
    <div class={share === null ? 'figure' : 'figure with-bar'} style={{ '--share': share ?? 0 }}>
      <dt>{label}</dt>
      <dd>{value ?? t('unknown')}</dd>
    </div>
  );
}
