import { ask, askAfter, completes } from '../support/actions';
import type { Wanted } from '../support/cases';
import { button, EMAIL, onClick, opener, SLOW, withFooterLink } from '../support/page';
import { COOKIE_THOUGH, lmc } from './consent-setups';
import { reactModal, tingle, uikit } from './dialog-setups';

export const ASKED: Wanted[] = [
  {
    name: 'uikit, a basket that is slow to open',
    setup: {
      ...uikit(
        'offcanvas',
        `<h3>Added to your basket</h3><p>Sleeper berth, €89</p><p>Sign up for our newsletter and get 10% off.</p>${EMAIL} ${button('View basket', 'done')}`,
        onClick(SLOW),
      ),
      inside: opener('Book this berth'),
    },
    ask,
    shown: '.uk-open .uk-offcanvas-bar',
    dims: true,
    works: completes('#k9'),
  },
  {
    name: 'react-modal, an app link that a key opens slowly',
    setup: {
      ...reactModal(
        `<h2>Get the app</h2><p>Download our app to keep your ticket on your phone.</p>${button('Text me a link', 'done')}`,
        onClick(SLOW),
      ),
      inside: opener('Mobile ticket'),
    },
    ask: (page) => page.press('#k7', 'Space'),
    shown: '.ReactModal__Content--after-open',
    dims: true,
    works: completes('#k9'),
  },
  {
    name: 'tingle.js, a sign-up that opens at once',
    setup: {
      ...tingle(
        `<h2>Never miss an issue</h2><p>Subscribe to the newsletter.</p>${EMAIL} ${button('Subscribe', 'done')}`,
        onClick(),
      ),
      inside: opener('More like this'),
    },
    ask,
    shown: '.tingle-modal--visible .tingle-modal-box',
    dims: true,
    works: completes('#k9'),
    alsoAnswering: true,
  },
  {
    name: 'cookie-though, its own banner again from the footer',
    setup: withFooterLink(COOKIE_THOUGH, 'Cookie preferences'),
    ask: askAfter('.cookie-though.visible'),
    shown: '.cookie-though.visible',
    works: completes('.ct-button-secondary'),
  },
  {
    name: '@lmc-eu/cookie-consent-manager, its settings from the footer',
    setup: withFooterLink(lmc({ displayMode: 'soft' }, 'en'), 'Privacy settings'),
    ask: askAfter('.show--consent #cm'),
    shown: '.show--settings #s-inr',
    dims: true,
    works: completes('#s-sv-bn'),
  },
];
