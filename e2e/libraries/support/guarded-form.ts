import fc from 'fast-check';
import type { Page } from 'playwright/test';
import { frames } from '../../hard-cases/checks';
import { press } from '../../hard-cases/usable';
import { expect } from '../../support/fixtures';

/** Controls whose handlers listen on the whole document, where a modal's locks do too. */
export const GUARDED_FORM = `<form id="g0"><button id="g1" data-confirm>Delete project</button>
  <button id="g2" type="button">Pay now</button> <input id="g3" aria-label="Card number">
  <input id="g4" aria-label="Name"> <input id="g5" type="checkbox" aria-label="Gift">
  <textarea id="g6" rows="1" aria-label="Code"></textarea> <canvas id="g7" width="80" height="30"></canvas></form>
<script>{
  window.zoom = 0;
  const post = (path) => fetch(path, { method: 'POST' });
  const guard = (type, refuses) => document.addEventListener(type, (event) => {
    if (!refuses(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true, passive: false });
  guard('click', ({ target }) => target === g1 && !confirm('Delete it for good?'));
  guard('click', ({ target }) => target.ariaDisabled === 'true');
  guard('keydown', ({ target, key }) => target === g3 && /^\\D$/.test(key));
  guard('keydown', ({ target, key }) => target === g6 && key === 'Tab' && (g6.value += '\\t'));
  guard('wheel', ({ target }) => target === g7 && ++zoom);
  g0.onsubmit = (event) => { event.preventDefault(); post('/delete') };
  g2.onclick = () => { g2.ariaDisabled = 'true'; post('/pay') };
}</script>`;

export type Step =
  | { kind: 'delete'; confirms: boolean }
  | { kind: 'click'; target: string }
  | { kind: 'keys'; target: string; keys: string[] }
  | { kind: 'zoom' | 'scroll' };

const keys = fc.array(fc.constantFrom('a', '7', 'Tab', 'Backspace'), {
  minLength: 1,
  maxLength: 3,
});
const step = fc.oneof(
  fc.record({ kind: fc.constant('delete'), confirms: fc.boolean() }),
  fc.record({ kind: fc.constant('click'), target: fc.constantFrom('#g2', '#g5', '#k4', '#k6') }),
  fc.record({ kind: fc.constant('keys'), target: fc.constantFrom('#g3', '#g4', '#g6'), keys }),
  fc.record({ kind: fc.constantFrom('zoom', 'scroll') }),
);

/** Random steps, among which are always a cancelled deletion and two payments. */
export function stepsOf(seed: number): Step[] {
  const pay: Step = { kind: 'click', target: '#g2' };
  const all: Step[] = [
    ...fc.sample(step, { seed, numRuns: 7 }),
    { kind: 'delete', confirms: false },
    pay,
    pay,
  ];
  return fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed, numRuns: 1 })[0];
}

async function take(page: Page, own: Step) {
  if (own.kind === 'delete') {
    page.once('dialog', (dialog) => void (own.confirms ? dialog.accept() : dialog.dismiss()));
    await press(page, '#g1');
  } else if ('target' in own) {
    await press(page, own.target);
    for (const key of own.kind === 'keys' ? own.keys : []) {
      await frames(page, 2);
      await page.keyboard.press(key);
    }
  } else {
    const { x, y } = (await page.locator(own.kind === 'zoom' ? '#g7' : '#k6').boundingBox())!;
    await page.mouse.move(x + 5, y + 5);
    for (const distance of own.kind === 'zoom' ? [60] : [60, -60]) {
      await page.mouse.wheel(0, distance);
      const top = own.kind === 'zoom' ? 0 : Math.max(0, distance);
      await expect.poll(() => page.evaluate(() => scrollY), { intervals: [20] }).toBe(top);
    }
  }
  await frames(page, 2);
}

/** Takes the steps, and returns all that the page heard, sent and holds. */
export async function play(page: Page, steps: Step[]) {
  await page.evaluate(`{
    window.heard = [];
    window.sent = [];
    const { fetch, confirm } = window;
    window.fetch = (path, options) => (sent.push(path), fetch(path, options));
    window.confirm = (question) => (heard.push('confirm'), confirm(question));
    for (const type of 'pointerdown mousedown mouseup click keydown input change submit'.split(' '))
      for (const capture of [true, false])
        addEventListener(type, ({ target, key = '', isTrusted }) => heard.push([type, capture, target.id, key, isTrusted].join()), capture);
  }`);
  for (const own of steps) await take(page, own);
  return page.evaluate<{ heard: string[]; sent: string[] }>(
    `({ heard, sent, zoom, scrollY, values: [g3.value, g4.value, g5.checked, g6.value] })`,
  );
}
