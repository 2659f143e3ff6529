import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hashOf } from '../../src/common/hash';
import type { Setting } from '../../src/engine/calm/features/cues';
import { MESSAGE_ROLES, NAG_ROLES } from '../../src/engine/calm/roles';
import { PROJECT_ROOT } from '../browser/extension';
import { readText } from '../data/datasets';
import { OPEN_FOLDS } from '../data/folds';

const ROLES = ['consent', ...NAG_ROLES, ...MESSAGE_ROLES] as const;

/** One line of `examples/overlays`. docs/extending.md has the format. */
export interface OverlayExample {
  language: string;
  role: (typeof ROLES)[number];
  place: Setting['place'];
  /** `site`, `shop` or `app`. */
  page: string;
  heading: string;
  body: string;
  controls: Control[];
  fold: number;
}

export interface Control {
  /** `button`, `link`, `cross`, or a field's type. */
  kind: string;
  text: string;
}

function controlOf(written: string): Control {
  const [, field, text] = /^<(\w+)>(.*)$/.exec(written) ?? [];
  if (field) return { kind: field, text };
  if (written === '×') return { kind: 'cross', text: written };
  return written.startsWith('@')
    ? { kind: 'link', text: written.slice(1) }
    : { kind: 'button', text: written };
}

function parseOverlay(line: string, language: string): OverlayExample {
  const fields = line.split('|').map((field) => field.trim());
  const [name, where, page, heading, body, controls] = fields;
  const role = ROLES.find((own) => own === name);
  const place = (['modal', 'bar', 'corner'] as const).find((own) => own === where);
  if (fields.length !== 6 || !role || !place)
    throw new Error(
      `This line of ${language}.txt is not "role|place|page|heading|body|controls": ${line}`,
    );
  return {
    language,
    role,
    place,
    page,
    heading,
    body,
    controls: controls
      .split(';')
      .map((own) => own.trim())
      .filter(Boolean)
      .map(controlOf),
    fold: OPEN_FOLDS[hashOf(line) % OPEN_FOLDS.length],
  };
}

export function isMessage({ role }: OverlayExample): boolean {
  return MESSAGE_ROLES.some((own) => own === role);
}

function overlaysIn(file: string): OverlayExample[] {
  const lines = readText(file)
    .split('\n')
    .filter((line) => line.trim() !== '');
  return lines.map((line) => parseOverlay(line, basename(file, '.txt')));
}

export function loadOverlays(set: 'open' | 'sealed'): OverlayExample[] {
  const folder = join(PROJECT_ROOT, 'examples/overlays', set === 'sealed' ? 'sealed' : '');
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt'));
  return files.sort().flatMap((file) => overlaysIn(join(folder, file)));
}

export function loadOverlayFixtures(): OverlayExample[] {
  return overlaysIn(join(PROJECT_ROOT, 'examples/fixtures/overlays.txt'));
}
