import { parseArgs } from 'node:util';
import { LEVELS, type Level } from '../../src/common/level';
import { installation } from './installation';

export interface Options {
  targets: string[];
  level: Level;
  out: string;
  headless: boolean;
  markdown: boolean;
  blocking: boolean;
  help: boolean;
}

export const HELP = `Usage: ${installation.command} [options] [URL or file ...]

Opens a browser with Winnow loaded, on the given pages or on the demo site.

  --headless     Open no window: clean each page, print what was removed and its
                 cost, and write stats and screenshots. Implied without a display.
  --markdown     Also write each cleaned page as Markdown. Implies --headless.
  --blocking     Stop ads from downloading
  --level LEVEL  off, calm (the default) or focus
  --out FOLDER   Where a headless run writes (default: winnow-out)
  -h, --help     Show this help

Environment:
  WINNOW_BROWSER  The Chromium to run, instead of finding or installing one
  WINNOW_DIST     A built extension to load, instead of Winnow's own`;

const FLAGS = {
  headless: { type: 'boolean' },
  markdown: { type: 'boolean' },
  blocking: { type: 'boolean' },
  level: { type: 'string' },
  out: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Node's strict mode would do this, but its messages run to several lines. */
function checkFlag({
  name,
  rawName,
  value,
}: {
  name: string;
  rawName: string;
  value?: string;
}): void {
  const flag = Object.entries(FLAGS).find(([known]) => known === name)?.[1];
  if (!flag) throw new Error(`Unknown option ${rawName}. See --help.`);
  if (flag.type === 'boolean' && value !== undefined) throw new Error(`${rawName} takes no value.`);
  if (flag.type === 'string' && (!value || value.startsWith('-'))) {
    throw new Error(`${rawName} needs a value. See --help.`);
  }
}

export function parseOptions(args: string[]): Options {
  const { values, positionals, tokens } = parseArgs({
    args,
    options: FLAGS,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) if (token.kind === 'option') checkFlag(token);
  const level = LEVELS.find((known) => known === (values.level ?? 'calm'));
  if (!level) throw new Error(`--level must be off, calm or focus, not "${values.level}".`);
  return {
    targets: positionals,
    level,
    out: String(values.out ?? 'winnow-out'),
    headless: values.headless === true || values.markdown === true,
    markdown: values.markdown === true,
    blocking: values.blocking === true,
    help: values.help === true,
  };
}
