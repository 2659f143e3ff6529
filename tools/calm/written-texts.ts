import { join } from 'node:path';
import { cuesOf, type Setting } from '../../src/engine/calm/features/cues';
import { gramsOf } from '../../src/engine/calm/features/grams';
import type { Text } from '../../src/engine/calm/features/words';
import { LINE_ROLES, WORD_ROLES, type LineRole, type WordRole } from '../../src/engine/calm/roles';
import { CLOSE } from '../../src/engine/phrases/blocks';
import { PROJECT_ROOT } from '../browser/extension';
import { readText } from '../data/datasets';
import type { LinearExample } from './fit-linear';
import { isMessage, type OverlayExample } from './overlay-examples';
import type { Random } from './random';

const CROSSES = ['×', '✕', 'Close', 'x', ''];

export function wordExample(
  texts: Text[],
  cues: string,
  roles: readonly WordRole[],
  weight: number,
  fold: number | null,
): LinearExample {
  return {
    tokens: Int32Array.from(texts.flatMap(([text, isControl]) => gramsOf(text, isControl))),
    cues,
    right: roles.map((role) => WORD_ROLES.indexOf(role)),
    weight,
    fold,
  };
}

export function lineExample(
  line: string,
  roles: LineRole[],
  weight: number,
  fold: number | null,
): LinearExample {
  const right = roles.map((role) => LINE_ROLES.indexOf(role));
  return { tokens: Int32Array.from(gramsOf(line, false)), cues: 'line', right, weight, fold };
}

/** What the page would show of it. A placeholder is not read, and a cross takes many forms. */
function textsOfOverlay({ heading, body, controls }: OverlayExample, random: Random): Text[] {
  const shown = controls.flatMap(({ kind, text }): Text[] => {
    if (kind === 'cross') return [[random.pick(CROSSES), true]];
    if (kind === 'button' || kind === 'link') return [[text, true]];
    return kind === 'checkbox' || kind === 'radio' || random.chance(0.4) ? [[text, false]] : [];
  });
  const texts: Text[] = [[heading, false], [body, false], ...shown];
  return texts.filter(([text]) => text !== '');
}

/** A page is not always known for the app that it is, and sites do not agree on what to announce. */
function settingOfOverlay(example: OverlayExample, random: Random): Setting {
  const { place, page, role, controls } = example;
  const count = (kinds: RegExp): number => controls.filter(({ kind }) => kinds.test(kind)).length;
  const worded = controls.filter(
    ({ kind, text }) => kind === 'button' && CLOSE.test(text.toLowerCase()),
  ).length;
  const isNews = role === 'status' || role === 'notice';
  return {
    place: random.chance(0.2) ? random.pick(['modal', 'bar', 'corner'] as const) : place,
    mayBeApp: random.chance(page === 'app' ? 0.65 : 0.25),
    followsClick: random.chance(isMessage(example) && role !== 'notice' ? 0.3 : 0.06),
    isAnnounced: random.chance(isNews ? 0.45 : role === 'proof' || isMessage(example) ? 0.2 : 0.1),
    controls: count(/button|link/) - worded,
    // Sites add a cross to anything, or draw one that is no button.
    canClose: count(/cross/) + worded > 0 !== random.chance(0.1),
    choices: count(/checkbox|radio|select/),
    emailFields: count(/email/),
    textFields: count(/text|tel|password/),
  };
}

export function exampleOfOverlay(
  example: OverlayExample,
  weight: number,
  random: Random,
): LinearExample {
  const cues = cuesOf(settingOfOverlay(example, random));
  return wordExample(textsOfOverlay(example, random), cues, [example.role], weight, example.fold);
}

/** Each overlay counts as a block in the flow too. */
export function examplesOfOverlays(overlays: OverlayExample[], random: Random): LinearExample[] {
  return overlays.flatMap((example) => {
    const { role, fold } = example;
    const roles = isMessage(example) ? [role, 'content' as const] : [role];
    return [
      exampleOfOverlay(example, 1, random),
      wordExample(textsOfOverlay(example, random), 'block', roles, 0.3, fold),
    ];
  });
}

/** The lines of `examples/lines.txt`, each with its role. `*` stands for a firm's name. */
export function loadLines(): [line: string, role: LineRole][] {
  return readText(join(PROJECT_ROOT, 'examples/lines.txt'))
    .split('\n')
    .filter(Boolean)
    .flatMap((row) => {
      const [, name, lines = ''] = row.split('|');
      const role = LINE_ROLES.find((own) => own === name);
      if (!role) throw new Error(`This line of lines.txt has no known role: ${row}`);
      return lines.split(';').map((line): [string, LineRole] => [line, role]);
    });
}

/** The overlays' headings and buttons show what is no label, in every language. */
export function examplesOfLines(overlays: OverlayExample[], random: Random): LinearExample[] {
  const firm = (): string =>
    random.chance(0.5) ? random.word() : `${random.word()} ${random.word()}`;
  const written = loadLines().flatMap(([line, role]) =>
    Array.from({ length: 8 }, () => lineExample(line.replace('*', firm), [role], 1, null)),
  );
  const others = overlays.flatMap(({ heading, controls, fold }) =>
    [heading, random.pick([...controls.map(({ text }) => text), ''])]
      .filter(Boolean)
      .map((line) => lineExample(line, ['content', 'subject'], 0.3, fold)),
  );
  return [...written, ...others];
}
