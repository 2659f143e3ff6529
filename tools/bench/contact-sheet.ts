import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { LEVELS } from '../../src/common/level';
import { buildExtension, PROJECT_ROOT } from '../browser/extension';
import { runCommand } from '../command';
import { dataFolder, loadStyled, type StyledPage } from '../data/datasets';
import { isSealed } from '../data/folds';
import { ensureChromium } from '../setup/chromium';
import { visitCleaned } from './browser';

const OUT = join(PROJECT_ROOT, 'winnow-out/sheet');
const SHOT = { x: 0, y: 0, width: 1280, height: 1800 };
const PAGES_PER_SHEET = 6;
const STYLE = `body { margin: 0; display: grid; grid-template-columns: 1fr 1fr; gap: 10px 24px; background: #333; color: #fff; font: 15px sans-serif }
  p { margin: 2px } div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 4px; align-items: start } img { width: 100% }`;

function fileName(page: StyledPage): string {
  return page.id.replace(/[^\w.-]/g, '_');
}

async function drawSheets(pages: StyledPage[]): Promise<void> {
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  const tab = await browser.newPage({ viewport: { width: 2000, height: 400 } });
  for (let first = 0; first < pages.length; first += PAGES_PER_SHEET) {
    const rows = pages
      .slice(first, first + PAGES_PER_SHEET)
      .map(fileName)
      .map(
        (name) =>
          `<section><p>${name}: Off, Calm, Focus</p><div>${LEVELS.map((level) => `<img src="${name}.${level}.jpg">`).join('')}</div></section>`,
      );
    const sheet = join(OUT, `sheet-${String(first / PAGES_PER_SHEET + 1).padStart(2, '0')}`);
    writeFileSync(`${sheet}.html`, `<!doctype html><style>${STYLE}</style>${rows.join('')}`);
    await tab.goto(pathToFileURL(`${sheet}.html`).href);
    await tab.screenshot({ path: `${sheet}.png`, fullPage: true });
  }
  await browser.close();
}

await runCommand(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { match: { type: 'string', default: '' } },
  });
  const pages = loadStyled(dataFolder(positionals[0])).filter(
    ({ id, url }) => !isSealed(url) && new RegExp(values.match).test(id),
  );
  if (pages.length === 0) throw new Error(`No page's name matches ${values.match}.`);
  mkdirSync(OUT, { recursive: true });
  const extensionDir = await buildExtension(join(OUT, 'extension'));
  for (const level of LEVELS) {
    await visitCleaned({ extensionDir, level }, pages, async ({ page }, stored, session) => {
      const name = join(OUT, `${fileName(stored)}.${level}`);
      writeFileSync(`${name}.json`, JSON.stringify(await session.report(page)));
      await page.screenshot({ path: `${name}.jpg`, fullPage: true, clip: SHOT, timeout: 90_000 });
    });
  }
  await drawSheets(pages);
  console.log(`Sheets, screenshots and reports are in ${OUT}`);
});
