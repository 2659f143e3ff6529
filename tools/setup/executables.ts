import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** What a shell could run for `command`: the file itself, or a bare name's matches on PATH. */
export function executablesFor(command: string): string[] {
  if (basename(command) !== command) return [resolve(command)].filter(isExecutable);
  const names = process.platform === 'win32' ? [command, `${command}.exe`] : [command];
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter(isExecutable);
}
