import type { Setup } from '../support/page';

// Each script also defines `open()`, which shows the manager's settings.

const CHOICES = {
  title: 'Your choices',
  acceptAllBtn: 'Allow everything',
  savePreferencesBtn: 'Save my choices',
  closeIconLabel: 'Close',
  sections: [
    {
      title: 'Strictly necessary',
      description: 'These keep you signed in.',
      linkedCategory: 'necessary',
    },
    {
      title: 'Measurement',
      description: 'These cookies count visits.',
      linkedCategory: 'analytics',
    },
  ],
};

export function vanilla(consentModal: object, options: object = {}): Setup {
  const config = {
    // It would not show to an automated browser.
    hideFromBots: false,
    categories: { necessary: { enabled: true, readOnly: true }, analytics: {} },
    language: { default: 'en', translations: { en: { consentModal, preferencesModal: CHOICES } } },
    ...options,
  };
  return {
    files: [
      'vanilla-cookieconsent/dist/cookieconsent.css',
      'vanilla-cookieconsent/dist/cookieconsent.umd.js',
    ],
    script: `CookieConsent.run({ ...${JSON.stringify(config)}, onConsent: () => note('done') });
      const open = () => CookieConsent.showPreferences();`,
  };
}

export const VANILLA_BOX = {
  title: 'We use cookies',
  description: 'Some are needed to run the site, and others help us to see how it is used.',
  acceptAllBtn: 'Accept all',
  acceptNecessaryBtn: 'Reject all',
  showPreferencesBtn: 'Manage preferences',
};

export function tarteaucitron(options: object, language = 'en'): Setup {
  return {
    files: ['tarteaucitronjs/tarteaucitron.js'],
    script: `window.tarteaucitronForceLanguage = '${language}';
      tarteaucitron.init({ showIcon: false, ...${JSON.stringify(options)} });
      window.ready = new Promise((resolve) => (tarteaucitron.events.load = resolve));
      (tarteaucitron.job ??= []).push('youtube', 'vimeo');
      document.addEventListener('youtube_disallowed', () => note('done'));
      const open = () => tarteaucitron.userInterface.openPanel();`,
  };
}

export function klaro(options: object = {}): Setup {
  const config = {
    services: [
      { name: 'counter', title: 'Visit counter', purposes: ['analytics'] },
      { name: 'films', title: 'Film player', purposes: ['marketing'] },
    ],
    ...options,
  };
  return {
    files: ['klaro/dist/klaro.js'],
    script: `const config = ${JSON.stringify(config)};
      klaro.setup(config);
      klaro.getManager(config).watch({ update: (_, event) => event === 'saveConsents' && note('done') });
      const open = () => klaro.show(config, true);`,
  };
}

export function orejime(options: object = {}): Setup {
  const config = {
    privacyPolicyUrl: '/privacy',
    orejimeElement: '#v2',
    purposes: [
      { id: 'counter', title: 'Visit counter' },
      { id: 'films', title: 'Film player' },
    ],
    ...options,
  };
  return {
    files: ['orejime/dist/orejime-standard.css'],
    after: `<div id="v2"></div><script>window.orejimeConfig = ${JSON.stringify(config)}</script>
      <script src="/npm/orejime/dist/orejime-standard-en.js"></script>`,
    script: 'const open = () => window.orejime.prompt();',
  };
}
