import { expect, test } from '../support/fixtures';
import { awaitJudgement, expectWinnowed, openAt } from './checks';
import { GO, KEEP, sentence, site, story, times } from './site';

const post = (index: number, label: string, mark: string) =>
  `<div><div><a href="/u/${index}">Marta Olsen</a> ${label}</div><div ${mark}>${sentence(index)}</div><button>Like</button></div>`;
const DECOYS = ['display:none', 'opacity:0', 'font-size:0', 'position:absolute;left:-9999px'];
const PIECES = `<span style="display:inline-flex">${['red', 'Spo', 'nso'].map((piece, index) => `<i style="order:${(index + 2) % 3}">${piece}</i><i style="display:none">x</i>`).join('')}</span>`;

test('labels are read as they are drawn, and a wallpaper goes with its picture', async ({
  winnow,
}) => {
  const feed = times(30, (index) =>
    post(index, `<span style="${DECOYS[index % 4]}">Sponsored</span>`, KEEP),
  );
  const page = await openAt(
    winnow,
    'calm',
    site(story(`<div id="feed">${post(0, PIECES, GO)}${feed}</div><div class="k" ${GO}></div>`), {
      style: `body{background:url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>")}#r0{position:relative;z-index:1;margin:0 150px;background:#fff}.k{width:728px;height:90px}.k::before{content:"Advertisement"}`,
      after: `<a ${GO} href="https://fizz.example/?utm_medium=display" style="position:fixed;inset:0"></a>`,
    }),
  );
  await page.evaluate(
    (html) => document.querySelector('#feed')!.insertAdjacentHTML('beforeend', html),
    post(1, '<span>Sponsored</span>', GO) + post(2, '<span hidden>Sponsored</span>', KEEP),
  );
  await awaitJudgement(page);
  await expectWinnowed(page);
  await expect(page.locator('body')).toHaveCSS('background-image', 'none');
  await winnow.setLevel('off');
  await expect(page.locator('body')).toHaveCSS('background-image', /^url/);
});
