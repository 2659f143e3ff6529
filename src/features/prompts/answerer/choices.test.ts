// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { readChoices } from './choices';

vi.hoisted(() => {
  // jsdom has no layout.
  Element.prototype.checkVisibility = function (this: Element) {
    return !this.closest('[hidden]');
  };
  Element.prototype.getBoundingClientRect = () => new DOMRect(0, 0, 100, 20);
  Object.defineProperty(HTMLElement.prototype, 'innerText', {
    get(this: HTMLElement) {
      return this.textContent;
    },
  });
});

const box = (name: string): string => `<label><input type="checkbox" checked> ${name}</label>`;
const tabs = (panel: string): string =>
  `<button role="tab" aria-controls="p2">Partners</button><div id="p2" hidden>${panel}</div>`;

function countGranting(html: string): number | undefined {
  document.body.innerHTML = `<div>${box('Statistics')}${html}<button>Accept all</button><button>Save</button></div>`;
  return readChoices(document.body.firstElementChild!, new Set())?.granting.length;
}

test.each([
  ['a tab that has been drawn', tabs(box('Legitimate interest'))],
  ['a folded section', `<details><summary>More</summary>${box('Marketing')}</details>`],
  ['a group with a title', `<h3>Advertising</h3>${box('Targeted ads')}`],
  [
    'a list that opens with a folded "Necessary"',
    `<div><button aria-expanded="false" aria-labelledby="t" aria-controls="d"></button><h4 id="t">Necessary</h4><p id="d" hidden>They run the shop.</p></div>${box('Marketing')}`,
  ],
  ['a switch by its role', '<p>Marketing <button role="switch" aria-checked="true"></button></p>'],
])('finds the switch in %s', (_name, html) => {
  expect(countGranting(html)).toBe(2);
});

test.each([
  ['an empty tab', tabs('')],
  ['a tab that is still loading', tabs('Loading')],
  ['a plain button to more choices', '<button>Our partners</button>'],
  ['a link to more choices', '<a href="#">Vendor preferences</a>'],
  ['an empty section', '<details><summary>Partners</summary></details>'],
  ['radios', '<label><input type="radio" checked> Allow ads</label>'],
  ['a select', '<label>Ads <select><option>On</option></select></label>'],
  ['a pressed button', '<button aria-pressed="true">Ads</button>'],
  ['a switch that gives no state', '<p>Marketing <span role="switch"></span></p>'],
  ['a switch made of a plain box', '<p>Marketing <span style="cursor:pointer"></span></p>'],
  [
    'a purpose with buttons of its own',
    '<p>Marketing <button>Allow</button><button>Deny</button></p>',
  ],
  ['a box that takes the focus', '<p>Offers <span tabindex="0"></span></p>'],
  ['a purpose with no switch', '<p><b>Marketing</b><i></i></p>'],
  ['a frame', '<iframe></iframe>'],
])('does not save beside %s', (_name, html) => {
  expect(countGranting(html)).toBeUndefined();
});
