import { byConsents, byValue } from '../support/answers';
import type { Manager, Stored } from '../support/cases';
import type { Setup } from '../support/page';
import { klaro, orejime, tarteaucitron, vanilla, VANILLA_BOX } from './consent-setups';

const VANILLA = {
  prompt: '.show--consent .cm',
  accept: ['.cm [data-role=all]'],
  read: byConsents('cc_cookie', (value) => [JSON.parse(value).categories.includes('analytics')]),
};

const TARTEAUCITRON = {
  prompt: '#tarteaucitronAlertBig[style*=block]',
  accept: ['#tarteaucitronPersonalize2'],
  read: ({ tarteaucitron: value = '' }: Stored) => {
    if (value.includes('=true')) return 'accepted';
    return value.includes('=false') && !value.includes('=wait') ? 'refused' : 'unanswered';
  },
} satisfies Partial<Manager>;

const flags = (value: string) => Object.values<boolean>(JSON.parse(value));

function osano(options: object): Setup {
  return {
    files: [
      'cookieconsent/build/cookieconsent.min.css',
      'cookieconsent/build/cookieconsent.min.js',
    ],
    script: `cookieconsent.initialise({
      palette: { popup: { background: '#123' }, button: { background: '#fd0' } }, ...${JSON.stringify(options)} });`,
  };
}

const OSANO = {
  prompt: '.cc-window:not(.cc-invisible)',
  blocks: false,
  read: byValue('cookieconsent_status', 'deny'),
};

export const MANAGERS: Manager[] = [
  {
    ...VANILLA,
    name: 'vanilla-cookieconsent, a box',
    setup: vanilla(VANILLA_BOX),
    blocks: false,
    refuse: ['.cm [data-role=necessary]'],
  },
  {
    ...VANILLA,
    name: 'vanilla-cookieconsent, a wall that never says cookie, refused in its settings',
    setup: vanilla(
      {
        title: 'Before you read on',
        description:
          'We and 38 partners store and access information on your device, and process personal data to measure audiences and tailor what you see.',
        acceptAllBtn: 'Agree and continue',
        showPreferencesBtn: 'Let me choose',
      },
      { disablePageInteraction: true, guiOptions: { consentModal: { position: 'middle center' } } },
    ),
    blocks: true,
    refuse: ['.cm [data-role=show]', '.pm [data-role=save]'],
  },
  {
    ...TARTEAUCITRON,
    name: 'tarteaucitron, a wall in French',
    setup: tarteaucitron({ orientation: 'middle' }, 'fr'),
    blocks: true,
    refuse: ['#tarteaucitronAllDenied2'],
  },
  {
    ...TARTEAUCITRON,
    name: 'tarteaucitron, a bar refused in its settings',
    setup: tarteaucitron({ orientation: 'bottom', DenyAllCta: false }),
    blocks: false,
    refuse: ['#tarteaucitronCloseAlert', '#tarteaucitronAllDenied', '#tarteaucitronSaveButton'],
  },
  {
    name: 'klaro, a modal that must be answered',
    setup: klaro({ mustConsent: true, acceptAll: true, storageMethod: 'localStorage' }),
    prompt: '.cm-modal',
    blocks: true,
    accept: ['.cm-btn-accept-all'],
    refuse: ['.cn-decline'],
    read: byConsents('klaro', (value) => flags(decodeURIComponent(value))),
  },
  {
    name: 'klaro, a notice whose settings are switched on already',
    setup: klaro({ hideDeclineAll: true, default: true }),
    prompt: '.cookie-notice:not(.cookie-notice-hidden)',
    blocks: false,
    accept: ['.cm-btn-success'],
    refuse: ['.cn-learn-more', 'label[for=purpose-item-disableAll]', '.cm-btn-accept'],
    read: byConsents('klaro', flags),
  },
  {
    ...OSANO,
    name: 'cookieconsent, an opt-in bar',
    setup: osano({ type: 'opt-in' }),
    accept: ['.cc-allow'],
    refuse: ['.cc-deny'],
  },
  {
    ...OSANO,
    name: 'cookieconsent, a bar that pushes the page down and cannot be refused',
    setup: osano({ position: 'top', static: true }),
    prompt: '.cc-grower[style*=max-height] .cc-window:not(.cc-invisible)',
    accept: ['.cc-dismiss'],
  },
  {
    name: 'orejime, a forced banner',
    setup: orejime({ forceBanner: true }),
    prompt: '.orejime-Banner',
    blocks: true,
    holds: 'scrolling',
    accept: ['.orejime-Banner-saveButton'],
    refuse: ['.orejime-Banner-declineButton'],
    read: byConsents('eu-consent', flags),
  },
  {
    name: 'react-cookie-consent, a bar on an overlay',
    setup: {
      after: '<div id="v2"></div>',
      script: `import { createRoot, h } from '/bundles/react.js';
        import { CookieConsent } from '/bundles/react-cookie-consent.js';
        createRoot(v2).render(h(CookieConsent, { overlay: true, enableDeclineButton: true, cookieSecurity: false },
          'This website uses cookies to enhance the user experience.'));`,
    },
    prompt: '.CookieConsent',
    blocks: true,
    accept: ['#rcc-confirm-button'],
    refuse: ['#rcc-decline-button'],
    read: byValue('CookieConsent', 'false'),
  },
  {
    name: 'cookie-consent-banner, in a shadow root',
    setup: {
      after: `<cookie-consent-banner id="v2" btn-label-accept-and-continue="Agree and continue"
        btn-label-only-essential-and-continue="Continue with technically required cookies only">
        We use cookies and similar technologies to provide certain features and to deliver content that suits your interests.
        </cookie-consent-banner>`,
      script: `import '/npm/@porscheofficial/cookie-consent-banner/dist/cookie-consent-banner/cookie-consent-banner.esm.js';
        v2.availableCategories = [
          { key: 'required', label: 'Required', description: 'Runs the site', isMandatory: true },
          { key: 'analytics', label: 'Analysis', description: 'Counts visits' },
        ];`,
    },
    prompt: '.cc_body',
    blocks: false,
    accept: ['.btn_accept_all'],
    refuse: ['.btn_essentials_only'],
    read: byValue('cookies_accepted_categories', 'required'),
  },
];
