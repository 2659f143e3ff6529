import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export function runInstaller(browser: string, command: string, args: string[]): void {
  console.error(`No ${browser} found. Running: ${command} ${args.join(' ')}`);
  spawnSync(command, args, {
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Returns whether it tried, which it does only for root on Debian and its relatives. */
export function tryApt(browser: string, debianPackage: string): boolean {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  runInstaller(browser, 'apt-get', ['update', '-qq']);
  runInstaller(browser, 'apt-get', [
    'install',
    '-y',
    '-qq',
    '--no-install-recommends',
    debianPackage,
  ]);
  return true;
}
