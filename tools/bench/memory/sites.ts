/** A way in which sites mark up and fill their ad slots. */
interface Convention {
  /** The slot's attributes. `token` is new on every load. */
  attributes: (slot: number, token: string) => string;
  /** The box is in the markup with its height reserved, or a script inserts it. */
  reserved: boolean;
}

export const CONVENTIONS: Record<string, Convention> = {
  'named-slots': { attributes: (slot) => `class="ad-slot" id="ad-${slot}"`, reserved: true },
  'generated-ids': {
    attributes: (slot, token) => `id="div-gpt-ad-${token}-${slot}"`,
    reserved: true,
  },
  'hashed-classes': { attributes: () => 'class="q7x2k"', reserved: true },
  'random-classes': { attributes: (slot, token) => `class="r${token}${slot}"`, reserved: true },
  'inserted-late': { attributes: () => 'class="unit"', reserved: false },
};

export const SLOTS = 6;
export const LAST_AD_MILLISECONDS = 300 + 150 * SLOTS;
const WORDS =
  'harbour council winter ferry market school bridge river season farmers museum report village station budget garden'.split(
    ' ',
  );
const CREATIVE =
  '<small>Advertisement</small><br><iframe src="https://cdn.network.example/c" width="300" height="250" style="border:0"></iframe>';
const STYLE = `body{margin:0;font:18px/1.5 serif} ul{list-style:none;padding:0} nav>ul,footer{display:flex;gap:2em} nav li ul{display:none}
  .page{max-width:1100px;margin:auto;overflow:hidden} main{float:left;width:740px} aside{float:right;width:300px}`;

function phrase(seed: number, length: number): string {
  return Array.from(
    { length },
    (_, at) => WORDS[(seed * 7 + at * (3 + (seed % 5)) + (seed >> 2)) % WORDS.length],
  ).join(' ');
}

function repeat(count: number, part: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => part(index)).join('');
}

function links(seed: number, count: number, length: number): string {
  return `<ul>${repeat(count, (at) => `<li><a href="/${seed}/${at}"><span>${phrase(seed + at, length)}</span></a></li>`)}</ul>`;
}

/** One story of a news site with about 800 elements, most of them menus. Its six ads load late, one by one. */
export function storyOf({ attributes, reserved }: Convention, story: number): string {
  const token = String(Math.floor(1e9 + Math.random() * 9e9));
  const slot = (index: number): string => {
    const open = `<div ${attributes(index, token)} data-probe${reserved ? ' style="min-height:280px"' : ''}>`;
    const html = JSON.stringify(reserved ? CREATIVE : `${open}${CREATIVE}</div>`);
    const fill = reserved
      ? `at.previousElementSibling.innerHTML = ${html}`
      : `at.insertAdjacentHTML('beforebegin', ${html})`;
    return `${reserved ? `${open}</div>` : ''}<script>{ const at = document.currentScript; setTimeout(() => ${fill}, ${300 + 150 * index}) }</script>`;
  };
  const paragraphs = (from: number): string =>
    repeat(
      4,
      (at) =>
        `<p>${repeat(3, (sentence) => `The ${phrase(story * 50 + (from + at) * 3 + sentence, 14)} in week ${story + at}. `)}</p>`,
    );
  const title = `Story ${story}: ${phrase(story, 6)}`;
  return `<!doctype html><html lang="en"><title>${title}</title><style>${STYLE}</style>
    <header><a href="/">The Courier</a><nav><ul>${repeat(8, (at) => `<li><a href="/${at}">${WORDS[at]}</a>${links(at, 16, 2)}</li>`)}</ul></nav></header>
    <div class="page">${slot(0)}
    <main><article><h1>${title}</h1>${repeat(4, (part) => paragraphs(4 * part) + slot(part + 1))}${paragraphs(16)}</article></main>
    <aside><h2>Most read</h2>${links(40, 10, 7)}${slot(5)}</aside></div>
    <footer>${repeat(6, (at) => `<section><h3>${WORDS[at + 8]}</h3>${links(20 + at, 14, 2)}</section>`)}</footer>`;
}
