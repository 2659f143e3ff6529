import type { JSX } from 'preact';
import { dashboardUrl } from '../../../platform/dashboard-url';
import { t } from '../../../platform/i18n';
import type { Summary } from '../search/entry';

/** It carries the query, so that the reader can go back to it. */
export function readerUrl({ id }: Summary, q: string): string {
  return dashboardUrl('library', q ? { page: id, q } : { page: id });
}

export function PageFacts({ page }: { page: Omit<Summary, 'id' | 'pictureCount'> }): JSX.Element {
  const date = new Date(page.savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <p class="facts muted">
      <a
        class="truncated"
        href={page.url}
        target="_blank"
        rel="noreferrer"
        title={t('openOriginal')}
      >
        {page.url.replace(/^https?:\/\//, '')}
      </a>
      <span>
        {page.isNews ? t('news') : t(`genre_${page.genre}`)} · {t('savedOn', date)}
      </span>
    </p>
  );
}
