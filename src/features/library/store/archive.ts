import * as v from 'valibot';
import { parseVersioned } from '../../../storage/versioned';
import { SavedPageSchema, type SavedPage } from './page';

const FORMAT = 'winnow-library';
const VERSION = 1;
/** Browsers hold no longer string than this, so no larger file can be parsed. */
export const MAX_ARCHIVE_BYTES = 500_000_000;
/** A character takes at most three bytes, so every file that is written can be read. */
const MAX_FILE_LENGTH = 150_000_000;

const ArchiveSchema = v.object({ version: v.literal(VERSION), pages: v.array(SavedPageSchema) });

/** One or more whole JSON files, each as its lines. */
export function writeArchives(pages: SavedPage[], maxLength: number = MAX_FILE_LENGTH): string[][] {
  const files: string[][] = [[]];
  let length = 0;
  for (const page of pages) {
    const line = JSON.stringify(page);
    if (length > 0 && length + line.length > maxLength) {
      files.push([]);
      length = 0;
    }
    files[files.length - 1].push(`${length > 0 ? ',' : ''}\n${line}`);
    length += line.length;
  }
  return files.map((lines) => [
    `{"format":"${FORMAT}","version":${VERSION},"pages":[`,
    ...lines,
    '\n]}\n',
  ]);
}

export function parseArchive(file: unknown): SavedPage[] {
  if ((Object(file) as { format?: unknown }).format !== FORMAT)
    throw new Error('The file is not a Winnow library.');
  return parseVersioned('The library', ArchiveSchema, VERSION, file).pages;
}
