import { hashOf } from '../../../src/common/hash';
import type { DataPage } from '../../data/datasets';

// Pages written for kinds that the saved ones hardly show. Noise carries the attribute `ad`, `share`
// or `nag`, and all else is content.

const SENTENCES =
  'The ferry leaves when the tide allows, and the timetable is only a hope. Passengers wait in the old net loft, where the stove is lit from October until the first swallows come. ';
export const PARAGRAPH = `<p>${SENTENCES.repeat(2)}</p>`;
const STYLE =
  'body{margin:0;font:16px/1.5 sans-serif}nav a{margin:8px}header{height:170px}.page{display:grid;grid-template-columns:760px 300px;gap:40px;width:1100px;margin:auto}.box{background:#eef;padding:16px}.off{display:none}.icon{display:inline-block;width:48px;height:48px}';

export interface Parts {
  heading?: string;
  /** Before the site's header. */
  top?: string;
  /** Before the heading. */
  kicker?: string;
  rail?: string;
  footer?: string;
}

export function picture(width: number, height: number, alt = ''): string {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='${width}' height='${height}'/>`;
  return `<img src="data:image/svg+xml,${svg}" width="${width}" height="${height}" alt="${alt}">`;
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

export function page(name: string, body: string, parts: Parts = {}): DataPage {
  const {
    heading = 'The last winter of the island ferry',
    top = '',
    kicker = '',
    rail = '',
    footer = '',
  } = parts;
  const html = `<!doctype html><style>${STYLE}</style>${top}<header><nav><a href="/">Home</a><a href="/news">News</a><a href="/about">About</a></nav></header><div class="page"><main>${kicker}<h1>${heading}</h1>${body}</main><aside><h3>Most read</h3><a href="/1">Herring are back</a> <a href="/2">The pier is mended</a> <a href="/3">A new bell</a>${rail}</aside></div><footer>${footer}<p>© The Sound</p></footer>`;
  // The hash keeps a changed page from being read from the cache.
  return {
    id: `${name} ${hashOf(html)}`,
    url: 'https://sound.example/p/1',
    group: 'written',
    html: () => html,
  };
}

/** With `block` in the middle of a long text. */
export function article(name: string, block: string, parts: Parts = {}): DataPage {
  return page(name, PARAGRAPH.repeat(4) + block + PARAGRAPH.repeat(4), parts);
}
