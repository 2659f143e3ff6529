import { errorMessage } from '../../src/common/error-message';

/** Page text could otherwise move the cursor, retitle the window or reverse the line. */
export function printable(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .trim();
}

/** Prints one line and makes the run fail, but lets it go on to the other pages. */
export function reportFailure(error: unknown): void {
  const [summary] = errorMessage(error).split(/\n(?:Call log|Browser logs):/);
  console.error(`winnow: ${printable(summary)}`);
  process.exitCode = 1;
}
