import { expectGone } from './support/checks';
import { expect, launch, test, Winnow } from './support/fixtures';
import { ad, articlePage, consent } from './support/pages';
import { recordOf, stopWorker } from './support/records';

function pageWithGeneratedIds() {
  const id = () => `slot-${Math.random().toString(36).slice(2)}`;
  return articlePage({ inside: `${ad(id())}<p>Between the two.</p>${ad(id())}`, after: consent() });
}

async function slotsOf(winnow: Winnow) {
  return (await recordOf(winnow))?.slots ?? [];
}

async function expectSeen(winnow: Winnow, times: number) {
  await expect
    .poll(async () => (await slotsOf(winnow)).map(({ seen }) => seen))
    .toEqual([times, times]);
}

test('slots keep their records across generated ids, worker restarts and browser restarts', async () => {
  const profile = test.info().outputPath('profile');
  let winnow = new Winnow(await launch(profile));
  await winnow.startServing();
  const page = await winnow.open(pageWithGeneratedIds());
  await expectSeen(winnow, 1);
  await stopWorker(page);
  await winnow.open(pageWithGeneratedIds());
  await expectSeen(winnow, 2);
  await winnow.session.close();

  winnow = new Winnow(await launch(profile));
  await winnow.startServing();
  await winnow.open(pageWithGeneratedIds());
  await expectSeen(winnow, 3);
  await winnow.session.close();
});

test('restoring a slot is use; seeing it is not', async ({ winnow }) => {
  const page = await winnow.open(pageWithGeneratedIds());
  await expectSeen(winnow, 1);
  expect((await slotsOf(winnow)).map(({ lastUsed }) => lastUsed)).toEqual([null, null]);
  const { id } = (await winnow.report(page)).blocks.find(({ category }) => category === 'ad')!;
  await winnow.session.ask(page, { type: 'set-restored', id, restored: true });
  expect((await slotsOf(winnow)).map(({ lastUsed }) => lastUsed)).toEqual([
    expect.any(Number),
    null,
  ]);
});

test("the badge shows the tab's count", async ({ winnow }) => {
  const page = await winnow.open(pageWithGeneratedIds());
  const control = await winnow.session.controlPage();
  const badge = async () =>
    control.evaluate(
      `chrome.action.getBadgeText({ tabId: ${await winnow.session.tabIdOf(page)} })`,
    );
  await expect.poll(badge).toBe('3');
  await winnow.setLevel('off');
  await expect.poll(badge).toBe('');
});

test('the shortcuts switch the site on, off and into Focus', async ({ winnow }) => {
  const page = await winnow.open(pageWithGeneratedIds());
  const tab = { id: await winnow.session.tabIdOf(page), url: page.url() };
  // Keys sent to a page never reach the browser's own shortcuts, so the event is raised in the worker.
  const press = (command: string) =>
    winnow.session.context
      .serviceWorkers()
      .at(-1)!
      .evaluate(`chrome.commands.onCommand.dispatch('${command}', ${JSON.stringify(tab)})`);
  const level = async () => (await winnow.report(page)).level;
  await press('focus-tab');
  await expectGone(page, '#side');
  await press('focus-tab');
  await expect(page.locator('#side')).toBeVisible();
  await press('toggle-focus');
  await expectGone(page, '#side');
  await press('toggle-cleaning');
  await expect.poll(level).toBe('off');
  await press('toggle-cleaning');
  await expect.poll(level).toBe('focus');
});

test('malformed messages are refused and change nothing', async ({ winnow }) => {
  const page = await winnow.open(articlePage());
  const control = await winnow.session.controlPage();
  for (const message of [
    {
      type: 'change-settings',
      isPrivate: false,
      change: { kind: 'set', values: { level: 'loud' } },
    },
    {
      type: 'change-settings',
      isPrivate: false,
      change: { kind: 'allowance', site: 'a', allowance: -1 },
    },
    { type: 'read-site' },
    'hello',
  ]) {
    expect(
      await control.evaluate(`chrome.runtime.sendMessage(${JSON.stringify(message)})`),
    ).toMatchObject({ ok: false });
  }
  await expect(winnow.session.ask(page, { type: 'set-restored' } as never)).rejects.toThrow(
    'not a request',
  );
  expect(await winnow.storage()).toEqual({});
});
