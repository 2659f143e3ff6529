// Runs before any package is installed, so it is plain JavaScript on Node's own modules.
// Given a folder of the project that has its own lock file, it installs that folder's packages.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

const folder = process.argv.at(2);
const root = new URL(`../../${folder ?? '.'}/`, import.meta.url);

/** @returns {boolean} Whether Node is in the `engines` range of package.json. */
function nodeIsSupported() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function readPackages(lockFile) {
  const file = new URL(lockFile, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @returns {boolean} */
function packagesAreCurrent() {
  const installed = readPackages('node_modules/.package-lock.json');
  return Object.entries(readPackages('package-lock.json')).every(([path, wanted]) => {
    if (path === '') return true;
    // npm leaves out the optional packages of other platforms.
    if (!(path in installed)) return wanted.optional === true;
    return installed[path].version === wanted.version && existsSync(new URL(path, root));
  });
}

if (!nodeIsSupported()) {
  console.error(
    `Winnow needs Node.js 20.19+ or 22.12+, and this is ${process.versions.node}. See https://nodejs.org.`,
  );
  process.exitCode = 1;
} else if (!packagesAreCurrent()) {
  console.error('Installing packages…');
  // On Windows npm is a batch file, which only a shell can start. Under `npm install -g` or
  // `npm pack --dry-run` it would inherit that flag.
  const { status } = spawnSync(
    `npm ci --no-global --no-dry-run --include=dev --no-audit --no-fund${folder ? ' --ignore-scripts' : ''}`,
    {
      cwd: fileURLToPath(root),
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  if (status !== 0) {
    console.error('Could not install the packages: "npm ci" failed, as it says above.');
    process.exitCode = 1;
  }
}
