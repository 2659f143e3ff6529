import type { Embed } from '../support/cases';
import { embed } from '../support/page';
import { klaro, orejime, tarteaucitron, vanilla, VANILLA_BOX } from './consent-setups';

const FILM = 'https://films.example/embed/7';
const SIZE = 'width="400" height="225" frameborder="0"';

export const EMBEDS: Embed[] = [
  {
    name: 'vanilla-cookieconsent, a frame with no placeholder',
    setup: {
      ...vanilla(VANILLA_BOX),
      inside: embed(`<iframe id="v3" data-src="${FILM}" ${SIZE}></iframe>
        <script type="text/plain" data-category="analytics">v3.src = v3.dataset.src</script>`),
    },
    prompt: '.show--consent .cm',
  },
  {
    name: 'tarteaucitron, a video',
    setup: {
      ...tarteaucitron({ orientation: 'bottom' }),
      inside: embed(`<div class="youtube_player" videoID="7" ${SIZE}></div>`),
    },
    prompt: '#tarteaucitronAlertBig[style*=block]',
    placeholder: '#k8 .tarteaucitronAllow',
  },
  {
    name: 'klaro, a frame',
    setup: {
      ...klaro(),
      inside: embed(`<iframe data-name="films" data-src="${FILM}" ${SIZE}></iframe>`),
    },
    prompt: '.cookie-notice',
    placeholder: '#k8 .context-notice button',
  },
  {
    name: 'orejime, a template with no placeholder',
    setup: {
      ...orejime(),
      inside: embed(
        `<template data-purpose="films"><iframe src="${FILM}" ${SIZE}></iframe></template>`,
      ),
    },
    prompt: '.orejime-Banner',
  },
  {
    name: 'iframemanager, a notice in the place of a video',
    setup: {
      files: [
        '@orestbida/iframemanager/dist/iframemanager.css',
        '@orestbida/iframemanager/dist/iframemanager.js',
      ],
      inside: embed('<div data-service="films" data-id="7" data-autoscale></div>'),
      script: `iframemanager().run({ currLang: 'en', services: { films: {
        embedUrl: 'https://films.example/embed/{data-id}',
        languages: { en: {
          notice: 'This content is hosted by a third party, which sets cookies. By showing it you accept their privacy policy.',
          loadBtn: 'Load video', loadAllBtn: "Don't ask again" } } } } });`,
    },
    placeholder: '#k8 .c-l-b',
  },
];
