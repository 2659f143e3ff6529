import { spawnSync } from 'node:child_process';
import { executablesFor } from './executables';

/** Ubuntu's `chromium-browser` and `firefox` can be stubs that only say to install a snap. */
function starts(browser: string): boolean {
  // On Windows `--version` opens a window.
  return process.platform === 'win32' || spawnSync(browser, ['--version']).status === 0;
}

export function findBrowser(places: string[]): string | undefined {
  return places.flatMap(executablesFor).find(starts);
}

/** The browser that an environment variable names, if it is set. */
export function chosenBrowser(variable: string, name: string): string | undefined {
  const command = process.env[variable];
  if (!command) return undefined;
  const browser = executablesFor(command).at(0);
  if (browser) return browser;
  throw new Error(
    `${variable} is "${command}", which is not an executable. Point it at ${name}, or unset it.`,
  );
}
