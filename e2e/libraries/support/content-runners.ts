import type { Page } from 'playwright/test';
import { waitUntilSettled } from '../../../tools/browser/extension';
import { expect } from '../../support/fixtures';
import type { Embed, Wanted } from './cases';
import { IS_CONTROL, test } from './fixtures';
import { awaitOpened, colours, isDimmed, shows } from './observe';

async function expectStays(page: Page, { ask, shown, dims = false, works }: Wanted) {
  if (!IS_CONTROL) await waitUntilSettled(page);
  await ask?.(page);
  await awaitOpened(page, shown);
  await expect.poll(() => shows(page, shown), 'it should show').toBe(true);
  const lost = page.locator(shown).locator('[data-winnow-hidden]');
  await expect(lost, 'it should be whole').toHaveCount(0);
  await expect.poll(() => isDimmed(page), 'its backdrop should be as it was').toBe(dims);
  await works(page);
}

export function testWanted(kind: 'asked' | 'own', cases: Wanted[]) {
  for (const wanted of cases) {
    test(`${kind}: ${wanted.name}`, async ({ visit }) => {
      await expectStays(await visit(wanted.setup), wanted);
    });
    if (!wanted.alsoAnswering || IS_CONTROL) continue;
    test(`answers: spares ${wanted.name}`, async ({ visit }) => {
      await expectStays(await visit(wanted.setup, { answerPrompts: true }), wanted);
    });
  }
}

async function isBlank(page: Page) {
  const box = await page.locator('#k8').boundingBox();
  return !box || (await colours(page, box)).length === 1;
}

/** Winnow draws outside the body. */
function showsNotice(page: Page) {
  return shows(page, 'html > :not(head, body)');
}

export function testEmbeds(embeds: Embed[]) {
  for (const { name, setup, prompt, placeholder } of embeds) {
    test(`embed: ${name}`, async ({ visit }) => {
      const page = await visit(setup);
      for (const part of [prompt, placeholder]) if (part) await awaitOpened(page, part);
      const hints = async () => ({
        inPlace: placeholder ? await shows(page, placeholder) : !(await isBlank(page)),
        banner: prompt !== undefined && (await shows(page, prompt)),
        notice: await showsNotice(page),
      });
      if (IS_CONTROL) {
        const expected = { inPlace: Boolean(placeholder), banner: Boolean(prompt), notice: false };
        await expect.poll(hints).toEqual(expected);
      } else {
        await expect
          .poll(async () => Object.values(await hints()), 'a hint should show')
          .toContain(true);
      }
    });
  }
}
