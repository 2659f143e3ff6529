import { fileURLToPath } from 'node:url';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { build, type Rolldown } from 'vite';
import { expect, test } from '../support/fixtures';
import { expectWinnowed, frames, openAt, watchErrors } from './checks';
import { App, Document } from './react-app.js';
import { bare, LEVELS, sentence, STYLE } from './site';

test.describe('hydration', () => {
  let bundle: Promise<string> | undefined;
  async function bundleClient() {
    const [{ output }] = (await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        write: false,
        minify: false,
        lib: {
          entry: fileURLToPath(new URL('react-client.js', import.meta.url)),
          formats: ['iife'],
          name: 'client',
        },
      },
    })) as Rolldown.RolldownOutput[];
    return output[0].code;
  }

  const props = {
    texts: Array.from({ length: 8 }, (_, index) => `${sentence(index)} ${sentence(index + 4)}`),
    css: STYLE,
  };
  for (const whole of [false, true]) {
    for (const level of LEVELS) {
      test(`React hydrates ${whole ? 'the document' : 'a container'} (${level})`, async ({
        winnow,
      }) => {
        const html = whole
          ? `<!doctype html>${renderToString(createElement(Document, props))}`
          : bare(`<div id="r0">${renderToString(createElement(App, props))}</div>`);
        const page = await openAt(winnow, level, html);
        const errors = await watchErrors(page);
        await expectWinnowed(page);
        const heading = (await page.locator('h1').elementHandle())!;
        await page.evaluate(await (bundle ??= bundleClient()));
        await page.evaluate(`void hydrate(${whole}, ${JSON.stringify(props)})`);
        await frames(page, 5);
        await page.locator('#b1').click();
        await expect(page.locator('#b1')).toHaveText('308 miles');
        // After a mismatch React throws the server's nodes away.
        expect(await heading.evaluate((element) => element.isConnected)).toBe(true);
        await expectWinnowed(page);
        expect(errors).toEqual([]);
      });
    }
  }
});
