// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { watchForDialog } from './follow-up';

// jsdom has no layout.
vi.mock('../has-gone', () => ({ hasGone: (part: Element) => part.closest('[hidden]') !== null }));

const YES_NO = '<button>Yes</button><button>No</button>';

test.each([
  [`Really go on without cookies? ${YES_NO}`, 1],
  ['Your cookie choices are saved. <button>Close</button>', 0],
  [`Do you like this article? ${YES_NO}`, 0],
])('finds in "%s" %i further dialogs', (inside, count) => {
  document.body.innerHTML = `<div></div><dialog>Cookies ${YES_NO}</dialog><dialog hidden>${inside}</dialog>`;
  const findDialogs = watchForDialog(document.body.firstElementChild!, () => []);
  expect(findDialogs()).toEqual([]);
  document.body.lastElementChild!.removeAttribute('hidden');
  expect(findDialogs()).toHaveLength(count);
});
