import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { errorMessage } from '../../../common/error-message';
import { t } from '../../../platform/i18n';
import { askWorker } from '../../../protocol/transport';
import { backUp, MAX_BACKUP_BYTES, parseBackup } from '../../../storage/backup/backup';
import { decodeJson } from '../../../storage/backup/decode';
import { PATTERNS_KEY } from '../../../storage/pictures/key';
import { parsePatterns, type Pattern } from '../../../storage/pictures/pattern';
import { RULES_PREFIX } from '../../../storage/rules/key';
import { parseRules } from '../../../storage/rules/rule';
import { perSite } from '../../../storage/rules/store';
import { parseSettings, SETTINGS_KEY } from '../../../storage/settings/settings';
import { download } from '../../../ui/download';
import { FileButton } from '../../../ui/file-button';
import { formatBytes, formatCount } from '../../../ui/format';
import { useOutcome } from '../../../ui/use-outcome';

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

/** Reads storage itself, so that the file has what was changed a moment ago. */
async function save(): Promise<void> {
  const stored = await browser.storage.local.get(null);
  const lists = perSite(stored, RULES_PREFIX, parseRules);
  const bySite = Object.entries(lists.values);
  const rules = Object.fromEntries(bySite.map(([site, own]) => [site, own.rules]));
  const errors = [...Object.values(lists.errors), ...bySite.flatMap(([, own]) => own.error ?? [])];
  let pictures: Pattern[] = [];
  try {
    pictures = parsePatterns(stored[PATTERNS_KEY]);
  } catch (error) {
    errors.push(errorMessage(error));
  }
  const settings = parseSettings(stored[SETTINGS_KEY]);
  download('backup', 'json', backUp({ settings, rules, pictures }));
  if (errors.length > 0) throw new Error(t('backupIncomplete', errors.join(' ')));
}

export function BackupCard(): JSX.Element {
  const { outcome, tell } = useOutcome();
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
