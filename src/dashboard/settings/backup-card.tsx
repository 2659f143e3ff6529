import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { backUp, MAX_BACKUP_BYTES, parseBackup } from '../../core/backup/backup';
import { decodeJson } from '../../core/backup/decode';
import { errorMessage } from '../../core/error-message';
import { RULES_PREFIX } from '../../core/rules/key';
import { parseRules } from '../../core/rules/rule';
import { t } from '../../platform/i18n';
import { askWorker } from '../../platform/messages';
import { download } from '../../ui/download';
import { formatBytes, formatCount } from '../../ui/format';
import { useStored } from '../use-stored';
import type { ViewProps } from '../view';

/** Returns what to tell the user. */
async function restoreFrom(file: File): Promise<string> {
  if (file.size > MAX_BACKUP_BYTES)
    throw new Error(t('backupTooLarge', formatBytes(file.size), formatBytes(MAX_BACKUP_BYTES)));
  const backup = parseBackup(decodeJson(new Uint8Array(await file.arrayBuffer())));
  await askWorker({ type: 'restore-backup', backup });
  const counts = [
    Object.keys(backup.settings.sites ?? {}).length,
    Object.values(backup.rules).flat().length,
  ];
  return t('restored', ...counts.map((count) => formatCount(count)));
}

export function BackupCard({ settings, fail }: Pick<ViewProps, 'settings' | 'fail'>): JSX.Element {
  const rules = useStored(RULES_PREFIX, parseRules, fail);
  const chooser = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; failed: boolean } | null>(null);

  function save(): void {
    if (!rules) return;
    download('backup', 'json', backUp({ settings, rules: rules.values }));
    const errors = Object.values(rules.errors);
    setOutcome(
      errors.length > 0 ? { text: t('backupIncomplete', errors.join(' ')), failed: true } : null,
    );
  }
  function restore(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (!file) return;
    restoreFrom(file)
      .then(
        (text) => setOutcome({ text, failed: false }),
        (error: unknown) =>
          setOutcome({ text: t('restoreRefused', errorMessage(error)), failed: true }),
      )
      // Or choosing the same file again, once mended, would raise no event.
      .finally(() => (input.value = ''));
  }

  return (
    <section class="card">
      <h2>{t('backup')}</h2>
      <p class="muted">{t('backupHelp')}</p>
      <div class="buttons">
        <button class="button" onClick={save}>
          {t('saveBackup')}
        </button>
        <button class="button" onClick={() => chooser.current?.click()}>
          {t('restoreBackup')}
        </button>
        <input
          ref={chooser}
          hidden
          type="file"
          onChange={({ currentTarget }) => restore(currentTarget)}
        />
      </div>
      {outcome && (
        <p class={outcome.failed ? 'failure' : ''} role={outcome.failed ? 'alert' : 'status'}>
          {outcome.text}
        </p>
      )}
    </section>
  );
}
