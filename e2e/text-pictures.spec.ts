import { expectGone, expectShown } from './support/checks';
import { expect, SITE, test } from './support/fixtures';
import { articlePage } from './support/pages';
import { articleBesideScan, expectTally, scannedArticle, servePicture } from './support/pictures';

const CDN = 'https://files.example';

test.beforeEach(({ winnow }) => winnow.setLevel('focus'));

test('a picture of text is the content, the page is cleaned around it, and it is requested once', async ({
  winnow,
}) => {
  await servePicture(winnow, `${SITE}/scan`, { kind: 'scan', type: 'image/jpeg' });
  const requests: string[] = [];
  const note = (request: { url(): string }) => requests.push(request.url());
  winnow.session.context.on('request', note);
  const page = await winnow.open(scannedArticle('<img src="/scan">'));
  await expectGone(page, '#menu', '#side', '#bottom');
  await expectShown(page, 'h1', '#sheet img');
  winnow.session.context.off('request', note);
  expect(requests.filter((url) => url.endsWith('/scan'))).toHaveLength(1);
  await expect((await winnow.popup(page)).getByText('1 picture of text is kept')).toBeVisible();
});

test('a picture of text stays where another picture goes', async ({ winnow }) => {
  await servePicture(winnow, `${SITE}/scan`, { kind: 'scan' });
  await servePicture(winnow, `${SITE}/photo`, { kind: 'banner' });
  await expectGone(await winnow.open(articleBesideScan('<img src="/photo">')), '#sheet img');
  const page = await winnow.open(articleBesideScan('<img src="/scan">'));
  await expectTally(winnow, page).toEqual({ text: 1, fromScreen: 0, unread: 0, failed: 0 });
  await expectShown(page, '#sheet img', '#p0', '#p29');
});

test('a picture of text from another origin stays unread, until the screen shows it', async ({
  winnow,
}) => {
  await servePicture(winnow, `${CDN}/scan`, { kind: 'scan' });
  const page = await winnow.open(articleBesideScan(`<img src="${CDN}/scan">`));
  await expectTally(winnow, page).toEqual({ text: 0, fromScreen: 0, unread: 1, failed: 0 });
  await expectShown(page, '#sheet img');
  await expect(
    (await winnow.popup(page)).getByText('1 picture stays unread, and is kept'),
  ).toBeVisible();
  await page.bringToFront();
  await page.locator('#sheet img').scrollIntoViewIfNeeded();
  await expectTally(winnow, page).toEqual({ text: 1, fromScreen: 1, unread: 0, failed: 0 });
});

test('a picture of text stays while a lazy loader still shows its placeholder', async ({
  winnow,
}) => {
  await servePicture(winnow, `${SITE}/scan`, { kind: 'scan' });
  await servePicture(winnow, `${SITE}/dot`, { kind: 'plain', scale: 0.01 });
  const page = await winnow.open(
    articleBesideScan('<img src="/dot" style="width:700px;height:900px">'),
  );
  await expectTally(winnow, page).toMatchObject({ text: 0 });
  await page.locator('#sheet img').evaluate((picture: HTMLImageElement) => (picture.src = '/scan'));
  await expectTally(winnow, page).toMatchObject({ text: 1 });
  await expectShown(page, '#sheet img');
});

test('a picture of text is not sought where it would change nothing, or in Calm', async ({
  winnow,
}) => {
  await servePicture(winnow, `${SITE}/scan`, { kind: 'scan' });
  const article = await winnow.open(
    articlePage({ inside: '<img src="/scan" width="350" height="450">' }),
  );
  expect((await winnow.report(article)).pictures).toBeNull();
  await winnow.setLevel('calm');
  expect(
    (await winnow.report(await winnow.open(scannedArticle('<img src="/scan">')))).pictures,
  ).toBeNull();
});
