import { expect } from '../support/fixtures';
import { uikit } from './held-out/dialog-setups';
import { IS_CONTROL, test } from './support/fixtures';
import { notes } from './support/observe';
import { onTimer } from './support/page';

test('a pass during the exit of a nag does not cut it short', async ({ visit }) => {
  test.skip(IS_CONTROL, 'Only Winnow closes it.');
  const offer = `<h2>Support independent journalism</h2><p>Subscribe today for just €1 a month. Cancel anytime.</p><button>See the offer</button>`;
  const askForPass = `v2.addEventListener('transitionend', () => {
    if (!v2.matches('.uk-open')) document.body.className = 'closing';
  });`;
  const page = await visit(
    {
      ...uikit('modal', offer, askForPass + onTimer()),
      style: '.uk-togglable-leave > .uk-modal-dialog { transition-duration: 2.5s !important }',
    },
    { answerPrompts: true },
  );
  // UIkit frees the page only when the panel's transition ends.
  await expect.poll(() => notes(page)).toEqual(['closed']);
});
