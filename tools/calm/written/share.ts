import { article, page, PARAGRAPH } from './frame';

const ICON = '<svg width="48" height="48"></svg>';
const INTENTS = `<a class="icon" href="https://www.facebook.com/sharer/sharer.php?u=1"></a><a class="icon" href="https://x.com/intent/tweet?url=1"></a>`;
const buttons = (...labels: string[]): string =>
  labels.map((label) => `<button aria-label="${label}">${ICON}</button>`).join('');
const profiles = (inside: (network: string) => string): string =>
  ['Instagram', 'Facebook', 'LinkedIn']
    .map((network) => `<a href="https://www.${network}.com/sound">${inside(network)}</a> `)
    .join('');
const [NAMED, DRAWN] = [profiles((network) => network), profiles(() => ICON)];

export const SHARE_PAGES = [
  article('share links', `<div share>${INTENTS}</div>`),
  page('share links on a short page', `${PARAGRAPH}<div share>${INTENTS}</div>`),
  article(
    'share buttons',
    `<div share>${buttons('Share on Facebook', 'Share on X', 'Copy link')}</div>`,
  ),
  article(
    'buttons named for networks',
    `<div share>${buttons('Facebook', 'Reddit', 'WhatsApp')}</div>`,
  ),
  page(
    'named share bar',
    `${PARAGRAPH}<div share class="share-bar"><button>Facebook</button><button>Twitter</button></div>`,
  ),
  article('example of a share bar', `<div>${INTENTS}</div><pre>new ShareBar()</pre>`),
  article('follow icons in the footer', '', { footer: `<div share>${DRAWN}</div>` }),
  article('follow box', '', { rail: `<div share><h3>Follow us</h3>${NAMED}</div>` }),
  page(
    'contact links',
    `<p>Write to us on one of these:</p><div class="social-links">${NAMED}</div>`,
    { heading: 'Contact us' },
  ),
  page(
    'contact icons',
    `${PARAGRAPH.repeat(3)}<div class="social"><h2>Follow us</h2>${DRAWN}</div>`,
    { heading: 'Get in touch' },
  ),
  page("a person's links", `<p>Boat builder</p><div class="social">${DRAWN}</div>${PARAGRAPH}`, {
    heading: 'Orrin Tamsel',
  }),
  page(
    'links in a sentence',
    `${PARAGRAPH.repeat(8)}<p>The crew post the crossings on ${NAMED} every morning.</p>`,
  ),
  page(
    "a file's sharing",
    '<div class="share-panel"><h3>Share</h3><input readonly value="https://files.example/k2"><button>Copy link</button><button>Share to Telegram</button></div>',
    { heading: 'plan.ods' },
  ),
  page(
    "a document's button",
    `<div class="share"><button>Share</button></div>${PARAGRAPH.repeat(8)}`,
    { heading: 'Minutes' },
  ),
  page(
    'endpoint',
    `${PARAGRAPH.repeat(8)}<div id="operations-share" class="opblock"><button>POST /share</button></div>`,
    { heading: 'Files API' },
  ),
  page(
    'invitation',
    `<p>Your link is ready.</p><div class="share">${buttons('Share on Facebook', 'Share on WhatsApp')}</div>`,
    { heading: 'Invite a friend' },
  ),
  page(
    'accounts to connect',
    `<table><tr><td>${buttons('Facebook', 'Twitter')}</td></tr></table>`,
    { heading: 'Settings' },
  ),
];
