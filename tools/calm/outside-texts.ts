// Real overlays' texts, and the real messages of open-source software. Each source is credited in the builds' notices.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hashOf } from '../../src/common/hash';
import { cuesOf, type Setting } from '../../src/engine/calm/features/cues';
import type { Text } from '../../src/engine/calm/features/words';
import { MESSAGE_ROLES, WORD_ROLES, type WordRole } from '../../src/engine/calm/roles';
import { countText } from '../../src/engine/signals/text';
import { PROJECT_ROOT } from '../browser/extension';
import { readJsonLines, readText } from '../data/datasets';
import { foldOf, isSealed } from '../data/folds';
import { unpack } from '../data/npm-package';
import type { LinearExample } from './fit-linear';
import type { Random } from './random';
import { wordExample } from './written-texts';

const APPS = {
  '@payloadcms/translations@3.94.0': 'dist/languages',
  '@uppy/locales@5.2.0': 'lib',
};
const CONSENT_LIBRARY = 'tarteaucitronjs@1.34.0';
const MIN_MESSAGE_WORDS = 5;
/** The apps have tens of thousands, which would drown the other examples. */
const SHARE_OF_MESSAGES = 0.4;
const MAX_CONTROL_WORDS = 3;

function wordsIn(text: string): number {
  return countText([text]).words[0];
}

function cuesFor(setting: Partial<Setting>, random: Random): string {
  return cuesOf({
    place: random.pick(['modal', 'bar', 'corner'] as const),
    mayBeApp: random.chance(0.25),
    followsClick: random.chance(0.1),
    isAnnounced: random.chance(0.1),
    controls: random.between(0, 3),
    canClose: random.chance(0.4),
    choices: 0,
    emailFields: 0,
    textFields: 0,
    ...setting,
  });
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}

function scriptsIn(nameAndVersion: string, path: string): string[] {
  const folder = join(unpack(nameAndVersion, [path, 'package.json']), path);
  const files = readdirSync(folder).filter((file) => /(?<!\.min)\.js$/.test(file));
  return files.sort().map((file) => join(folder, file));
}

export async function examplesOfApps(random: Random): Promise<LinearExample[]> {
  const files = Object.entries(APPS).flatMap(([name, path]) => scriptsIn(name, path));
  const modules = await Promise.all(
    files.map((file): Promise<unknown> => import(pathToFileURL(file).href)),
  );
  return [...new Set(modules.flatMap(stringsIn))]
    .filter((text) => wordsIn(text) >= MIN_MESSAGE_WORDS && random.chance(SHARE_OF_MESSAGES))
    .map((text) => {
      const filled = text.replace(/<[^>]*>/g, '').replace(/%?\{+[^}]*\}+/g, () => random.word());
      const cues = cuesFor({ mayBeApp: random.chance(0.65) }, random);
      return wordExample([[filled, false]], cues, MESSAGE_ROLES, 0.3, null);
    });
}

export function examplesOfConsentLibrary(random: Random): LinearExample[] {
  return scriptsIn(CONSENT_LIBRARY, 'lang').flatMap((file) => {
    const source = readText(file);
    const say = (key: string): string =>
      new RegExp(`"${key}"\\s*:\\s*"(.*)"`).exec(source)?.[1] ?? '';
    const buttons = ['acceptAll', 'denyAll', 'personalize', 'privacyUrl'].map((key): Text => [
      say(key),
      true,
    ]);
    return ['alertBigPrivacy', 'disclaimer'].map((key) =>
      wordExample(
        [[say(key), false], ...buttons],
        cuesFor({ controls: 4 }, random),
        ['consent'],
        1,
        null,
      ),
    );
  });
}

/** Only the texts' lines are known, so a short one is taken for a control. */
export function examplesOfRealOverlays(data: string, random: Random): LinearExample[] {
  type Row = { url: string; text: string; consent: boolean };
  const file = join(PROJECT_ROOT, 'examples/overlay-labels.json');
  const hashes = JSON.parse(readText(file)) as Partial<Record<string, string>>;
  const labels = new Map(
    Object.entries(hashes).flatMap(([label, own = '']) =>
      own.split(' ').map((hash) => [hash, label]),
    ),
  );
  const rows = readJsonLines<Row>(join(data, 'consent-text/ddg-popup-texts.jsonl.gz'));
  return [...new Map(rows.map((row) => [row.text, row])).values()].flatMap(
    ({ url, text, consent }) => {
      const label = labels.get(hashOf(text).toString(36)) ?? (consent ? 'consent' : 'content');
      if (isSealed(url) || label === 'unsure' || wordsIn(text) < 3) return [];
      const role = WORD_ROLES.find((own) => own === label);
      const roles: readonly WordRole[] =
        role && role !== 'content' ? [role] : ['content', ...MESSAGE_ROLES];
      const lines = text
        .slice(0, 900)
        .split('\n')
        .filter((line) => line.trim())
        .slice(0, 40);
      const texts = lines.map((line): Text => [line, wordsIn(line) <= MAX_CONTROL_WORDS]);
      const cues = cuesFor({ controls: texts.filter(([, isControl]) => isControl).length }, random);
      return wordExample(texts, cues, roles, 1, foldOf(url));
    },
  );
}
