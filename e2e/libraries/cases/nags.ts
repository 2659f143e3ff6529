import type { Nag } from '../support/cases';
import { button, EMAIL, onTimer } from '../support/page';
import {
  bootstrapModal,
  jqueryDialog,
  micromodal,
  radix,
  sweetalert,
  tour,
  trapped,
} from './dialog-setups';

const MODAL = { blocks: true, subscribe: '#k9' };

export const NAGS: Nag[] = [
  {
    ...MODAL,
    name: 'radix, a newsletter over a blur',
    setup: radix(
      'The morning briefing',
      `<p>Sign up for our newsletter and start the day with five stories that matter.</p>${EMAIL} ${button('Sign me up', 'subscribed')}`,
      onTimer(),
    ),
    prompt: '.z4b',
    close: '.z4c',
  },
  {
    ...MODAL,
    name: 'sweetalert2, a discount',
    setup: sweetalert(
      {
        title: 'Take 15% off your first order',
        html: `<p>Join our mailing list and we will send you the code.</p>${EMAIL}`,
        confirmButtonText: 'Get my code',
        showCancelButton: true,
        cancelButtonText: 'No thanks',
        allowOutsideClick: false,
      },
      'subscribed',
      onTimer(),
    ),
    prompt: '.swal2-popup',
    close: '.swal2-cancel',
    subscribe: '.swal2-confirm',
  },
  {
    ...MODAL,
    name: 'bootstrap, a newsletter on load',
    setup: bootstrapModal(
      'Never miss a story',
      `<p>Get our best reporting in your inbox every Friday.</p>${EMAIL} ${button('Subscribe', 'subscribed')}`,
      'open();',
    ),
    prompt: '.modal.show .modal-content',
    close: '.btn-close',
  },
  {
    ...MODAL,
    name: 'focus-trap and body-scroll-lock, over a pseudo-element',
    setup: trapped(
      `<h2>Stay in the loop</h2><p>Subscribe for weekly updates and exclusive offers. Unsubscribe at any time.</p>${EMAIL} ${button('Count me in', 'subscribed')} <button class="z6c">Maybe later</button>`,
      onTimer(),
    ),
    prompt: '.z6a #v2',
    close: '.z6c',
    holds: 'clicks',
  },
  {
    ...MODAL,
    name: 'micromodal, an app to install',
    setup: micromodal(
      `<h2>Northern Post is better in the app</h2><p>Download our free app for faster reading and breaking news alerts.</p>${button('Get the app', 'subscribed')} <button data-micromodal-close>Not now</button>`,
      onTimer(),
    ),
    prompt: '.is-open .z5b',
    close: '[data-micromodal-close]',
  },
  {
    ...MODAL,
    name: 'jquery-ui, a newsletter in German',
    setup: jqueryDialog(
      'Nichts mehr verpassen',
      `<p>Jetzt unseren Newsletter abonnieren und einen Gutschein über 10 € sichern.</p><input type="email" placeholder="E-Mail-Adresse"> ${button('Jetzt anmelden', 'subscribed')}`,
      onTimer(),
    ),
    prompt: '.ui-dialog',
    close: '.ui-dialog-titlebar-close',
  },
  {
    ...MODAL,
    name: 'driver.js, a newsletter over an SVG backdrop',
    setup: tour(
      [
        {
          popover: {
            title: 'Join 40,000 readers',
            description: `<p>Subscribe to our free newsletter for a weekly digest.</p>${EMAIL} ${button('Subscribe', 'subscribed')}`,
            showButtons: ['close'],
          },
        },
      ],
      onTimer(),
    ),
    prompt: '.driver-popover',
    close: '.driver-popover-close-btn',
  },
];
