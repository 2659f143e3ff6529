import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import { ConfirmButton } from '../../../ui/confirm-button';
import { formatAgo, formatCount } from '../../../ui/format';
import { Notice } from '../../../ui/notice';
import type { ViewProps } from '../../../ui/view-props';
import { usePatterns } from './use-patterns';
import '../../../ui/rule-list.css';

export function PicturesView({ ask, fail }: ViewProps): JSX.Element | null {
  const stored = usePatterns(fail);
  if (!stored) return null;
  const { patterns, error } = stored;
  return (
    <section class="card">
      <p class="muted">{t('picturesHelp')}</p>
      {error !== undefined && (
        <p class="failure" role="alert">
          {error}
        </p>
      )}
      {error === undefined && patterns.length === 0 && (
        <Notice title={t('noPictures')} text={t('noPicturesHelp')} />
      )}
      <ul class="rule-list">
        {patterns.toReversed().map(({ id, label, site, width, height, created }, index) => (
          <li key={id} class="row">
            <div id={`picture-${index}`} class="truncated">
              <p class="truncated">
                <bdi>{label || t('noText')}</bdi>
              </p>
              <p class="muted">
                {t('size', formatCount(width), formatCount(height))} · <bdi>{site}</bdi> ·{' '}
                {formatAgo(created - Date.now())}
              </p>
            </div>
            <ConfirmButton
              label={t('forget')}
              confirmation={t('forgetPictureConfirm')}
              subject={label}
              describedBy={`picture-${index}`}
              onConfirm={() => void ask({ type: 'forget-pattern', id, isPrivate: false })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
