import { markup } from '../support/checks';
import { expect, test } from '../support/fixtures';
import { expectWinnowed, openAt } from './checks';
import { bare, frame, KEEP, picture, times, list } from './site';

test.describe('web app', () => {
  const buttons = (...labels: string[]) =>
    labels.map((label) => `<button>${label}</button>`).join('');
  const style = 'html,body{height:100%;overflow:hidden}';
  const apps = {
    'a mail client': bare(
      `<div style="position:fixed;inset:0;display:grid;grid-template:48px 1fr/200px 1fr" ${KEEP}><div style="grid-column:1/3"><input type="search" placeholder="Search mail">${buttons('Archive', 'Delete', 'Share', 'Notifications')}</div>${list('Inbox', 'Promotions', 'Social', 'Newsletters')}
       <div style="overflow:auto">${times(30, (index) => `<div><input type="checkbox"> <b>Sender ${index}</b> ${['Subscribe to our newsletter and save 20%', 'We have updated our cookie policy', 'Advertisement', 'Lunch?'][index % 4]}</div>`)}</div></div>
       <div style="position:fixed;right:16px;bottom:0;width:380px;height:340px;background:#fff;z-index:99" ${KEEP}>New message ${buttons('×')}<input type="email" placeholder="To"><div contenteditable>Hello,</div>${buttons('Send')}</div>`,
      { title: 'Inbox', style },
    ),
    'a document editor': bare(
      `<div style="position:fixed;inset:0 0 auto;height:48px;z-index:10" ${KEEP}>${buttons('File', 'Edit', 'B', 'I', 'Share', 'Chat')}</div>
       <div style="position:fixed;inset:48px 300px 28px 0;overflow:auto" ${KEEP}><div contenteditable><h1>Draft banner</h1><div><p>We use cookies. Accept all?</p></div><div><p>Advertisement</p>${picture(300, 250)}</div></div></div>
       <div style="position:fixed;right:0;top:48px;width:300px;height:250px" ${KEEP}>${frame('https://addons.quill.example/spell', 300, 250, 'title="Spelling"')}</div>
       <div style="position:fixed;inset:auto 0 0;height:28px" ${KEEP}>All changes saved ${buttons('Undo')}</div><button style="position:fixed;right:24px;bottom:48px;width:56px;height:56px;border-radius:50%;z-index:20" aria-label="New page" ${KEEP}>+</button>`,
      { title: 'Draft banner', style },
    ),
  };
  for (const [name, html] of Object.entries(apps)) {
    test(`${name} is untouched by Calm`, async ({ winnow }) => {
      const page = await openAt(winnow, 'off', html);
      const original = await markup(page);
      await winnow.setLevel('calm');
      await expect.poll(async () => (await winnow.report(page)).state).toBe('cleaned');
      await expectWinnowed(page);
      expect(await markup(page)).toBe(original);
    });
  }
});
