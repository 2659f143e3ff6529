// npm's `prepare` is the only script that runs both for `npm pack` and for an install from git. It
// can run before any package is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';

const {
  npm_command,
  npm_config_global,
  npm_config_install_links,
  npm_config_local_prefix = '',
} = process.env;
const isGlobal = npm_config_global === 'true';

// It also runs whenever a checkout installs its own packages, which needs no build.
const isOwnInstall =
  (npm_command === 'ci' || npm_command === 'install') &&
  !isGlobal &&
  relative(npm_config_local_prefix, '.') === '';

// npm hands its `-g` on to the install that it runs in a git clone, which it marks with this
// variable. It would report success, and leave only a link to the deleted clone.
const wouldLinkClone =
  isGlobal && '_PACOTE_NO_PREPARE_' in process.env && npm_config_install_links !== 'true';

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function node(...args) {
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}

if (wouldLinkClone) {
  console.error('To install Winnow globally from git, add --install-links to the command.');
  process.exitCode = 1;
} else if (!isOwnInstall) {
  const isBuilt =
    node('tools/setup/install-packages.js') &&
    node('--import', 'tsx', 'tools/release/build-command.ts');
  if (!isBuilt) process.exitCode = 1;
}
