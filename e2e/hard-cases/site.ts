// The marks say nothing that a cleaner could take as a hint.
export const GO = 'data-t="0"';
export const KEEP = 'data-t="1"';

export const LEVELS = ['calm', 'focus'] as const;

const SENTENCES = [
  'The night train left the coast an hour late, with nine carriages and a single working kettle.',
  'Its route was surveyed in 1891, when the only way over the pass was a mule track closed for half the year.',
  'Marta Olsen, who has driven it for two decades, can tell the gradient by the sound of the wheels.',
  'Ticket sales have doubled since the airport closed, yet the operator still loses money on every berth.',
  'Above the tree line the track runs through wooden sheds, built to keep the drifts off the points.',
  'Most passengers sleep through the summit, and wake to find orchards where there had been snow.',
  'New carriages were ordered four years ago, but the first of them proved too wide for the oldest tunnel.',
  'At the junction a baker meets the train each morning, and passes warm rolls up through the window.',
  'The ministry will decide in the autumn whether to renew the contract, shorten the line or close it.',
  'Villagers point out that the road is shut forty days a year, and that the doctor comes by rail.',
  'For now the timetable stands, printed on the same yellow card that it has been since the war.',
];

export function times(count: number, make: (index: number) => string) {
  return Array.from({ length: count }, (_, index) => make(index)).join('');
}

export function sentence(index: number) {
  return SENTENCES[index % SENTENCES.length];
}

export function prose(count: number, from = 0) {
  return times(count, (offset) => {
    const index = from + offset;
    return `<p ${KEEP}>${sentence(index)} ${sentence(2 * index + 3)} ${sentence(4 * index + 7)}</p>`;
  });
}

export function picture(width: number, height: number, alt = '') {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='${width}' height='${height}'><rect width='100%' height='100%' fill='tan'/></svg>`;
  return `<img src="data:image/svg+xml,${encodeURIComponent(svg)}" width="${width}" height="${height}" alt="${alt}">`;
}

export function frame(url: string, width: number, height: number, attributes = '') {
  return `<iframe src="${url}" width="${width}" height="${height}" frameborder="0" ${attributes}></iframe>`;
}

export function creative(width = 300, height = 250) {
  return frame('https://s3.bidhaus.example/r/7731', width, height, 'scrolling="no"');
}

export function ad(label = 'Advertisement', width = 300, height = 250) {
  return `<div class="w8e" ${GO}><div class="n2c">${label}</div>${creative(width, height)}</div>`;
}

export function list(...labels: string[]) {
  return `<ul>${times(labels.length, (index) => `<li><a href="/s/${index}">${labels[index]}</a></li>`)}</ul>`;
}

export const COOKIE_NOTICE =
  '<p>This site and its 41 partners use cookies to personalise content and analyse traffic. See our <a href="/p">privacy policy</a>.</p><button>Manage choices</button> <button>Accept all</button>';
export const NEWSLETTER =
  '<h2>Enjoying this?</h2><p>Sign up for our free weekly newsletter and get the best stories in your inbox.</p><input type="email" placeholder="you@example.com"> <button>Sign up</button> <button>No thanks</button>';

export const BAR = 'position:fixed;inset:auto 0 0;padding:16px 32px;background:#dde;z-index:9000';
export const BOX =
  'position:fixed;top:50%;left:50%;transform:translate(-50%,-50%);width:460px;padding:24px;background:#fff;z-index:9001';
export const VEIL = 'position:fixed;inset:0;background:#0009;z-index:9000';

export function banner(inside = COOKIE_NOTICE) {
  return `<div class="u4j" style="${BAR}" ${GO}>${inside}</div>`;
}

export function modal(inside = COOKIE_NOTICE, mark = GO) {
  return `<div class="y1v" style="${VEIL}" ${mark}></div><div class="e6s" style="${BOX}" ${mark}>${inside}</div>`;
}

export const MASTHEAD = `<div class="h3d"><a href="/"><b>Northern Post</b></a>${list('World', 'Business', 'Travel', 'Culture', 'Opinion')}</div>`;
export const COLOPHON = `<div class="f9k">${list('About', 'Contact', 'Jobs', 'Terms', 'Privacy')}<small>© 2025 Northern Post Ltd. All rights reserved.</small></div>`;
export const RAIL = `<h3>Most popular</h3>${list('Harbour dues rise for the third year running', 'The last lighthouse keeper retires', 'Six cabins you can reach on foot', 'What the census says about the valley', 'A short history of brown cheese')}`;

export const STYLE =
  'body{margin:0;font:17px/1.55 Georgia,serif}.h3d,.f9k{display:flex;gap:40px;align-items:center;padding:8px 32px;background:#f3f3f3}.h3d ul,.f9k ul{display:flex;gap:24px;list-style:none}.c5m{max-width:760px;margin:auto}.n2c{font:11px sans-serif;color:#777}.w8e{margin:16px 0;text-align:center}';

export interface PageOptions {
  title?: string;
  style?: string;
  root?: string;
  body?: string;
  /** Attributes of the element that wraps everything but the overlays. */
  wrapper?: string;
  after?: string;
  script?: string;
}

export function bare(
  content: string,
  {
    title = 'The last night train | Northern Post',
    style = '',
    root = 'lang="en"',
    body = '',
    after = '',
    script,
  }: PageOptions = {},
) {
  return `<!doctype html><html ${root}><head><title>${title}</title><style>${STYLE}${style}</style></head><body ${body}>${content}${after}${script ? `<script>${script}</script>` : ''}</body></html>`;
}

/** `content` in a site's frame. The ad under the masthead shows that Winnow did act on the page. */
export function site(content: string, options: PageOptions = {}) {
  return bare(
    `<div id="r0" ${options.wrapper ?? ''}>${MASTHEAD}${ad('Advertisement', 728, 90)}<div class="c5m">${content}</div>${COLOPHON}</div>`,
    options,
  );
}

export const HEADLINE = `<h1 ${KEEP}>The last night train</h1>`;

export function story(inside = '', length = 12) {
  return `<div class="b7t">${HEADLINE}${prose(2)}${inside}${prose(length - 2, 2)}</div>`;
}
