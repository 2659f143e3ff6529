// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';
import { Visits } from './visits';

// jsdom lays nothing out.
vi.hoisted(() => {
  Element.prototype.checkVisibility = function () {
    return !this.closest('[hidden]');
  };
});

const article = (name: string) =>
  `<article><h1>${name}</h1>${[1, 2, 3, 4].map((part) => `<p>${name}, part ${part}</p>`).join('')}</article>`;
let visits: Visits;

beforeEach(() => {
  history.replaceState(null, '', '/tide');
  document.body.innerHTML = article('Tide');
  visits = new Visits(() => false);
  visits.sample();
});

test('more content under a new address is the same visit', () => {
  const { id } = visits;
  history.pushState(null, '', '/ferry');
  document.body.insertAdjacentHTML('beforeend', article('Ferry'));
  expect([visits.check(), visits.check(), visits.id]).toEqual(['route', null, id]);
});

test('new content under the same address is the same visit', () => {
  document.body.innerHTML = article('Ferry');
  expect(visits.check()).toBeNull();
});

test('the content may follow the address late', () => {
  const { id } = visits;
  history.pushState(null, '', '/ferry');
  expect(visits.check()).toBe('route');
  visits.sample();
  document.body.innerHTML = article('Ferry');
  expect(visits.check()).toBe('visit');
  expect(visits.id).not.toBe(id);
});

test.each<[string, () => unknown]>([
  ['swaps the elements', () => (document.body.innerHTML = article('Ferry'))],
  ['rewrites the title in place', () => (document.querySelector('h1')!.textContent = 'Ferry')],
  ['hides the old view', () => (document.querySelector('article')!.hidden = true)],
])('a router that first %s makes a new visit', (_name, swap) => {
  swap();
  history.pushState(null, '', '/ferry');
  expect(visits.check()).toBe('visit');
});
