import { picture } from '../../hard-cases/site';
import { expect } from '../../support/fixtures';
import { clickEach, completes } from '../support/actions';
import type { Wanted } from '../support/cases';
import { button } from '../support/page';

const operation = (tag: string, summary: string) => ({
  tags: [tag],
  summary,
  responses: { 200: { description: 'Done' } },
});

const API = {
  openapi: '3.0.0',
  info: { title: 'Audience API', version: '1' },
  paths: {
    '/ads': { get: operation('ads', 'List sponsored banners') },
    '/newsletter': { post: operation('newsletter', 'Subscribe to the newsletter') },
    '/consent': { put: operation('cookie-consent', 'Accept all cookies') },
  },
  components: {
    securitySchemes: {
      session: {
        type: 'apiKey',
        in: 'cookie',
        name: 'id',
        description: 'We use cookies to keep you signed in.',
      },
    },
  },
};

const SOURCE =
  '<div class="ad">Advertisement</div>\nWe use cookies. Accept all\nSubscribe to our newsletter\n';
const TILE = /src="([^"]+)"/.exec(picture(256, 256))![1];

export const APPS: Wanted[] = [
  {
    name: 'Swagger UI, for an API about ads and consent',
    setup: {
      files: ['swagger-ui-dist/swagger-ui.css', 'swagger-ui-dist/swagger-ui-bundle.js'],
      inside: '<div id="v2"></div>',
      script: `SwaggerUIBundle({ domNode: v2, spec: ${JSON.stringify(API)} });`,
    },
    shown: '#v2:has(.opblock)',
    works: async (page) => {
      await clickEach(page, [
        '.opblock-get .opblock-summary-control',
        '.try-out__btn',
        '.btn.authorize',
      ]);
      await page.fill('.modal-ux input', 'abc');
      await page.click('.modal-ux .btn.authorize');
      await expect(page.locator('.modal-ux')).toContainText('Authorized');
    },
  },
  {
    name: 'CodeMirror, on the source of a banner',
    setup: {
      inside: '<div id="v2"></div>',
      script: `import { basicSetup, EditorView } from '/bundles/codemirror.js';
        new EditorView({ parent: v2, doc: ${JSON.stringify(SOURCE)}, extensions: basicSetup });`,
    },
    shown: '.cm-editor',
    works: async (page) => {
      await page.click('.cm-line:last-child');
      await page.keyboard.type('Sign up');
      await page.keyboard.press('ControlOrMeta+f');
      await expect(page.locator('.cm-search')).toBeVisible();
      await page.keyboard.type('Sign up');
      await expect(page.locator('.cm-searchMatch')).toBeVisible();
    },
  },
  {
    name: 'Leaflet, with an offer in a popup',
    setup: {
      files: ['leaflet/dist/leaflet.css', 'leaflet/dist/leaflet.js'],
      inside: '<div id="v2" style="height:360px"></div>',
      script: `const map = L.map(v2).setView([61, 8], 9);
        L.tileLayer("${TILE}", { attribution: 'Tiles sponsored by Northern Rail' }).addTo(map);
        L.marker([61, 8]).addTo(map).bindPopup(${JSON.stringify(`<b>Junction Bakery</b><p>Cookies and rolls, 20% off for subscribers.</p>${button('Directions', 'done')}`)}).openPopup();
        map.on('zoomend', () => (v2.dataset.zoom = map.getZoom()));`,
    },
    shown: '.leaflet-container:has(.leaflet-popup)',
    works: async (page) => {
      await completes('#k9', '.leaflet-control-zoom-in')(page);
      await expect(page.locator('#v2')).toHaveAttribute('data-zoom', '10');
    },
  },
];
