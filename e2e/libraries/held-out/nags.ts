import type { Nag } from '../support/cases';
import { button, EMAIL, onTimer } from '../support/page';
import { a11yDialog, alertify, reactModal, tingle, uikit, vaul } from './dialog-setups';

const MODAL = { blocks: true, subscribe: '#k9' };

export const NAGS: Nag[] = [
  {
    ...MODAL,
    name: 'react-modal, a newsletter',
    setup: reactModal(
      `<h2>Like what you are reading?</h2><p>Our editors pick the week's best long reads and email them to you on Sunday.</p>${EMAIL} ${button('Join the list', 'subscribed')}`,
      onTimer(),
    ),
    prompt: '.ReactModal__Content--after-open',
    close: '.q1c',
  },
  {
    ...MODAL,
    name: 'vaul, a request to send notifications',
    setup: vaul(
      'Be the first to know',
      `<p>Turn on notifications and we will alert you to breaking news.</p>${button('Turn on', 'subscribed')}`,
      onTimer(),
    ),
    prompt: '.q2b',
    close: '.q2c',
  },
  {
    ...MODAL,
    name: 'a11y-dialog and lenis, a discount',
    setup: a11yDialog(
      `<h2>Wait! Here is 10% off</h2><p>Enter your email to unlock your welcome offer and hear about new arrivals.</p>${EMAIL} ${button('Unlock offer', 'subscribed')}`,
      onTimer(),
    ),
    prompt: '#v2:not([aria-hidden]) .q3b',
    close: '[data-a11y-dialog-hide]',
  },
  {
    ...MODAL,
    name: 'tingle.js, a newsletter in French',
    setup: tingle(
      `<h2>Ne manquez rien</h2><p>Inscrivez-vous à notre newsletter et recevez chaque matin l'essentiel de l'actualité.</p><input type="email" placeholder="Votre e-mail"> ${button('Je m’inscris', 'subscribed')}`,
      'open();',
    ),
    prompt: '.tingle-modal--visible .tingle-modal-box',
    close: '.tingle-modal__close',
  },
  {
    ...MODAL,
    name: 'uikit, a subscription offer',
    setup: uikit(
      'modal',
      `<h2>Support independent journalism</h2><p>Subscribe today for just €1 a month. Cancel anytime.</p>${button('See the offer', 'subscribed')}`,
      onTimer(),
    ),
    prompt: '.uk-open .uk-modal-dialog',
    close: '.uk-modal-close-default',
  },
  {
    ...MODAL,
    name: 'alertifyjs, a newsletter',
    setup: alertify(
      'Before you go',
      `<p>Would you like our free daily newsletter? No spam, ever.</p>${EMAIL}`,
      { ok: 'Yes please', cancel: 'No, thank you' },
      'subscribed',
      onTimer(),
    ),
    prompt: '.alertify:not(.ajs-hidden) .ajs-dialog',
    close: '.ajs-cancel',
    subscribe: '.ajs-ok',
  },
];
