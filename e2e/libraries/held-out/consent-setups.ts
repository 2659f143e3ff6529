import type { Setup } from '../support/page';

// Where a script defines `open()`, that shows the manager again.

export const COOKIE_THOUGH: Setup = {
  files: ['cookie-though/dist/lib.js'],
  script: `CookieThough.init({
      policies: [
        { id: 'essential', label: 'Essential', description: 'Needed for the site to work.', category: 'essential' },
        { id: 'statistics', label: 'Statistics', description: 'Tell us which pages are read.', category: 'statistics' },
      ],
      essentialLabel: 'Always on',
      customizeLabel: 'Customize',
      permissionLabels: { accept: 'Accept', acceptAll: 'Accept all', decline: 'Decline' },
      header: { title: 'cookie though?', subTitle: "You're probably fed up with these banners...",
        description: "Everybody wants to show his best side - and so do we. That's why we use cookies to guarantee you a better experience." },
    });
    CookieThough.onPreferencesChanged(() => note('done'));
    const open = () => CookieThough.show();`,
};

export const HAVEN: Setup = {
  files: ['@chiiya/haven/dist/haven.umd.min.js'],
  script: `Haven.create({ services: [{ name: 'films', purposes: ['marketing'], inject() {
    for (const frame of document.querySelectorAll('iframe[data-src]')) frame.src = frame.dataset.src;
  } }] });`,
};

export function lmc(options: object, language: string): Setup {
  return {
    files: [
      '@lmc-eu/cookie-consent-manager/LmcCookieConsentManager.min.css',
      '@lmc-eu/cookie-consent-manager/init.js',
    ],
    script: `const manager = initLmcCookieConsentManager('post.example', {
        autodetectLang: false, defaultLang: '${language}', consentCollectorApiUrl: null,
        config: { hide_from_bots: false }, onAccept: () => note('done'), ...${JSON.stringify(options)} });
      const open = () => manager.showSettings();`,
  };
}
