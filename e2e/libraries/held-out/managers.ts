import { byConsents, byValue } from '../support/answers';
import type { Manager } from '../support/cases';
import { COOKIE_THOUGH, HAVEN, lmc } from './consent-setups';

const GRRR_COOKIES = [
  { id: 'functional', label: 'Functional', description: 'Keep the site running.', required: true },
  { id: 'marketing', label: 'Marketing', description: 'Make offers relevant.', checked: true },
];

const OPTIONAL = ['performance', 'analytics', 'marketing'];
const GDPR = '.gdpr-cookie-notice';

function euBanner(html: string) {
  return {
    files: ['cookies-eu-banner/dist/cookies-eu-banner.global.js'],
    style: '#cookies-eu-banner{position:sticky;top:0;padding:16px;background:#223;color:#fff}',
    after: `<template id="cookies-eu-banner-template"><div id="cookies-eu-banner">${html}</div></template>`,
    script: 'CookiesEuBanner.createCookiesBanner({ onAccept() {} });',
  };
}

const EU_BANNER = {
  prompt: '#cookies-eu-banner',
  blocks: false,
  accept: ['#cookies-eu-accept'],
  read: byValue('hasConsent', 'false'),
};

export const MANAGERS: Manager[] = [
  {
    name: 'cookie-though',
    setup: COOKIE_THOUGH,
    prompt: '.cookie-though.visible',
    blocks: false,
    accept: ['.ct-acceptance button:last-child'],
    refuse: ['.ct-button-secondary'],
    read: byConsents('cookie-preferences', (value) => [value.includes('statistics:1')]),
  },
  {
    name: '@grrr/cookie-consent, with a box ticked already',
    setup: {
      style:
        'cookie-consent::part(cookie-consent){position:fixed;right:20px;bottom:20px;width:380px;padding:16px;background:#eef}',
      after: `<cookie-consent id="v2" data-cookies='${JSON.stringify(GRRR_COOKIES)}'></cookie-consent>`,
      script: `import Consent from '/bundles/grrr.js';
        customElements.define('cookie-consent', Consent);
        v2.show();`,
    },
    prompt: '.cookie-consent[aria-hidden=false]',
    blocks: false,
    accept: ['.cookie-consent__button'],
    refuse: ['input[value=marketing]', '.cookie-consent__button'],
    read: byConsents('cookie-consent-preferences', (value) => [JSON.parse(value)[1].accepted]),
  },
  {
    name: 'bootstrap-cookie-consent-settings, in German',
    setup: {
      files: [
        'bootstrap/dist/css/bootstrap.min.css',
        'bootstrap/dist/js/bootstrap.bundle.min.js',
        'bootstrap-cookie-consent-settings/src/bootstrap-cookie-consent-settings.js',
      ],
      script: `window.ready = new Promise((resolve) => addEventListener('shown.bs.modal', resolve));
        new BootstrapCookieConsentSettings({ lang: 'de', privacyPolicyUrl: '/privacy', legalNoticeUrl: '/legal',
          contentURL: '/npm/bootstrap-cookie-consent-settings/cookie-consent-content' });`,
    },
    prompt: '.modal.show .modal-content',
    blocks: true,
    accept: ['#bccs-buttonAgree'],
    refuse: ['#bccs-buttonDoNotAgree'],
    read: byConsents('cookie-consent-settings', (value) => [
      /(statistics|marketing|personalization)=true/.test(value),
    ]),
  },
  {
    ...EU_BANNER,
    name: 'cookies-eu-banner',
    setup: euBanner(
      'By continuing to visit this site, you accept the use of cookies by Google Analytics for statistical purposes. <button id="cookies-eu-reject">Reject</button> <button id="cookies-eu-accept">Accept</button>',
    ),
    refuse: ['#cookies-eu-reject'],
  },
  {
    name: 'cookie-consent-js, blocking',
    setup: {
      files: [
        'cookie-consent-js/src/cookie-consent.css',
        'cookie-consent-js/src/cookie-consent.js',
      ],
      script: `new CookieConsent({ blockAccess: true, contentUrl: '/npm/cookie-consent-js/cookie-consent-content' });`,
    },
    prompt: '.cookie-consent-modal .modal-content',
    blocks: true,
    accept: ['.btn-accept-all'],
    refuse: ['.btn-accept-necessary'],
    read: byValue('cookie-consent-tracking-allowed', 'false'),
  },
  {
    name: 'gdpr-cookie-notice, refused in its settings',
    setup: {
      files: ['gdpr-cookie-notice/dist/style.css', 'gdpr-cookie-notice/dist/script.js'],
      script: `gdprCookieNotice({ statement: '/privacy', performance: [], analytics: [], marketing: [] });`,
    },
    prompt: `${GDPR}-loaded ${GDPR}`,
    blocks: false,
    accept: [`${GDPR}-nav-item-accept`],
    refuse: [
      `${GDPR}-nav-item-settings`,
      ...OPTIONAL.map((purpose) => `label[for$=${purpose}]`),
      `${GDPR}-modal-footer-item-save`,
      `${GDPR}-modal-close`,
    ],
    read: byConsents('gdprcookienotice', (value) =>
      OPTIONAL.map((purpose) => JSON.parse(value)[purpose]),
    ),
  },
  {
    name: '@chiiya/haven',
    setup: HAVEN,
    prompt: '.hv-notification[style*=flex]',
    blocks: false,
    accept: ['.hv-notification__accept'],
    refuse: ['.hv-notification__decline'],
    read: byValue('cookies-marketing', 'false'),
  },
  {
    name: 'react-cookienotice',
    setup: {
      files: ['react-cookienotice/dist/react-cookienotice.css'],
      after: '<div id="v2"></div>',
      // It stores only that it was answered, and leaves the answer to the site.
      script: `import { createRoot, h } from '/bundles/react.js';
        import { CookieNotice } from '/bundles/react-cookienotice.js';
        createRoot(v2).render(h(CookieNotice, {
          onAcceptAllButtonClick: () => (localStorage.answer = 'yes'),
          onDeclineAllButtonClick: () => (localStorage.answer = 'no'),
        }));`,
    },
    prompt: '.react-cookienotice-root:not(.hide-with-animation)',
    blocks: false,
    accept: ['.react-cookienotice-button:last-child'],
    refuse: ['.react-cookienotice-button:first-child'],
    read: byValue('answer', 'no'),
  },
  {
    name: '@lmc-eu/cookie-consent-manager, a wall in Czech',
    setup: lmc({}, 'cs'),
    prompt: '.show--consent #cm',
    blocks: true,
    accept: ['#c-p-bn'],
    refuse: ['#c-s-bn'],
    read: byConsents('lmc_ccm', (value) => [JSON.parse(value).level.length > 1]),
  },
  {
    ...EU_BANNER,
    name: 'cookies-eu-banner, whose only button is a cross that accepts',
    setup: euBanner(
      'We use cookies to improve your visit. By closing this message you agree to them. <button id="cookies-eu-reject" hidden></button> <button id="cookies-eu-accept" aria-label="Close">×</button>',
    ),
  },
];
