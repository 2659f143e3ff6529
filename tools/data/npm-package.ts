import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../browser/extension';

/** Unpacks some of a package's files once, without installing it, and returns its folder. */
export function unpack(nameAndVersion: string, paths: string[]): string {
  const cwd = join(PROJECT_ROOT, '.cache/packages', nameAndVersion.replace('/', '-'));
  const folder = join(cwd, 'package');
  if (paths.every((path) => existsSync(join(folder, path)))) return folder;
  mkdirSync(cwd, { recursive: true });
  const tarball = execFileSync('npm', ['pack', '--silent', nameAndVersion], {
    cwd,
    encoding: 'utf8',
  });
  execFileSync('tar', ['-xzf', tarball.trim(), ...paths.map((path) => `package/${path}`)], { cwd });
  return folder;
}
