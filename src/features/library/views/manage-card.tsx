import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import { askWorker } from '../../../protocol/transport';
import { ConfirmButton } from '../../../ui/confirm-button';
import { FileButton } from '../../../ui/file-button';
import { formatCount } from '../../../ui/format';
import { useOutcome } from '../../../ui/use-outcome';
import { exportLibrary, importLibrary } from './transfer';

export function ManageCard({ pageCount }: { pageCount: number | null }): JSX.Element {
  const { outcome, tell } = useOutcome();
  const deleteAll = (): Promise<string> =>
    askWorker({ type: 'delete-pages', ids: null }).then(() => t('libraryDeleted'));
  return (
    <section class="card">
      <h2>{t('savedPages', pageCount === null ? '…' : formatCount(pageCount))}</h2>
      <p class="muted">{t('libraryHelp')}</p>
      <div class="buttons">
        <button class="button" disabled={!pageCount} onClick={() => void tell(exportLibrary())}>
          {t('exportLibrary')}
        </button>
        <FileButton label={t('importLibrary')} onFile={(file) => tell(importLibrary(file))} />
        {Boolean(pageCount) && (
          <ConfirmButton
            label={t('deleteLibrary')}
            confirmation={t('deleteLibraryConfirm')}
            subject={t('savedPages', formatCount(pageCount ?? 0))}
            onConfirm={() => void tell(deleteAll())}
          />
        )}
      </div>
      {outcome}
    </section>
  );
}
