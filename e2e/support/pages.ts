const SENTENCES = [
  'The river rose slowly through the night, and by morning the lower meadows had become a shallow lake.',
  'Farmers who had seen it all before moved their sheep to the ridge, then went home for breakfast.',
  'Engineers say the old weir holds back less water every year, because silt has filled the pool behind it.',
  'Nobody on the council disputes the figures, although they differ on who should pay for the dredging.',
  'A survey last spring counted forty species of wading bird, which is more than at any time since records began.',
  'The ferry still runs twice a day, carrying children to school and vegetables to the market on the far bank.',
  'When the water falls again it leaves a fine grey mud, and that mud is why anyone farms here at all.',
];

export function paragraphs(count: number, from = 0) {
  const sentence = (index: number) => SENTENCES[index % SENTENCES.length];
  return Array.from(
    { length: count },
    (_, index) =>
      `<p id="p${from + index}">${sentence(from + index)} ${sentence(3 * (from + index) + 1)} ${sentence(5 * (from + index) + 2)}</p>`,
  ).join('');
}

export function links(...labels: string[]) {
  return `<ul>${labels.map((label, index) => `<li><a href="/section/${index}">${label}</a></li>`).join('')}</ul>`;
}

export const HEADER = `<header id="top"><a href="/">The Estuary</a><nav id="menu">${links('News', 'Weather', 'Farming', 'Sport', 'Letters')}</nav></header>`;
export const FOOTER = `<footer id="bottom">${links('About us', 'Contact', 'Terms of use', 'Careers')}<small>© The Estuary. All rights reserved.</small></footer>`;
export const SIDEBAR = `<aside id="side"><h2>Most read</h2>${links('Bridge closes for a week of repairs', 'Ten walks for a wet weekend', 'School choir wins county prize', 'Why the tide tables were wrong')}</aside>`;

export function ad(id: string) {
  return `<div id="${id}"><small>Advertisement</small><br><iframe src="https://cdn.othersite.example/c/1" width="300" height="250" style="border:0"></iframe></div>`;
}

export const BAR_STYLE =
  'position:fixed;left:0;right:0;bottom:0;padding:20px;background:#eee;z-index:900';
export const FRAME_BAR_STYLE =
  'position:fixed;left:0;bottom:0;width:100%;height:140px;border:0;background:#fff;z-index:900';
export const MODAL_STYLE =
  'position:fixed;left:35%;top:30%;width:30%;padding:20px;background:#fff;z-index:1001';
export const BACKDROP =
  '<div id="backdrop" style="position:fixed;inset:0;background:rgba(0,0,0,.5);z-index:1000"></div>';
export const CONSENT_TEXT =
  '<p>We use cookies to measure visits and to show you relevant offers.</p><button>Accept all</button> <button>Reject</button>';
export const NEWSLETTER_TEXT =
  '<h2>Never miss a story</h2><p>Get our newsletter every morning.</p><input type="email" aria-label="Email"><button>Subscribe</button>';

export function consent(style = BAR_STYLE) {
  return `<div id="consent" style="${style}">${CONSENT_TEXT}</div>`;
}

const BASE_STYLE =
  'body{margin:0;font:18px/1.5 sans-serif} nav ul,footer ul{display:flex;gap:2em} .layout{display:grid;grid-template-columns:1fr 300px;gap:40px;max-width:1100px;margin:auto}';

export function html(
  body: string,
  {
    style = '',
    title = 'The river rises again - The Estuary',
    bodyAttributes = '',
    meta = '',
  } = {},
) {
  return `<!doctype html><html lang="en"><head><title>${title}</title>${meta}<style>${BASE_STYLE}${style}</style></head><body ${bodyAttributes}>${body}</body></html>`;
}

export function story(inside = '', length = 12) {
  return `<article id="story"><h1>The river rises again</h1>${paragraphs(3)}${inside}${paragraphs(length - 3, 3)}</article>`;
}

/** A news article in a site's frame. `inside` goes between its paragraphs, `after` at the end of the body. */
export function articlePage({
  inside = '',
  after = '',
  length = 12,
  ...options
}: {
  inside?: string;
  after?: string;
  length?: number;
  style?: string;
  bodyAttributes?: string;
} = {}) {
  return html(
    `${HEADER}<div class="layout"><main>${story(inside, length)}</main>${SIDEBAR}</div>${FOOTER}${after}`,
    { meta: '<meta property="og:type" content="article">', ...options },
  );
}
