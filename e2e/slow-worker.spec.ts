import type { Page } from 'playwright/test';
import { waitUntilSettled } from '../tools/browser/extension';
import { append, expectGone, expectScrolls, expectShown, markup } from './support/checks';
import { expect, SITE, test, type Winnow } from './support/fixtures';
import { enterIsolatedWorld, holdReplies } from './support/isolated-world';
import {
  ad,
  articlePage,
  BAR_STYLE,
  consent,
  MODAL_STYLE,
  NEWSLETTER_TEXT,
  paragraphs,
} from './support/pages';
import { stopWorker } from './support/records';
import { visit } from './support/visits';

const COUNTER = `<p><button id="count" onclick="this.textContent = 'Counted'">Count</button></p>`;
const NOISY = articlePage({
  inside: ad('a') + COUNTER + paragraphs(1, 20) + ad('b'),
  after: consent(),
});

/** Switches cleaning on, and returns once the worker has an answer that the page has not heard. */
async function openHeld(
  winnow: Winnow,
  html: string,
  awaited: 'questions' | 'judgements',
  level: 'calm' | 'focus' = 'calm',
) {
  await winnow.setLevel('off');
  const page = await winnow.open(html, { settle: false });
  const { whenHeld, release } = await holdReplies(winnow, page, awaited);
  await winnow.setLevel(level);
  await whenHeld();
  return { page, release };
}

/** The ids of all the elements that are marked as hidden from now on, if only for a moment. */
async function watchHiding(page: Page) {
  const ids = await page.evaluateHandle(() => {
    const seen: string[] = [];
    new MutationObserver((records) =>
      seen.push(...records.map(({ target }) => (target as Element).id)),
    ).observe(document, { subtree: true, attributeFilter: ['data-winnow-hidden'] });
    return seen;
  });
  return () => ids.jsonValue();
}

test('while the worker is slow the page is whole and usable, and it is cleaned when the answer comes', async ({
  winnow,
}) => {
  const { page, release } = await openHeld(winnow, NOISY, 'questions');
  await page.locator('#count').click();
  await expect(page.locator('#count')).toHaveText('Counted');
  await expectScrolls(page);
  expect(await markup(page)).not.toContain('data-winnow');
  expect((await winnow.report(page)).state).toBe('pending');
  await release();
  await expectGone(page, '#a', '#b', '#consent');
});

test('a worker that is killed in the middle of a pass is sent the page again', async ({
  winnow,
}) => {
  const { page, release } = await openHeld(winnow, NOISY, 'questions', 'focus');
  await stopWorker(page);
  await release();
  await expectGone(page, '#a', '#b', '#consent', '#side');
});

test('late noise wakes a worker that is asleep', async ({ winnow }) => {
  const page = await winnow.open(articlePage());
  await stopWorker(page);
  await append(page, '#story', ad('late'));
  await expectGone(page, '#late');
});

for (const [level, id] of [
  ['calm', 'a'],
  ['focus', 'side'],
] as const) {
  test(`a verdict on a block that has since been given content hides nothing (${level})`, async ({
    winnow,
  }) => {
    const { page, release } = await openHeld(winnow, NOISY, 'judgements', level);
    const hidden = await watchHiding(page);
    await page.evaluate(
      ([own, html]) => {
        document.getElementById(own)!.innerHTML = html;
        // The article has moved there, so no later verdict can take it either.
        if (own === 'side') document.querySelector('main')!.replaceChildren();
      },
      [id, `<h1>The river rises again</h1>${paragraphs(9, 30)}`],
    );
    await release();
    await expectGone(page, '#consent');
    await waitUntilSettled(page);
    expect(await hidden()).not.toContain(id);
    await expectShown(page, `#${id}`);
  });
}

test('a form that the user began to fill in while the worker was judging it stays', async ({
  winnow,
}) => {
  const nag = `<div id="nag" style="${BAR_STYLE}">${NEWSLETTER_TEXT}</div>`;
  const { page, release } = await openHeld(
    winnow,
    articlePage({ inside: ad('a'), after: nag }),
    'judgements',
  );
  await page.getByLabel('Email').pressSequentially('ann');
  await release();
  await expectGone(page, '#a');
  await expectShown(page, '#nag');
});

test('a dialog that the user opened while the worker was judging stays, and an earlier banner goes', async ({
  winnow,
}) => {
  const html = articlePage({
    inside: `<p><button id="open" onclick="document.body.className = 'asked'">Write to me</button></p>`,
    after: `${consent()}<div id="dialog" style="${MODAL_STYLE}">${NEWSLETTER_TEXT}</div>`,
    style: 'body:not(.asked) #dialog{display:none}',
  });
  const { page, release } = await openHeld(winnow, html, 'questions');
  await page.locator('#open').click();
  await release();
  await expectGone(page, '#consent');
  await expectShown(page, '#dialog');
});

test('what a remembered place holds does not wait for a worker that is slow', async ({
  winnow,
}) => {
  const slot = (contents: string) => `<div class="k3x9q" id="slot">${contents}</div>`;
  await visit(winnow, 1, { inside: slot(ad('')) });
  const page = await winnow.open(articlePage(), { url: `${SITE}/2` });
  const { whenHeld } = await holdReplies(winnow, page, 'questions');
  const height = await page.evaluate(
    (html) => {
      document.querySelector('#p2')!.insertAdjacentHTML('afterend', html);
      return document.querySelector<HTMLElement>('#slot')!.offsetHeight;
    },
    slot(paragraphs(1, 40)),
  );
  expect(height).toBe(0);
  await whenHeld();
  await expectShown(page, '#p40');
});

test('a site that is Off gets no cleaner', async ({ winnow }) => {
  await winnow.setLevel('off');
  const page = await winnow.open(NOISY, { settle: false });
  const run = await enterIsolatedWorld(winnow, page);
  await winnow.session.ask(page, { type: 'refresh' });
  expect(await run('typeof winnowCleaner')).toBe('undefined');
  await winnow.setLevel('calm');
  await expectGone(page, '#a');
  expect(await run('typeof winnowCleaner')).toBe('function');
});
