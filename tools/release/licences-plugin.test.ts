import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crx } from '@crxjs/vite-plugin';
import { build, type Plugin } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { classicWorker } from './classic-worker';
import { licences } from './licences-plugin';

// crxjs prints its progress whatever the log level.
for (const method of ['log', 'warn'] as const) vi.spyOn(console, method).mockReturnValue();

function dependency(name: string, code: string, parent = '') {
  const folder = `${parent}node_modules/${name}`;
  return {
    [`${folder}/package.json`]: JSON.stringify({
      name,
      version: '1.2.3',
      license: 'MIT',
      type: 'module',
    }),
    [`${folder}/index.js`]: `${code}; console.log('${name}');`,
    [`${folder}/LICENSE.md`]: `The terms of ${name}.`,
  };
}

async function noticesOfBuild(files: Record<string, string>, ...others: Plugin[]) {
  const root = mkdtempSync(join(tmpdir(), 'winnow-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({
    LICENSE: 'Ours.',
    'TRAINING-DATA.txt': 'Credits.',
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const manifest = {
    manifest_version: 3,
    name: 'Test',
    version: '1',
    content_scripts: [{ matches: ['<all_urls>'], js: ['content.js'] }],
  };
  const plugins = [
    crx({ manifest, contentScripts: { standaloneFiles: ['content.js'] } }),
    classicWorker('worker.js'),
    licences(),
    ...others,
  ];
  await build({ root, configFile: false, logLevel: 'silent', plugins });
  return readFileSync(join(root, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
}

test('finds the packages of the worker and of a standalone script, and no others', async () => {
  const notices = await noticesOfBuild({
    'worker.js': "import 'in-worker';",
    'content.js': "import '@scope/standalone';",
    ...dependency('in-worker', ''),
    ...dependency('@scope/standalone', "import 'nested'"),
    ...dependency('nested', '', 'node_modules/@scope/standalone/'),
    ...dependency('unused', ''),
  });
  expect(notices.match(/(?<=The terms of ).*(?=\.)/g)).toEqual([
    '@scope/standalone',
    'nested',
    'in-worker',
  ]);
  expect(notices).toContain('Credits.');
}, 30_000);

test('refuses to ship a package without its licence', async () => {
  const files = dependency('bare', '');
  delete files['node_modules/bare/LICENSE.md'];
  await expect(
    noticesOfBuild({ 'worker.js': "import 'bare';", 'content.js': 'console.log(1);', ...files }),
  ).rejects.toThrow('bare is bundled, but has no licence file');
}, 30_000);

test('refuses a script whose sources are unknown', async () => {
  const opaque: Plugin = {
    name: 'opaque',
    buildStart() {
      this.emitFile({ type: 'asset', fileName: 'extra.js', source: 'console.log(1);' });
    },
  };
  const files = { 'worker.js': 'console.log(1);', 'content.js': 'console.log(1);' };
  await expect(noticesOfBuild(files, opaque)).rejects.toThrow('Emit extra.js.map too');
}, 30_000);
