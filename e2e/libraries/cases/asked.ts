import { ask, askAfter, completes } from '../support/actions';
import type { Wanted } from '../support/cases';
import { button, EMAIL, onClick, opener, SLOW, withFooterLink } from '../support/page';
import { klaro, tarteaucitron, vanilla, VANILLA_BOX } from './consent-setups';
import { bootstrap, micromodal, radix, trapped } from './dialog-setups';

export const ASKED: Wanted[] = [
  {
    name: 'radix, a newsletter form that is slow to open',
    setup: {
      ...radix(
        'Get the newsletter',
        `<p>Sign up and get the best stories in your inbox.</p>${EMAIL} ${button('Subscribe', 'done')}`,
        onClick(SLOW),
      ),
      inside: opener('Follow this series'),
    },
    ask,
    shown: '.z4b',
    dims: true,
    works: completes('#k9'),
    alsoAnswering: true,
  },
  {
    name: 'bootstrap, a cart drawer that is slow to open',
    setup: {
      ...bootstrap(
        'Offcanvas',
        `<div id="v2" class="offcanvas offcanvas-end" tabindex="-1"><div class="offcanvas-header"><h5>Your bag</h5><button class="btn-close" data-bs-dismiss="offcanvas" aria-label="Close"></button></div>
          <div class="offcanvas-body"><p>Route poster, €24</p><p>Subscribe and save 10% on your first order. Free shipping over €50.</p>${button('Continue', 'done')}</div></div>`,
        onClick(SLOW),
      ),
      inside: opener('Add to bag'),
    },
    ask,
    shown: '.offcanvas.show',
    dims: true,
    works: completes('#k9'),
  },
  {
    name: 'bootstrap, a chat that is slow to open',
    setup: {
      ...bootstrap(
        'Toast',
        `<div id="v2" class="toast position-fixed bottom-0 end-0 m-3" data-bs-autohide="false"><div class="toast-header">Chat with us</div>
          <div class="toast-body"><p>Hi there! How can we help you today? We usually reply in a few minutes.</p><input placeholder="Type a message"> ${button('Send', 'done')}</div></div>`,
        onClick(SLOW),
      ),
      inside: opener('Ask about a booking'),
    },
    ask,
    shown: '.toast.show:not(.showing)',
    works: completes('#k9'),
  },
  {
    name: 'micromodal, a discount that opens at once',
    setup: {
      ...micromodal(
        `<h2>Get 20% off</h2><p>Join our mailing list for your discount code.</p>${EMAIL} ${button('Send my code', 'done')} <button data-micromodal-close>No thanks</button>`,
        onClick(),
      ),
      inside: opener('Reader offers'),
    },
    ask,
    shown: '.is-open .z5b',
    dims: true,
    works: completes('#k9'),
  },
  {
    name: 'focus-trap, a form that a key opens slowly',
    setup: {
      ...trapped(
        `<h2>Email alerts</h2><p>Subscribe to get updates on this story in your inbox.</p>${EMAIL} ${button('Subscribe', 'done')} <button class="z6c">Not now</button>`,
        onClick(SLOW),
      ),
      inside: opener('Tell me of changes'),
    },
    ask: (page) => page.press('#k7', 'Enter'),
    shown: '.z6a #v2',
    dims: true,
    works: completes('#k9'),
  },
  {
    name: 'vanilla-cookieconsent, its settings from the footer',
    setup: withFooterLink(vanilla(VANILLA_BOX), 'Cookie settings'),
    ask: askAfter('.show--consent .cm'),
    shown: '.show--preferences .pm',
    dims: true,
    works: completes('.pm [data-role=save]'),
  },
  {
    name: 'tarteaucitron, its settings from the footer',
    setup: withFooterLink(tarteaucitron({ orientation: 'bottom' }), 'Manage services'),
    ask: askAfter('#tarteaucitronAlertBig[style*=block]'),
    shown: '#tarteaucitron[style*=block]',
    dims: true,
    works: completes('#tarteaucitronAllDenied'),
  },
  {
    name: 'klaro, its settings from the footer',
    setup: withFooterLink(klaro(), 'Your privacy choices'),
    ask: askAfter('.cookie-notice'),
    shown: '.cm-modal',
    dims: true,
    works: completes('.cm-modal .cn-decline'),
  },
];
