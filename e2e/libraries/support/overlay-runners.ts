import type { Page } from 'playwright/test';
import { awaitJudgement } from '../../hard-cases/checks';
import { press } from '../../hard-cases/usable';
import { expect } from '../../support/fixtures';
import { clickEach } from './actions';
import type { Manager, Nag, Overlay } from './cases';
import { IS_CONTROL, test } from './fixtures';
import { awaitOpened, covers, isDimmed, notes, shows, stored } from './observe';
import { expectUsable } from './usable';

const ANSWERING = { answerPrompts: true };

async function expectGone(page: Page, { prompt }: Overlay) {
  await expect.poll(() => shows(page, prompt), 'the overlay should go').toBe(false);
  await expectUsable(page);
  expect(await shows(page, prompt), 'the overlay should stay away').toBe(false);
}

/** It goes, and comes back once the user's input has shown that it holds the page. */
async function expectBack(page: Page, { prompt, holds }: Overlay) {
  await expect.poll(() => shows(page, prompt), 'the overlay should go').toBe(false);
  await page.mouse.move(640, 400);
  if (holds === 'clicks') await press(page, '#k4');
  await expect
    .poll(async () => {
      if (holds === 'scrolling') await page.mouse.wheel(0, 120);
      return shows(page, prompt);
    }, 'the overlay should come back')
    .toBe(true);
  expect(await notes(page), 'no input should be replayed').toEqual([]);
}

async function expectInTheWay(page: Page, { prompt, blocks }: Overlay) {
  await awaitOpened(page, prompt);
  expect(await shows(page, prompt), 'the overlay should show').toBe(true);
  const isBlocked = (await covers(page)).length > 10 || (await isDimmed(page));
  expect(isBlocked, 'the overlay should block the page as its case says').toBe(blocks);
}

async function answerIn(page: Page, { read }: Manager) {
  return read(await stored(page));
}

function controlManager(manager: Manager) {
  for (const [answer, buttons] of [
    ['accepted', manager.accept],
    ['refused', manager.refuse],
  ] as const) {
    if (!buttons) continue;
    test(`control: ${manager.name}, ${answer}`, async ({ visit }) => {
      const page = await visit(manager.setup);
      await expectInTheWay(page, manager);
      expect(await answerIn(page, manager)).toBe('unanswered');
      await clickEach(page, buttons);
      await expect.poll(() => answerIn(page, manager)).toBe(answer);
      await expectGone(page, manager);
    });
  }
}

function testManager(manager: Manager) {
  const { name, setup, prompt, refuse } = manager;
  test(`goes: ${name}`, async ({ visit }) => {
    const page = await visit(setup);
    await awaitOpened(page, prompt);
    await (manager.holds ? expectBack : expectGone)(page, manager);
    expect(await answerIn(page, manager)).toBe('unanswered');
  });

  test(`answers: ${name}`, async ({ visit }) => {
    const page = await visit(setup, ANSWERING);
    if (refuse) {
      await expect.poll(() => answerIn(page, manager)).not.toBe('unanswered');
      expect(await answerIn(page, manager), 'the first answer').toBe('refused');
    } else {
      await awaitOpened(page, prompt);
    }
    await expectGone(page, manager);
    await awaitJudgement(page);
    expect(await answerIn(page, manager)).toBe(refuse ? 'refused' : 'unanswered');
  });
}

function controlNag(nag: Nag) {
  test(`control: ${nag.name}, closed`, async ({ visit }) => {
    const page = await visit(nag.setup);
    await expectInTheWay(page, nag);
    await page.click(nag.close);
    await expect.poll(() => notes(page)).toEqual(['closed']);
    await expectGone(page, nag);
  });

  test(`control: ${nag.name}, subscribed`, async ({ visit }) => {
    const page = await visit(nag.setup);
    await expectInTheWay(page, nag);
    await page.click(nag.subscribe);
    await expect.poll(() => notes(page)).toContain('subscribed');
  });
}

function testNag(nag: Nag) {
  test(`goes: ${nag.name}`, async ({ visit }) => {
    const page = await visit(nag.setup);
    await awaitOpened(page, nag.prompt);
    expect(await notes(page), 'nothing should be pressed').toEqual([]);
    await (nag.holds ? expectBack : expectGone)(page, nag);
    expect(await notes(page)).not.toContain('subscribed');
  });

  test(`answers: ${nag.name}`, async ({ visit }) => {
    const page = await visit(nag.setup, ANSWERING);
    await expect.poll(() => notes(page)).toEqual(['closed']);
    await expectGone(page, nag);
    expect(await notes(page)).not.toContain('subscribed');
  });
}

export function testManagers(managers: Manager[]) {
  managers.forEach(IS_CONTROL ? controlManager : testManager);
}

export function testNags(nags: Nag[]) {
  nags.forEach(IS_CONTROL ? controlNag : testNag);
}
