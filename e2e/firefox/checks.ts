import { expect } from 'playwright/test';
import type { Page } from 'puppeteer-core';

function expectAll(page: Page, selectors: string[], state: 'shown' | 'hidden') {
  const states = () =>
    page.evaluate(
      (all) =>
        all.map((selector) => {
          const shows = document
            .querySelector(selector)
            ?.checkVisibility({ visibilityProperty: true });
          return `${selector} ${shows === undefined ? 'missing' : shows ? 'shown' : 'hidden'}`;
        }),
      selectors,
    );
  return expect.poll(states).toEqual(selectors.map((selector) => `${selector} ${state}`));
}

export function expectGone(page: Page, ...selectors: string[]) {
  return expectAll(page, selectors, 'hidden');
}

export function expectShown(page: Page, ...selectors: string[]) {
  return expectAll(page, selectors, 'shown');
}

export function expectSettled(page: Page) {
  const marks = () => page.evaluate(() => performance.getEntriesByName('winnow:settled').length);
  return expect.poll(marks, { timeout: 20_000 }).toBe(1);
}

export function markup(page: Page) {
  return page.evaluate(() => document.documentElement.outerHTML);
}

export function append(page: Page, selector: string, html: string) {
  return page.$eval(
    selector,
    (element, added) => element.insertAdjacentHTML('beforeend', added),
    html,
  );
}
