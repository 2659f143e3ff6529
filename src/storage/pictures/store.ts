import { readChoices } from '../choice-store';
import { PATTERNS_KEY } from './key';
import { parsePatterns, PATTERNS_VERSION, type Pattern } from './pattern';

export async function loadPatterns(isPrivate: boolean): Promise<Pattern[]> {
  return parsePatterns(await readChoices(PATTERNS_KEY, isPrivate));
}

export function storedPatterns(patterns: Pattern[]): Record<string, unknown> {
  return { [PATTERNS_KEY]: { version: PATTERNS_VERSION, patterns } };
}
