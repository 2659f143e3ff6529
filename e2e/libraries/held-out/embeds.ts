import type { Embed } from '../support/cases';
import { embed } from '../support/page';
import { HAVEN, lmc } from './consent-setups';

const FRAME =
  '<iframe id="v3" data-src="https://maps.example/embed/4" width="400" height="225" frameborder="0"></iframe>';

export const EMBEDS: Embed[] = [
  {
    name: '@chiiya/haven, a frame with no placeholder',
    setup: { ...HAVEN, inside: embed(FRAME) },
    prompt: '.hv-notification[style*=flex]',
  },
  {
    name: "@lmc-eu/cookie-consent-manager, a site's own placeholder",
    setup: {
      ...lmc({ displayMode: 'soft' }, 'en'),
      inside: embed(
        '<div class="q5a" style="padding:48px;background:#ddd">To see this map, please accept marketing cookies. <button data-cc="c-settings">Cookie settings</button></div>',
      ),
    },
    prompt: '.show--consent #cm',
    placeholder: '.q5a',
  },
];
