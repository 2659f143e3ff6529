// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from 'vitest';
import { Hider } from './hider';

// jsdom lays nothing out.
vi.hoisted(() => {
  Element.prototype.checkVisibility = () => true;
  document.elementsFromPoint = () => [];
  const styleOf = getComputedStyle;
  globalThis.getComputedStyle = (element, pseudo) => styleOf(pseudo ? document.head : element);
});

const PAGE = `<div id="page" inert class="wrap"><p>Text</p></div><div id="backdrop"></div><div id="banner">Cookies</div><div id="paywall">Subscribe</div>`;
const find = (id: string) => document.getElementById(id)!;
const banner = () => ({ element: find('banner'), locksPage: true, mayBeModal: true });
let hider: Hider;

beforeEach(() => {
  document.body.innerHTML = PAGE;
  hider = new Hider();
});

test('an overlay goes with its backdrop and lock, and all of it is undone exactly', () => {
  const original = document.documentElement.outerHTML;
  hider.noteOverlays([find('backdrop')], []);
  hider.hide([banner()], false);
  expect(find('banner').hasAttribute('data-winnow-hidden')).toBe(true);
  expect(find('backdrop').dataset.winnowRepair).toBe('backdrop');
  expect(find('page').hasAttribute('inert')).toBe(false);
  hider.showAll();
  expect(document.documentElement.outerHTML).toBe(original);
});

test('while a dialog stays, the backdrop and lock are its own', () => {
  hider.noteOverlays([find('backdrop')], [find('paywall')]);
  hider.hide([banner()], false);
  expect(find('backdrop').dataset.winnowRepair).toBeUndefined();
  expect(find('page').hasAttribute('inert')).toBe(true);
});

test('a block that is shown while it is lifted is not hidden again', () => {
  hider.hide([banner()], false);
  hider.lift(find('banner'))();
  expect(find('banner').hasAttribute('data-winnow-hidden')).toBe(true);
  const putBack = hider.lift(find('banner'));
  hider.show([find('banner')]);
  putBack();
  expect(find('banner').hasAttribute('data-winnow-hidden')).toBe(false);
});
