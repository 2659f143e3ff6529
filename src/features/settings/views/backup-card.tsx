import type { JSX } from 'preact';
import { backUp, MAX_BACKUP_BYTES, parseBackup } from '../../../storage/backup/backup';
import { decodeJson } from '../../../storage/backup/decode';
import { errorMessage } from '../../../common/error-message';
import { RULES_PREFIX } from '../../../storage/rules/key';
import { parseRules } from '../../../storage/rules/rule';
import { t } from '../../../platform/i18n';
import { askWorker } from '../../../protocol/messages';
import { download } from '../../../ui/download';
import { formatBytes, formatCount } from '../../../ui/format';
import { FileButton } from '../../../ui/file-button';
import { useOutcome } from '../../../ui/use-outcome';
import { usePatterns } from '../../../ui/use-patterns';
import { useStored } from '../../../ui/use-stored';
import type { ViewProps } from '../../../ui/view-props';

/** Returns what to tell the user. */
async function restoreFrom(file: File): Promise<string> {
  if (file.size > MAX_BACKUP_BYTES)
    throw new Error(t('backupTooLarge', formatBytes(file.size), formatBytes(MAX_BACKUP_BYTES)));
  const backup = parseBackup(decodeJson(new Uint8Array(await file.arrayBuffer())));
  await askWorker({ type: 'restore-backup', backup });
  const counts = [
    Object.keys(backup.settings.sites ?? {}).length,
    Object.values(backup.rules).flat().length,
    backup.pictures.length,
  ];
  return t('restored', ...counts.map((count) => formatCount(count)));
}

function refuse(error: unknown): never {
  throw new Error(t('restoreRefused', errorMessage(error)));
}

export function BackupCard({ settings, fail }: Pick<ViewProps, 'settings' | 'fail'>): JSX.Element {
  const rules = useStored(RULES_PREFIX, parseRules, fail);
  const pictures = usePatterns(fail);
  const { outcome, tell } = useOutcome();

  async function save(): Promise<void> {
    if (!rules || !pictures) return;
    download(
      'backup',
      'json',
      backUp({ settings, rules: rules.values, pictures: pictures.patterns }),
    );
    const errors = Object.values(rules.errors).concat(pictures.error ?? []);
    if (errors.length > 0) throw new Error(t('backupIncomplete', errors.join(' ')));
  }

  return (
    <section class="card">
      <h2>{t('backup')}</h2>
      <p class="muted">{t('backupHelp')}</p>
      <div class="buttons">
        <button class="button" onClick={() => void tell(save())}>
          {t('saveBackup')}
        </button>
        <FileButton
          label={t('restoreBackup')}
          onFile={(file) => tell(restoreFrom(file).catch(refuse))}
        />
      </div>
      {outcome}
    </section>
  );
}
