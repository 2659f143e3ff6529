import { expect } from '../../support/fixtures';
import { ask, completes } from '../support/actions';
import type { Wanted } from '../support/cases';
import { button, onClick, onTimer, opener, SLOW } from '../support/page';
import { bootstrap, bootstrapModal, jqueryDialog, sweetalert, tour } from './dialog-setups';

/** Defines `stream`, a moving picture. */
const CAMERA = `const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 180 });
  const pen = canvas.getContext('2d');
  setInterval(() => { pen.fillStyle = 'hsl(' + (Date.now() % 360) + ' 50% 50%)'; pen.fillRect(0, 0, 320, 180); }, 100);
  const stream = canvas.captureStream();`;

const CORNER = 'position:fixed;right:16px;bottom:16px;width:320px;z-index:900';

export const OWN_MESSAGES: Wanted[] = [
  {
    name: 'sweetalert2, "Send this newsletter?" after a slow check',
    setup: {
      ...sweetalert(
        {
          title: 'Send this newsletter?',
          text: 'It will go to the inbox of 4,212 subscribers. This cannot be undone.',
          confirmButtonText: 'Send now',
          showCancelButton: true,
        },
        'done',
        onClick(SLOW),
      ),
      inside: opener('Review and send'),
    },
    ask,
    shown: '.swal2-popup',
    dims: true,
    works: completes('.swal2-confirm'),
  },
  {
    name: 'bootstrap, a plan change at 20% off',
    setup: bootstrapModal(
      'Confirm your plan change',
      `<p>Your subscription moves to yearly billing at 20% off. Your card ending in 4242 will be charged €96 today.</p><button data-bs-dismiss="modal">Cancel</button> ${button('Confirm change', 'done')}`,
      onTimer(),
    ),
    shown: '.modal.show .modal-content',
    dims: true,
    works: completes('#k9'),
    alsoAnswering: true,
  },
  {
    name: 'sweetalert2, an error about blocked cookies',
    setup: sweetalert(
      {
        icon: 'error',
        title: 'We could not sign you in',
        text: 'Your browser is blocking cookies. Allow cookies for this site, then try again.',
      },
      'done',
      onTimer(),
    ),
    shown: '.swal2-popup',
    dims: true,
    works: completes('.swal2-confirm'),
    alsoAnswering: true,
  },
  {
    name: 'jquery-ui, a session about to end',
    setup: jqueryDialog(
      'Are you still there?',
      `<p>Your session cookie expires in two minutes, and unsaved changes will be lost.</p>${button('Continue', 'done')} <button>Sign out</button>`,
      onTimer(),
    ),
    shown: '.ui-dialog',
    dims: true,
    works: completes('#k9'),
  },
  {
    name: 'toastify, a toast about a subscription',
    setup: {
      files: ['toastify-js/src/toastify.css', 'toastify-js/src/toastify.js'],
      script: `const open = () => Toastify({ text: 'You are now subscribed to the weekly newsletter. Check your inbox to confirm.',
          duration: -1, close: true, gravity: 'bottom', callback: () => note('done') }).showToast();
        ${onTimer()}`,
    },
    shown: '.toastify.on',
    works: completes('.toast-close'),
  },
  {
    name: 'bootstrap, a safety notice in a bar',
    setup: bootstrap(
      'Toast',
      `<div id="v2" class="toast fixed-bottom w-100 text-bg-warning" data-bs-autohide="false"><div class="toast-body">
        Flood warning: the line is closed north of the junction. Do not travel. <a href="/alerts">Sign up for alerts</a> ${button('Got it', 'done')}</div></div>`,
      'open();',
    ),
    shown: '.toast.show:not(.showing)',
    works: completes('#k9'),
  },
  {
    name: "jquery-ui, a call's self-view that can be dragged",
    setup: {
      files: ['jquery/dist/jquery.min.js', 'jquery-ui/dist/jquery-ui.min.js'],
      after: `<div id="v2" style="${CORNER}"><video autoplay muted playsinline width="320" height="180"></video>${button('Mute', 'done')}</div>`,
      script: `${CAMERA} v2.firstChild.srcObject = stream; $(v2).draggable();`,
    },
    shown: '.ui-draggable',
    works: completes('#k9'),
  },
  {
    name: 'plyr, a video that the user started and that then docks',
    setup: {
      files: ['plyr/dist/plyr.css', 'plyr/dist/plyr.min.js'],
      style: `.z7a{width:480px;height:270px}.z7b{${CORNER}}`,
      inside: '<div class="z7a"><div id="v2"><video loop playsinline></video></div></div>',
      // The film is recorded here, so that none has to be committed.
      script: `${CAMERA}
        const recorder = new MediaRecorder(stream);
        const parts = [];
        recorder.ondataavailable = ({ data }) => {
          if (data.size > 0 && parts.push(data) === 3) recorder.stop();
        };
        recorder.start(100);
        await new Promise((resolve) => (recorder.onstop = resolve));
        v2.firstChild.src = URL.createObjectURL(new Blob(parts));
        new Plyr(v2.firstChild, { iconUrl: '/npm/plyr/dist/plyr.svg', hideControls: false }).on('pause', () => note('done'));
        const open = () => v2.classList.add('z7b');
        addEventListener('scroll', () => setTimeout(open, ${SLOW}), { once: true });`,
    },
    ask: async (page) => {
      await page.click('.plyr__control--overlaid');
      await expect(page.locator('.plyr--playing')).toBeAttached();
      await page.mouse.wheel(0, 900);
    },
    shown: '.z7b',
    works: completes('.plyr__controls [data-plyr=play]'),
  },
  {
    name: 'driver.js, a tour that starts by itself',
    setup: tour(
      [
        {
          element: '#k5',
          popover: {
            title: 'Welcome to your newsletter',
            description: 'Search here for the subscribers who signed up this week.',
          },
        },
        {
          element: '#k4',
          popover: {
            title: 'Keep your inbox tidy',
            description: 'Mark an update as read when you are done with it.',
          },
        },
      ],
      onTimer(),
    ),
    shown: '.driver-popover',
    dims: true,
    works: completes('.driver-popover-next-btn', '.driver-popover-next-btn:text("Done")'),
  },
];
