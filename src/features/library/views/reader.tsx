import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { dashboardUrl } from '../../../platform/dashboard-url';
import { t } from '../../../platform/i18n';
import { askWorker } from '../../../protocol/transport';
import { ConfirmButton } from '../../../ui/confirm-button';
import { Notice } from '../../../ui/notice';
import { readPage } from '../store/database';
import type { SavedPage } from '../store/page';
import { PageFacts } from './page-facts';
import { sanitise } from './sanitise';
import './reader.css';

interface Props {
  id: string;
  query: string;
  fail: (error: unknown) => void;
}

export function Reader({ id, query, fail }: Props): JSX.Element | null {
  const [page, setPage] = useState<SavedPage | 'damaged' | 'missing' | null>(null);
  const [showsPictures, showPictures] = useState(false);
  useEffect(() => {
    scrollTo(0, 0);
    readPage(id).then((stored) => setPage(stored ?? 'missing'), fail);
  }, []);
  const html = typeof page === 'string' ? '' : (page?.html ?? '');
  const content = useMemo(() => sanitise(html, showsPictures), [html, showsPictures]);
  if (page === null) return null;

  const back = dashboardUrl('library', query ? { q: query } : {});
  const remove = (): Promise<void> =>
    askWorker({ type: 'delete-pages', ids: [id] }).then(() => location.replace(back), fail);
  return (
    <section class="card reader">
      <div class="row">
        <a class="link" href={back}>
          {t('backToLibrary')}
        </a>
        <div class="buttons">
          {html.includes('<img') && (
            <button
              class="button"
              disabled={showsPictures}
              title={t('loadPicturesHelp')}
              onClick={() => showPictures(true)}
            >
              {t('loadPictures')}
            </button>
          )}
          {page !== 'missing' && (
            <ConfirmButton
              label={t('deletePage')}
              confirmation={t('deletePageConfirm')}
              onConfirm={() => void remove()}
            />
          )}
        </div>
      </div>
      {typeof page === 'string' ? (
        <Notice title={t(`page_${page}`)} text={t(`pageHelp_${page}`)} />
      ) : (
        <>
          <h2 dir="auto">{page.title}</h2>
          <PageFacts page={page} />
          <article dir="auto" lang={page.language || undefined}>
            {content}
          </article>
        </>
      )}
    </section>
  );
}
