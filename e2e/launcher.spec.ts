import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'playwright/test';
import { PROJECT_ROOT } from '../tools/browser/extension';
import { startDemoServer } from '../tools/launcher/demo-server';

const PAGE = `<!doctype html><title>Tide tables</title><h1>Tide tables</h1>
  <p>${'High water is at noon, and the ferry leaves an hour before it. '.repeat(12)}</p>
  <div class="ad-slot" style="width: 300px; height: 250px">Advertisement</div>`;

function inFolder(...path: string[]) {
  return test.info().outputPath(...path);
}

function readStats(...path: string[]) {
  return JSON.parse(readFileSync(inFolder(...path), 'utf8'));
}

/** Runs the launcher as `npm start` does, typed in the test's own folder. */
async function launcher(args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(
    process.execPath,
    ['--import', 'tsx', 'tools/launcher/main.ts', '--headless', ...args],
    {
      cwd: PROJECT_ROOT,
      env: {
        ...process.env,
        INIT_CWD: inFolder(),
        // A build would empty the folder that the other tests have loaded.
        WINNOW_DIST: resolve(process.env.WINNOW_DIST ?? join(PROJECT_ROOT, 'dist/chrome')),
        ...env,
      },
    },
  );
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return {
    code,
    stdout,
    errors: stderr.split('\n').filter((line) => line.startsWith('winnow:')),
    stderr,
  };
}

test('cleans the demo, prints the result and writes four files', async () => {
  const { code, stdout, stderr } = await launcher([]);
  expect(code, stderr).toBe(0);
  for (const words of [
    'Ads (',
    'Consent banners (',
    'Labelled “Advertisement”',
    'What the noise took',
    'What cleaning took',
  ]) {
    expect(stdout).toContain(words);
  }
  expect(stdout).not.toMatch(/saved|reason_/i);

  const read = (ending: string) => readFileSync(inFolder('winnow-out', `demo-${ending}`));
  expect(readStats('winnow-out', 'demo-stats.json').page).toMatchObject({
    level: 'calm',
    state: 'cleaned',
  });
  expect(read('stats.csv').toString()).toContain('consent');
  const heightOf = (png: Buffer) => png.readUInt32BE(20);
  expect(heightOf(read('after.png'))).toBeLessThan(heightOf(read('before.png')));
});

test('writes the cleaned page as Markdown when asked', async () => {
  mkdirSync(inFolder(), { recursive: true });
  // Undeclared UTF-8, whose first such character comes too late for the browser's guess.
  writeFileSync(inFolder('tides.html'), `${PAGE}<!--${' '.repeat(2_000_000)}--><p>Café</p>`);
  const { code, stderr } = await launcher(['--markdown', '--blocking', 'tides.html']);
  expect(code, stderr).toBe(0);
  expect(readFileSync(inFolder('winnow-out', 'tides-page.md'), 'utf8')).toMatch(
    /^# Tide tables\n\nHigh water[^\n]+before it\.\n\nCafé\n$/,
  );
});

test('cleans files of one name, and outlives the bad targets between them', async () => {
  const [demo, stopped] = [await startDemoServer(), await startDemoServer()];
  stopped.close();
  mkdirSync(inFolder('old'));
  writeFileSync(inFolder('my page.html'), PAGE);
  writeFileSync(inFolder('old', 'my page.html'), PAGE);
  const targets = [
    'my page.html',
    'missing.html',
    stopped.url,
    `${demo.url}gone`,
    `${demo.url}art/icon.svg`,
    'old/my page.html',
  ];
  const { code, errors } = await launcher(['--level', 'focus', '--out', 'my out', ...targets]);
  demo.close();

  expect(code).toBe(1);
  expect(errors).toEqual([
    `winnow: No such file: ${inFolder('missing.html')}`,
    `winnow: Cannot open ${stopped.url}: the connection was refused.`,
    `winnow: Cannot open ${demo.url}gone: the server answered HTTP 404.`,
    `winnow: Cannot clean ${demo.url}art/icon.svg: it is not an HTML page.`,
  ]);
  expect(readdirSync(inFolder('my out'))).toHaveLength(8);
  for (const name of ['my-page', 'my-page-2']) {
    expect(readStats('my out', `${name}-stats.json`)).toMatchObject({
      page: { level: 'focus' },
      blocks: [{ category: 'ad' }],
    });
  }
});

test('removes nothing at level off', async () => {
  writeFileSync(inFolder('page.html'), PAGE);
  const { code, stdout, stderr } = await launcher(['--level', 'off', 'page.html']);
  expect(code, stderr).toBe(0);
  expect(stdout).toContain('Nothing was removed.');
  expect(readStats('winnow-out', 'page-stats.json')).toMatchObject({ blocks: [], noise: null });
});

test('prints its help', async () => {
  const { code, stdout } = await launcher(['--help']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/--headless[^]*--level[^]*--out/);
});

for (const [problem, args, env, message] of [
  ['a bad flag', ['--loud'], {}, 'Unknown option --loud'],
  ['a folder', ['.'], {}, 'is a folder'],
  ['an unwritable --out', ['--out', 'file/out'], {}, 'Cannot write to the folder'],
  ['a missing browser', [], { WINNOW_BROWSER: 'no-such-browser' }, 'not an executable'],
  ['a missing build', [], { WINNOW_DIST: '.' }, 'not a built extension'],
] as const) {
  test(`explains ${problem} in one line`, async () => {
    writeFileSync(inFolder('file'), '');
    const { code, stderr, errors } = await launcher([...args], env);
    expect(code).toBe(1);
    expect(errors).toEqual([expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
}
