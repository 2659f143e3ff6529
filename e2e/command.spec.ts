import { execFile } from 'node:child_process';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'playwright/test';
import packageJson from '../package.json' with { type: 'json' };
import { PROJECT_ROOT } from '../tools/browser/extension';
import { copyCheckout, shell, temporaryFolder } from './support/checkout-copy';

// In one worker, so that the tarball is made once.
test.describe.configure({ mode: 'default' });

let checkout: string;
let prefix: string;

/** Installs as npm would, but links the declared dependencies, which it would fetch. */
test.beforeAll(async () => {
  [checkout, prefix] = [copyCheckout(), temporaryFolder()];
  await shell('npm pack', checkout);
  await shell(`tar -xzf winnow-${packageJson.version}.tgz`, checkout);
  renameSync(join(checkout, 'package'), join(prefix, 'winnow'));
  for (const name of Object.keys(packageJson.dependencies)) {
    const link = join(prefix, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(PROJECT_ROOT, 'node_modules', name), link, 'junction');
  }
});
test.afterAll(() => {
  for (const folder of [checkout, prefix]) rmSync(folder, { recursive: true });
});

async function winnow(...args: string[]) {
  const bin = join(prefix, 'winnow', packageJson.bin.winnow);
  // As if run from another project's npm script, whose INIT_CWD is not the command's business.
  const env = { ...process.env, WINNOW_DIST: undefined, INIT_CWD: checkout };
  const cwd = test.info().outputPath();
  return (await promisify(execFile)(process.execPath, [bin, ...args], { cwd, env })).stdout;
}

function installedFiles() {
  const folder = join(prefix, 'winnow');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (path) => `${path} ${statSync(join(folder, path)).mtimeMs}`,
  );
}

test("the tarball's command cleans the demo, and writes nothing where it is installed", async () => {
  const before = installedFiles();
  expect(await winnow('--headless')).toMatch(/Ads \([^]*Consent banners \(/);
  const stats = readFileSync(test.info().outputPath('winnow-out', 'demo-stats.json'), 'utf8');
  expect(JSON.parse(stats).page.state).toBe('cleaned');
  expect(installedFiles()).toEqual(before);
});

test('it is a Node script, and its help names it', async () => {
  const script = readFileSync(join(prefix, 'winnow', packageJson.bin.winnow), 'utf8');
  expect(script).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(await winnow('--help')).toMatch(/^Usage: winnow \[options\]/);
});
