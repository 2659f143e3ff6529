import { errorMessage } from '../../../common/error-message';
import { t } from '../../../platform/i18n';
import { decodeJson } from '../../../storage/backup/decode';
import { download } from '../../../ui/download';
import { formatBytes, formatCount } from '../../../ui/format';
import { MAX_ARCHIVE_BYTES, parseArchive, writeArchives } from '../store/archive';
import { addPages, listPages, newestFirst, readPage } from '../store/database';

/** Returns what to tell the user, as the next does. */
export async function exportLibrary(): Promise<string> {
  const ids = await newestFirst(await listPages());
  const stored = await Promise.all(ids.map(readPage));
  const pages = stored.filter((page) => typeof page === 'object');
  const files = writeArchives(pages);
  files.forEach((lines, place) =>
    download(files.length > 1 ? `library-${place + 1}` : 'library', 'json', new Blob(lines)),
  );
  const damaged = stored.filter((page) => page === 'damaged').length;
  if (damaged > 0) throw new Error(t('exportIncomplete', formatCount(damaged)));
  return t('libraryExported', formatCount(pages.length));
}

export async function importLibrary(file: File): Promise<string> {
  try {
    if (file.size > MAX_ARCHIVE_BYTES)
      throw new Error(t('libraryTooLarge', formatBytes(file.size), formatBytes(MAX_ARCHIVE_BYTES)));
    const pages = parseArchive(decodeJson(new Uint8Array(await file.arrayBuffer())));
    const added = await addPages(pages);
    return t('libraryImported', formatCount(added), formatCount(pages.length - added));
  } catch (error) {
    throw new Error(t('importRefused', errorMessage(error)), { cause: error });
  }
}
