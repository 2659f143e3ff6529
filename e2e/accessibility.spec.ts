import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright/test';
import storedPictures from '../src/engine/testing/pictures-v1.json' with { type: 'json' };
import { expect, test, type Winnow } from './support/fixtures';
import { expectFound, openEmptyLibrary, titles } from './support/library';
import { ad, articlePage, consent, paragraphs } from './support/pages';
import { store } from './support/records';
import { openDashboard } from './support/tools';

async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${colorScheme} ${id} ${html}`),
      ),
    ).toEqual([]);
  }
}

/** A page with something for every list and chart. */
async function openBusyPage(winnow: Winnow) {
  await store(winnow, {
    settings: {
      level: 'focus',
      history: true,
      sites: { 'news.example': { allowance: 1, categories: { footer: false } } },
    },
  });
  const page = await winnow.open(
    articlePage({ inside: ad('a') + paragraphs(1, 20) + ad('b'), after: consent() }),
  );
  const { blocks } = await winnow.report(page);
  await winnow.session.ask(page, {
    type: 'set-restored',
    id: blocks.find(({ category, restored }) => category === 'ad' && !restored)!.id,
    restored: true,
  });
  await winnow.session.ask(page, {
    type: 'keep',
    id: blocks.find(({ category }) => category === 'sidebar')!.id,
  });
  await winnow.session.ask(page, { type: 'compare' });
  return page;
}

test('axe finds no violation in the popup', async ({ winnow }) => {
  const popup = await winnow.popup(await openBusyPage(winnow));
  for (const name of ['Removed', 'Ad slots', 'Cost', 'Export']) {
    await popup.getByRole('tab', { name }).click();
    await expectAccessible(popup);
  }
  await popup.getByRole('switch').click();
  await expect(popup.getByText('Winnow is off here')).toBeVisible();
  await expectAccessible(popup);
});

test('axe finds no violation in the dashboard', async ({ winnow }) => {
  await openBusyPage(winnow);
  await store(winnow, { pictures: storedPictures });
  const landmarks = {
    settings: '.checkbox',
    sites: '.rule-list li',
    slots: 'tbody tr',
    pictures: '.rule-list li',
    history: '.charts',
    section: 'input',
    welcome: 'kbd',
  };
  for (const [view, selector] of Object.entries(landmarks)) {
    const dashboard = await openDashboard(winnow, view);
    if (view === 'sites') await dashboard.locator('summary').click();
    await expect(dashboard.locator(selector).first()).toBeVisible();
    await expectAccessible(dashboard);
  }
});

test('axe finds no violation in the library', async ({ winnow }) => {
  const library = await openEmptyLibrary(winnow);
  await winnow.session.save(await winnow.open(articlePage()));
  await expectFound(library, 'ferry', ['The river rises again - The Estuary']);
  await expectAccessible(library);
  await titles(library).click();
  await expect(library.getByText('Farmers who had seen').first()).toBeVisible();
  await expectAccessible(library);
});
