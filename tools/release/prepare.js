// npm's `prepare` is the only script that runs both for `npm pack` and for an install from git. It
// can run before any package is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';

const { npm_command, npm_config_global, npm_config_local_prefix = '' } = process.env;

// It also runs whenever a checkout installs its own packages, which needs no build.
const isOwnInstall =
  (npm_command === 'ci' || npm_command === 'install') &&
  npm_config_global !== 'true' &&
  relative(npm_config_local_prefix, '.') === '';

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function node(...args) {
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}

if (!isOwnInstall) {
  const isBuilt =
    node('tools/setup/install-packages.js') &&
    node('--import', 'tsx', 'tools/release/build-command.ts');
  if (!isBuilt) process.exitCode = 1;
}
