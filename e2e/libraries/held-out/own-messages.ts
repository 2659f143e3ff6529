import { ask, completes } from '../support/actions';
import type { Wanted } from '../support/cases';
import { button, onClick, onTimer, opener, SLOW } from '../support/page';
import { a11yDialog, alertify, uikit } from './dialog-setups';

export const OWN_MESSAGES: Wanted[] = [
  {
    name: 'alertifyjs, a confirmation about subscribers',
    setup: {
      ...alertify(
        'Delete this mailing list?',
        'Its 310 subscribers will no longer get your newsletter.',
        { ok: 'Delete', cancel: 'Keep it' },
        'done',
        onClick(SLOW),
      ),
      inside: opener('Remove'),
    },
    ask,
    shown: '.alertify:not(.ajs-hidden) .ajs-dialog',
    dims: true,
    works: completes('.ajs-ok'),
  },
  {
    name: 'a11y-dialog, a payment that failed',
    setup: a11yDialog(
      `<h2>Your payment did not go through</h2><p>The bank declined the renewal of your subscription. Update your card by 3 May to keep your 25% discount.</p>${button('Update card', 'done')}`,
      onTimer(),
    ),
    shown: '#v2:not([aria-hidden]) .q3b',
    dims: true,
    works: completes('#k9'),
    alsoAnswering: true,
  },
  {
    name: 'uikit, an error about third-party cookies',
    setup: uikit(
      'modal',
      `<h2>The editor failed to load</h2><p>Third-party cookies are turned off in this browser. Enable them in your privacy settings and reload.</p>${button('Reload', 'done')}`,
      onTimer(),
    ),
    shown: '.uk-open .uk-modal-dialog',
    dims: true,
    works: completes('#k9'),
  },
  {
    name: 'notyf, a toast about saved preferences',
    setup: {
      files: ['notyf/notyf.min.css', 'notyf/notyf.min.js'],
      script: `const open = () => new Notyf({ duration: 0, dismissible: true })
          .success('Your cookie and privacy preferences have been saved.').on('dismiss', () => note('done'));
        ${onTimer()}`,
    },
    shown: '.notyf__toast',
    works: completes('.notyf__dismiss-btn'),
  },
  {
    name: 'sonner, a toast that offers to undo',
    setup: {
      after: '<div id="v2"></div>',
      script: `import { createRoot, h, useEffect } from '/bundles/react.js';
        import { toast, Toaster } from '/bundles/sonner.js';
        const open = () => toast('Newsletter scheduled', { description: 'Subscribers get it in their inbox at 9:00.',
          duration: Infinity, action: { label: 'Undo', onClick: () => note('done') } });
        createRoot(v2).render(h(() => {
          useEffect(() => { ${onTimer()} }, []);
          return h(Toaster);
        }));`,
    },
    shown: '[data-sonner-toast][data-mounted=true]',
    works: completes('[data-action]'),
  },
  {
    name: 'uikit, a recall notice',
    setup: {
      files: ['uikit/dist/css/uikit.min.css', 'uikit/dist/js/uikit.min.js'],
      script: `UIkit.notification({ timeout: 0, pos: 'bottom-right', status: 'danger', message: ${JSON.stringify(
        `Product recall: our oat cookies may contain peanuts. Do not eat them if you have an allergy. <a href="/recall">Learn more</a> ${button('I understand', 'done')}`,
      )} });`,
    },
    shown: '.uk-notification-message',
    works: completes('#k9'),
  },
  {
    name: 'shepherd.js, a tour that starts by itself',
    setup: {
      files: ['shepherd.js/dist/css/shepherd.css'],
      script: `import Shepherd from '/npm/shepherd.js/dist/js/shepherd.mjs';
        const tour = new Shepherd.Tour({ useModalOverlay: true, defaultStepOptions: { cancelIcon: { enabled: true } } });
        tour.addSteps([
          { title: 'Follow a station', text: 'Type its name to subscribe to alerts and get updates by email.',
            attachTo: { element: '#k5', on: 'bottom' }, buttons: [{ text: 'Next', action: tour.next, classes: 'q4a' }] },
          { title: 'All caught up', text: 'Clear your notifications here.',
            attachTo: { element: '#k4', on: 'bottom' }, buttons: [{ text: 'Got it', action: tour.next, classes: 'q4b' }] },
        ]);
        tour.on('complete', () => note('done'));
        const open = () => tour.start();
        ${onTimer()}`,
    },
    shown: '.shepherd-enabled',
    dims: true,
    works: completes('.q4a', '.q4b'),
  },
];
