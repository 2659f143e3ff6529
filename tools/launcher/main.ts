import { resolve } from 'node:path';
import { launchWithExtension } from '../browser/extension';
import { readBuiltExtension } from './built-extension';
import { startDemoServer } from './demo-server';
import { runHeadless } from './headless-run';
import { installation } from './installation';
import { HELP, parseOptions, type Options } from './options';
import { prepareOutputFolder } from './output-folder';
import { resolveTargets, type Target } from './targets';
import { reportFailure } from './terminal';
import { runInWindow } from './window-run';

const { baseDir } = installation;

function hasDisplay(): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return true;
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

async function run(targets: Target[], options: Options): Promise<void> {
  const headless = options.headless || !hasDisplay();
  if (headless && !options.headless) console.error('There is no display, so Winnow runs headless.');
  const outDir = resolve(baseDir, options.out);
  if (headless) prepareOutputFolder(outDir);

  const { WINNOW_DIST } = process.env;
  const extensionDir = WINNOW_DIST
    ? resolve(baseDir, WINNOW_DIST)
    : await installation.extensionDir();
  const session = await launchWithExtension({ extensionDir, headless });
  try {
    await session.setLevel(options.level);
    if (options.blocking) await session.startBlocking();
    if (headless)
      await runHeadless(session, targets, readBuiltExtension(extensionDir), {
        outDir,
        markdown: options.markdown,
      });
    else await runInWindow(session, targets);
  } finally {
    await session.close();
  }
}

async function runDemo(options: Options): Promise<void> {
  const demo = await startDemoServer();
  try {
    await run([{ url: demo.url, name: 'demo' }], options);
  } finally {
    demo.close();
  }
}

async function main(): Promise<void> {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) return console.log(HELP);
  if (options.targets.length === 0) return runDemo(options);
  const targets = resolveTargets(options.targets, baseDir);
  if (targets.length > 0) await run(targets, options);
}

await main().catch(reportFailure);
