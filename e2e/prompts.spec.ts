import type { Page } from 'playwright/test';
import { waitUntilSettled } from '../tools/browser/extension';
import { awaitJudgement } from './hard-cases/checks';
import { BAR, BOX, NEWSLETTER } from './hard-cases/site';
import { article } from './hard-cases/usable';
import { expect, SITE, test, type Winnow } from './support/fixtures';

test.use({ isolatesSites: true });

const TEXT = '<p>We and our partners use cookies to analyse traffic and personalise ads.</p>';
const buttons = (...labels: string[]) =>
  labels.map((label) => `<button>${label}</button>`).join(' ');
/** Notes each press, and takes the prompt away as a manager would. */
const ANSWERS = `window.pressed = [];
  function listen(root, prompt) {
    root.addEventListener('click', (event) => {
      const control = event.composedPath().find((node) => node.matches?.('button, a'));
      if (!control) return;
      pressed.push(control.textContent);
      if (!control.dataset.stays) prompt.remove();
    });
  }`;

function prompted(inside: string, script = 'listen(d1, d1)', style = BAR) {
  return article({
    after: `<div id="d1" style="${style}">${inside}</div>`,
    script: `${ANSWERS};${script}`,
  });
}

async function outcomes(winnow: Winnow, page: Page) {
  return (await winnow.report(page)).prompts.map(({ outcome }) => outcome);
}

const pressed = (page: Page) => page.evaluate<string[]>('pressed');

test.beforeEach(({ winnow }) => winnow.setSettings({ answerPrompts: true }));

test('consent is refused once, and the popup says that this cannot be undone', async ({
  winnow,
}) => {
  const page = await winnow.open(prompted(TEXT + buttons('Accept all', 'Necessary only')));
  await expect.poll(() => outcomes(winnow, page)).toEqual(['refused']);
  expect(await pressed(page)).toEqual(['Necessary only']);
  const popup = await winnow.popup(page);
  await expect(popup.getByText(/Consent refused.*cannot undo/)).toBeVisible();
});

test('with the setting off a prompt is only hidden, until it is switched on', async ({
  winnow,
}) => {
  await winnow.setSettings({});
  const page = await winnow.open(prompted(TEXT + buttons('Accept all', 'Reject all')));
  await awaitJudgement(page);
  expect(await outcomes(winnow, page)).toEqual(['hidden']);
  expect(await pressed(page)).toEqual([]);
  const dashboard = await winnow.newPage();
  await dashboard.goto(
    `chrome-extension://${winnow.session.extensionId}/src/dashboard/index.html#welcome`,
  );
  await dashboard.getByLabel('Refuse consent and close nags for me').check();
  await page.bringToFront();
  await expect.poll(() => pressed(page)).toEqual(['Reject all']);
});

const SWITCHES = `<label><input type="checkbox" checked disabled> Necessary</label><label><input id="c1" type="checkbox" checked> Statistics</label>`;

test('switches are turned off before the choices are saved', async ({ winnow }) => {
  const layer = `${SWITCHES}<button onclick="window.saved = c1.checked">Save my choices</button>`;
  const page = await winnow.open(
    prompted(
      `${TEXT}<button>Accept all</button><button data-stays="1" onclick="d2.hidden = false">Manage options</button><div id="d2" hidden>${layer}</div>`,
    ),
  );
  await expect.poll(() => outcomes(winnow, page)).toEqual(['refused']);
  expect(await page.evaluate('saved')).toBe(false);
});

test('a refusal at the foot of a dialog that scrolls is pressed', async ({ winnow }) => {
  const inside = `${TEXT}<div style="height:2000px"></div>${buttons('Accept all', 'Reject all')}`;
  const page = await winnow.open(
    prompted(inside, undefined, `${BOX};max-height:50vh;overflow:auto`),
  );
  await expect.poll(() => outcomes(winnow, page)).toEqual(['refused']);
});

test('a refusal is taken back when the manager asks whether it is meant', async ({ winnow }) => {
  const page = await winnow.open(prompted(TEXT + buttons('Accept all', 'Reject all')));
  await expect.poll(() => outcomes(winnow, page)).toEqual(['refused']);
  const question = `<div style="${BOX}"><p>Really go on without cookies?</p>${buttons('Go on', 'Back')}</div>`;
  await page.evaluate(`document.body.insertAdjacentHTML('beforeend', '${question}')`);
  await expect.poll(() => outcomes(winnow, page)).not.toContain('refused');
});

test('choices that are not understood are hidden, and left as they are', async ({ winnow }) => {
  const choices = `<div id="d2" style="${BOX}">${SWITCHES}<label><input type="checkbox"> Fewer ads</label>${buttons('Save', 'Close')}</div>`;
  const page = await winnow.open(
    prompted(
      TEXT + buttons('Accept all', 'Manage options'),
      `listen(d1, d1); d1.onclick = () => { document.body.insertAdjacentHTML('beforeend', '${choices}'); listen(d2, d2) }`,
    ),
  );
  await expect(page.locator('#d2')).toBeAttached();
  await expect(page.locator('#d2')).toBeHidden();
  await expect(page.locator('#c1')).toBeChecked();
  expect(await pressed(page)).toEqual(['Manage options']);
  await expect.poll(() => outcomes(winnow, page)).toEqual(['hidden']);
});

for (const [name, inside] of Object.entries({
  'can only be accepted': buttons('Got it', '×'),
  'asks for pay to refuse': buttons('Accept all', 'Reject and subscribe'),
  'asks whether to opt out': `<p>Do you want to opt out?</p>${buttons('Yes', 'No')}`,
  'sends away those who refuse': `<p>If you disagree, please leave this site.</p>${buttons('Agree', 'Decline')}`,
  'draws its second tab only when it is opened': `<button role="tab" aria-selected="true">Purposes</button><button role="tab">Partners</button>${SWITCHES}${buttons('Save my choices')}`,
  'has a switch that will not turn off': `${SWITCHES.replace('id="c1"', 'onclick="return false"')}${buttons('Save my choices')}`,
})) {
  test(`a prompt that ${name} is hidden, and not answered`, async ({ winnow }) => {
    const page = await winnow.open(prompted(TEXT + inside));
    await expect(page.locator('#d1')).toBeHidden();
    expect(await pressed(page)).toEqual([]);
    expect(await outcomes(winnow, page)).toEqual(['hidden']);
  });
}

test('a refusal that is a link does not leave the page, and does not count', async ({ winnow }) => {
  const page = await winnow.open(
    prompted(`${TEXT}<a href="/plans">Reject all</a>${buttons('Accept')}`, ''),
  );
  await expect(page.locator('#d1')).toBeHidden();
  expect(page.url()).toBe(`${SITE}/story`);
  expect(await outcomes(winnow, page)).toEqual(['hidden']);
});

test('a refusal whose script goes elsewhere does not leave the page', async ({ winnow }) => {
  const page = await winnow.open(
    prompted(
      TEXT + buttons('Accept', 'Reject'),
      `d1.onclick = () => { pressed.push('once'); location.href = '/plans' }`,
    ),
  );
  await expect(page.locator('#d1')).toBeHidden();
  expect(await pressed(page)).toContain('once');
  expect(page.url()).toBe(`${SITE}/story`);
});

test('it answers through the slots of a dialog component', async ({ winnow }) => {
  const page = await winnow.open(
    article({
      after: `<x-q7 id="d1">${TEXT}${buttons('Accept', 'Reject')}</x-q7>`,
      script: `${ANSWERS}; d1.attachShadow({ mode: 'open' }).innerHTML = '<div style="${BOX}"><slot></slot></div>'; listen(d1, d1)`,
    }),
  );
  await expect.poll(() => pressed(page)).toEqual(['Reject']);
});

test('a manager that reloads and asks again is not answered again', async ({ winnow }) => {
  const page = await winnow.open(
    prompted(
      TEXT + buttons('Accept', 'Reject'),
      `d1.onclick = () => { sessionStorage.presses = Number(sessionStorage.presses ?? 0) + 1; location.reload() };
       if (sessionStorage.presses) document.title = 'Again'`,
    ),
    { settle: false },
  );
  await expect(page).toHaveTitle('Again');
  await expect(page.locator('#d1')).toBeHidden();
  expect(await page.evaluate('sessionStorage.presses')).toBe('1');
});

test('a refusal that reloads the page is reported after the reload', async ({ winnow }) => {
  const page = await winnow.open(
    prompted(
      TEXT + buttons('Accept', 'Reject'),
      `d1.onclick = ({ target }) => { sessionStorage.answer = target.textContent; location.reload() };
       if (sessionStorage.answer) { d1.remove(); document.title = 'Again' }`,
    ),
    { settle: false },
  );
  await expect(page).toHaveTitle('Again');
  await waitUntilSettled(page);
  await expect.poll(() => outcomes(winnow, page)).toEqual(['refused']);
  const stored = await page.evaluate<Record<string, string>>(
    '({ ...sessionStorage, ...localStorage })',
  );
  delete stored['winnow:site-token'];
  expect(stored).toEqual({ answer: 'Reject' });
});

test('Off calls off an answer that is under way', async ({ winnow }) => {
  // The choices come only once the test has switched Winnow off.
  const page = await winnow.open(
    prompted(
      `${TEXT}<button data-stays="1">Manage options</button><div id="d2" hidden>${SWITCHES}${buttons('Save')}</div>`,
    ),
  );
  await expect.poll(() => pressed(page)).toEqual(['Manage options']);
  await winnow.setSettings({ answerPrompts: true, level: 'off' });
  await expect(page.locator('#d1')).not.toHaveAttribute('data-winnow-hidden');
  await page.evaluate('d2.hidden = false; new Promise((resolve) => setTimeout(resolve, 700))');
  await expect(page.locator('#c1')).toBeChecked();
  expect(await pressed(page)).toEqual(['Manage options']);
});

test('"Do not sell" is opened, ticked and saved', async ({ winnow }) => {
  const label = 'Do not sell or share my personal information';
  const page = await winnow.open(
    prompted(
      `<div id="d2">${TEXT}<button onclick="d2.hidden = true; d3.hidden = false">${label}</button>${buttons('OK')}</div>
       <div id="d3" hidden><p>Tick the box to opt out.</p><label><input type="checkbox" id="c1"> ${label}</label>
       ${buttons('Cancel')}<button onclick="window.saved = c1.checked; d1.remove()">Save</button></div>`,
      '',
    ),
  );
  await expect.poll(() => outcomes(winnow, page)).toEqual(['refused']);
  expect(await page.evaluate('saved')).toBe(true);
});

test('a banner that only leads to a dialog is not reported as refused, and Off leaves nothing', async ({
  winnow,
}) => {
  const url = 'https://cdn.q7tag.example/choices';
  winnow.serve(url, TEXT + buttons('Agree and proceed'));
  const dialog = `<iframe id="d2" src="${url}" title="Cookie consent manager" style="${BOX};height:300px"></iframe>`;
  const page = await winnow.open(
    prompted(
      `<div id="truste-consent-track">${TEXT}<button id="truste-show-consent">Cookie preferences</button></div>`,
      `d1.onclick = () => { d1.remove(); document.body.insertAdjacentHTML('beforeend', '${dialog}') }`,
    ),
  );
  const head = await page.innerHTML('head');
  await expect(page.locator('#d2')).toBeAttached();
  await expect.poll(() => outcomes(winnow, page)).toEqual(['hidden']);
  await winnow.setLevel('off');
  await expect(page.locator('#d2')).toBeVisible();
  expect(await page.innerHTML('head')).toBe(head);
});

test('it answers in a closed shadow root', async ({ winnow }) => {
  const inside = JSON.stringify(TEXT + buttons('Alle akzeptieren', 'Ablehnen'));
  const page = await winnow.open(
    prompted(
      '<x-q7 id="h1"></x-q7>',
      `const root = h1.attachShadow({ mode: 'closed' }); root.innerHTML = ${inside}; listen(root, d1)`,
    ),
  );
  await expect.poll(() => outcomes(winnow, page)).toEqual(['refused']);
  expect(await pressed(page)).toEqual(['Ablehnen']);
});

test("it answers in another origin's frame", async ({ winnow }) => {
  const url = 'https://cdn.q7tag.example/m';
  winnow.serve(
    url,
    `${TEXT}${buttons('Accept all', 'Reject all')}<script>onclick = ({ target }) => parent.postMessage(target.textContent, '*')</script>`,
  );
  const page = await winnow.open(
    prompted(
      `<iframe src="${url}" title="Consent" style="width:100%;height:140px;border:0"></iframe>`,
      'onmessage = ({ data }) => { pressed.push(data); d1.remove() }',
    ),
  );
  await expect.poll(() => outcomes(winnow, page)).toEqual(['refused']);
  expect(await pressed(page)).toEqual(['Reject all']);
});

test('a nag in a native modal is closed by its own button', async ({ winnow }) => {
  const page = await winnow.open(
    article({
      after: `<dialog id="d1"><form method="dialog">${NEWSLETTER.replace('<button>No', '<button value="no">No')}</form></dialog>`,
      script: 'd1.showModal(); d1.onclose = () => (window.answer = d1.returnValue)',
    }),
  );
  await expect.poll(() => outcomes(winnow, page)).toEqual(['closed']);
  await expect.poll(() => page.evaluate('window.answer')).toBe('no');
});

const OFFER = '<h2>Get 20% off your next month</h2>';
const TOOLS = '<div role="grid"><div role="row"><span role="gridcell">Q-1182</span></div></div>';

for (const [name, [inside, around]] of Object.entries({
  'would submit its form': [`<form>${NEWSLETTER}</form>`, ''],
  'turns an offer down': [OFFER + buttons('Claim it', 'No thanks'), ''],
  'is in an app': [NEWSLETTER, TOOLS],
})) {
  test(`a nag whose "No thanks" ${name} is only hidden`, async ({ winnow }) => {
    const script = `listen(d1, d1); document.body.insertAdjacentHTML('afterbegin', '${around}')`;
    const page = await winnow.open(prompted(inside, script));
    await expect(page.locator('#d1')).toBeHidden();
    expect(await pressed(page)).toEqual([]);
    expect(await outcomes(winnow, page)).toEqual(['hidden']);
  });
}

test('an offer that waits for a decision stays, and is not answered', async ({ winnow }) => {
  const offer = '<h2>New offer on the oak table</h2><p>Jo offers 90 GBP (10% off).</p>';
  const page = await winnow.open(prompted(offer + buttons('Accept', 'Decline'), undefined, BOX));
  await awaitJudgement(page);
  await expect(page.locator('#d1')).toBeVisible();
  expect(await outcomes(winnow, page)).toEqual([]);
});

test('a prompt that the user opens is theirs to answer', async ({ winnow }) => {
  const page = await winnow.open(
    prompted(
      TEXT + buttons('Accept all', 'Reject all'),
      `listen(d1, d1); b1.onclick = () => (d1.style.display = '')`,
      `${BOX};display:none`,
    ),
  );
  await page.click('#b1');
  await awaitJudgement(page);
  await expect(page.locator('#d1')).toBeVisible();
  expect(await pressed(page)).toEqual([]);
});
