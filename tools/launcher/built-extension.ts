import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Translate } from '../../src/features/reports/export';

export interface BuiltExtension {
  version: string;
  translate: Translate;
}

/** The version and the English strings of the build that runs, which need not be this checkout's. */
export function readBuiltExtension(folder: string): BuiltExtension {
  const read = (file: string): unknown => JSON.parse(readFileSync(join(folder, file), 'utf8'));
  const { version } = read('manifest.json') as { version: string };
  const messages = read('_locales/en/messages.json') as Partial<
    Record<string, { message: string }>
  >;
  return {
    version,
    // A function, because a `$` in page text would be a replacement pattern.
    translate: (key, detail = '') => messages[key]?.message.replaceAll('$1', () => detail) ?? key,
  };
}
