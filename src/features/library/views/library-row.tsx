import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import type { Actions } from '../../../ui/popup-actions';
import './library-row.css';

interface Props {
  url: string;
  isPrivate: boolean;
  actions: Actions;
}

export function LibraryRow({ url, isPrivate, actions }: Props): JSX.Element {
  const [isSaving, setSaving] = useState(false);
  const [savedId, setSavedId] = useState<string | null>(null);
  async function save(): Promise<void> {
    if (isSaving) return;
    setSaving(true);
    setSavedId(null);
    await actions.save(setSavedId);
    setSaving(false);
  }
  return (
    <div class="library-row">
      <button class="button" disabled={isPrivate} onClick={() => void save()}>
        {t('saveToLibrary')}
      </button>
      <button
        class="button"
        disabled={isPrivate || !url.startsWith('http')}
        onClick={() => actions.open('section', { from: url })}
      >
        {t('saveSection')}
      </button>
      <p class="muted" role="status">
        {isPrivate && t('notInPrivate')}
        {isSaving && t('saving')}
        {savedId !== null && t('saved')}
      </p>
      <button
        class="link"
        onClick={() => actions.open('library', savedId === null ? {} : { page: savedId })}
      >
        {t(savedId === null ? 'view_library' : 'readSaved')}
      </button>
    </div>
  );
}
