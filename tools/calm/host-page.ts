// A made-up site to put examples in. Its markup, sizes and names vary, so that no model can learn the site itself.
import type { Random } from './random';

export const PLACES = [
  'top',
  'lead',
  'article',
  'end',
  'rail',
  'footer',
  'float',
  'main',
  'body',
] as const;
export type Place = (typeof PLACES)[number];

export interface Contents {
  title?: string;
  /** Markup for each place. */
  at: Partial<Record<Place, string[]>>;
}

const SENTENCES = [
  'The ferry leaves when the tide allows, and the timetable is only a hope.',
  'Passengers wait in the old net loft, where the stove is lit from October until the swallows come.',
  'Nobody on the council could say when the slipway was last surveyed, or what it had cost.',
  'A second boat was promised in the spring, but the yard that was to build it has since closed.',
  'Most of the island’s freight now goes on Tuesdays, stacked between the cars and the post van.',
  'The skipper, who learned the channel from her uncle, does not trust the new buoys.',
  'In a westerly gale the crossing takes twice as long, and the school sends the children home early.',
  'Fares have risen three times in five years, and yet the service has never made a profit.',
];
const HEADLINES = [
  'The last winter of the island ferry',
  'Herring are back in the sound',
  'Pier repairs will take until June',
  'A new bell for the chapel',
  'Why the school bus is late',
  'Ten walks from the harbour',
  'Notes on mending nets',
];
const SECTIONS = [
  'News',
  'Sport',
  'Culture',
  'Travel',
  'Food',
  'Business',
  'Opinion',
  'About',
  'Archive',
];

function prose(count: number, random: Random): string[] {
  return Array.from(
    { length: count },
    () => `<p>${random.shuffled(SENTENCES).slice(0, random.between(2, 4)).join(' ')}</p>`,
  );
}

/** The main part of a `site`, a `shop` or an `app`. */
export function mainOf(kind: string, random: Random): string {
  const text = prose(8, random);
  if (kind === 'site') return `<h1>${random.pick(HEADLINES)}</h1>${text.join('')}`;
  if (kind === 'shop')
    return `<h1>Oak stool</h1><p>£48.00</p><button>Add to basket</button>${text.join('')}`;
  const rows = text.map((cell) => `<tr><td>${cell}<td><button>Edit</button>`);
  return `<h1>Overview</h1><a href="/logout">Sign out</a><table>${rows.join('')}</table>`;
}

function links(texts: string[], random: Random, style: string): string {
  const chosen = random.shuffled(texts).slice(0, random.between(3, 6));
  const all = chosen.map((text, at) => `<a href="/${random.word()}/${at}">${text}</a>`);
  return `<ul style="${style}">${all.map((link) => `<li>${link}</li>`).join('')}</ul>`;
}

export function hostPage({ title, at }: Contents, random: Random, width: number): string {
  const markup = random.pick(['semantic', 'semantic', 'named', 'bare']);
  const part = (tag: string, style: string, inside: string): string => {
    const own = markup === 'semantic' ? tag : 'div';
    const name =
      markup === 'named'
        ? tag.replace('aside', 'sidebar')
        : random.word().slice(0, 3) + random.between(1, 9);
    return `<${own} ${markup === 'semantic' ? '' : `class="${name}"`} style="${style}">${inside}</${own}>`;
  };
  const put = (place: Place): string => (at[place] ?? []).join('');
  const headline = random.pick(HEADLINES);
  const row = 'display:flex;flex-wrap:wrap;gap:20px;list-style:none';
  const text = prose(random.pick([2, 3, 6, 9, 14]) + 2 * (at.article?.length ?? 0), random);
  const step = Math.floor(text.length / (1 + (at.article?.length ?? 0)));
  at.article?.forEach((block, index) => (text[(index + 1) * step - 1] += block));
  const story = `<h1>${headline}</h1>${put('lead')}${text.join('')}${put('end')}`;
  const main = part(
    'main',
    'min-width:0',
    at.main ? put('main') : random.chance(0.6) ? part('article', '', story) : story,
  );
  const hasRail = at.rail !== undefined || (!at.main && random.chance(0.5));
  const popular = `<h3>Most read</h3>${links(HEADLINES, random, '')}`;
  const rail = hasRail
    ? part('aside', '', random.shuffled([popular, ...(at.rail ?? [])]).join(''))
    : '';
  const column = at.main ? random.between(860, 1100) : random.between(640, 800);
  const columns =
    width < 700
      ? 'padding:0 16px'
      : `display:grid;gap:30px;justify-content:center;grid-template-columns:${column}px${hasRail ? ' 300px' : ''}`;
  const header = part(
    'header',
    'padding:10px 24px',
    `<a href="/"><b>The Sound</b></a>${part('nav', '', links(SECTIONS, random, row))}`,
  );
  const footer = part(
    'footer',
    'padding:24px;background:#eee',
    `${put('footer')}${links(SECTIONS, random, row)}<small>© The Sound</small>`,
  );
  const site = `${random.shuffled([header, put('top')]).join('')}<div style="${columns}">${main}${rail}</div>${footer}`;
  const body = at.body
    ? put('body')
    : random.chance(0.5)
      ? `<div id="${random.word()}">${site}</div>`
      : site;
  const style = `body{margin:0;font:${random.between(15, 18)}px/1.5 ${random.pick(['serif', 'sans-serif'])}}img{display:inline-block;max-width:100%}`;
  return `<!doctype html><title>${title ?? `${headline} | The Sound`}</title><style>${style}</style>${body}${put('float')}`.replace(
    /<prose n="(\d+)"><\/prose>/g,
    (_, count) => prose(Number(count), random).join(''),
  );
}
