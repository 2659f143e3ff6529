// @vitest-environment jsdom
import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { locate } from '../../../page/read/locate';
import type { Rule } from '../../../storage/rules/rule';
import { newRule } from './new-rule';

const RUNS = { seed: 22, numRuns: 40 };
const NAMES = ['heron', 'otter', 'barge', 'weir', 'lock', 'ferry', 'mill', 'reed'];

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'last'];

beforeAll(() => {
  const styles = NAMES.map(
    (name, at) =>
      `.of-${name}{background-image:url(/${name}.png)} .cut-${name}{background-image:url(/all.png);background-position:${at}px 0}`,
  );
  document.head.innerHTML = `<style>${styles.join('')}</style>`;
  // jsdom has no styles for pseudo-elements, and complains when asked.
  const [styleOf, blank] = [getComputedStyle, document.createElement('i').style];
  vi.stubGlobal('getComputedStyle', (element: Element, layer?: string | null) =>
    layer ? blank : styleOf(element),
  );
});

/** Each differs from its like in one way only. `$` marks the block to pick, by an attribute that no rule reads. */
const KINDS: Record<string, (name: string, at: number) => string> = {
  tile: (name) => `<figure class="tile" $><img src="/${name}.png">A photo by a reader</figure>`,
  'tile with a counted id': (name, at) =>
    `<div id="tile-${at}" $><img src="/photo?of=${name}">Photo</div>`,
  'lazy tile': (name) => `<div $><img src="/blank.gif" data-src="/${name}.png">Photo</div>`,
  'tile with a background': (name) =>
    `<div class="tile" $><i style="background:url(/${name}.png)"></i>Photo of the day</div>`,
  'tile with a background by class': (name) => `<div class="tile wide of-${name}" $>Photo</div>`,
  'tile with an inner background by class': (name) =>
    `<div class="tile" $><div class="of-${name}"></div><p>A photo by a reader</p></div>`,
  'tile from a sprite': (name) => `<div class="tile" $><i class="cut-${name}"></i>Photo</div>`,
  'caption of a tile with a background by class': (name) =>
    `<div class="tile"><i class="of-${name}"></i><p class="caption" $>A photo by a reader</p></div>`,
  'placed id on a tile': (name, at) =>
    `<div id="tile-${PLACES[at]}" class="tile" $><a href="/${name}"><img src="/${name}.png"></a>Photo</div>`,
  'placed id on a tile with no class': (name, at) =>
    `<div id="${PLACES[at]}" $><h3>Photo</h3><img src="/${name}.png"></div>`,
  'placed id on a tile with a background by class': (name, at) =>
    `<div id="slot-${'abcdefgh'[at]}" class="tile" $><i class="of-${name}"></i>Photo</div>`,
  'placed id on the inside of a link': (name, at) =>
    `<a href="/${name}"><div id="tile-${PLACES[at]}" class="tile" $>A photo by a reader</div></a>`,
  'caption of a tile': (name) =>
    `<div class="tile"><img src="/${name}.png"><p class="caption" $>A photo by a reader</p></div>`,
  'picture in wrappers': (name) => `<div><div $><div><img src="/${name}.png"></div></div></div>`,
  'embedded ad': (name) =>
    `<div class="ad" $><b>Advertisement</b><embed src="https://ads.example/c?${name}"></div>`,
  'linked ad': (name) =>
    `<div class="ad" $>Advertisement <a href="https://ads.example/go?to=${name}">Buy now</a></div>`,
  post: (name) => `<div class="post" $><h3>Mudlark</h3><p>I saw the ${name} today.</p></div>`,
  'button of a post': (name) =>
    `<div class="post"><p>I saw the ${name}.</p><div><button $>Reply</button></div></div>`,
  callout: (name) => `<div class="callout" $><h4>Note</h4><p>Mind the ${name}.</p></div>`,
};

const kinds = fc.constantFrom(...Object.keys(KINDS));
const lists = (minLength: number) => fc.shuffledSubarray(NAMES, { minLength });
const choices = fc.record({
  action: fc.constantFrom('hide' as const, 'keep' as const),
  scope: fc.constantFrom('page' as const, 'site' as const),
});

/** Every element is new, as after a reload or a redraw. */
function draw(names: string[], item: (name: string, at: number) => string): void {
  const items = names.map((name, at) => item(name, at).replace('$', `data-t="${name}"`));
  document.body.innerHTML = `<main><h1>The river</h1><div class="list">${items.join('')}</div></main>`;
}

function ruleFor(name: string, { action, scope }: Pick<Rule, 'action' | 'scope'>): Rule {
  const rule = newRule(action, document.querySelector(`[data-t="${name}"]`)!, scope ?? 'site');
  return JSON.parse(JSON.stringify(rule)) as Rule;
}

function found(rule: Rule): (string | null)[] {
  return locate(rule).map((element) => element.getAttribute('data-t'));
}

test('among its like, a block is found whatever is inserted, reordered or removed, and no other', () => {
  const property = fc.property(
    kinds,
    lists(2),
    fc.nat(),
    lists(0),
    choices,
    (kind, before, at, after, choice) => {
      // A kept slot goes by its id.
      fc.pre(choice.action === 'hide' || !/\bid\b/.test(kind));
      const name = before[at % before.length];
      draw(before, KINDS[kind]);
      const rule = ruleFor(name, choice);
      draw(after, KINDS[kind]);
      expect(found(rule)).toEqual(after.filter((own) => own === name));
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 400 });
});

test('a block that was alone is not taken for those that join or replace it', () => {
  // With nothing to be told from, a caption or a button is the same in any one tile.
  const wholes = kinds.filter((kind) => !kind.includes(' of a '));
  const property = fc.property(wholes, lists(0), (kind, after) => {
    // A lone block with an id and another picture is a banner that rotates.
    fc.pre(after.length !== 1 || !kind.startsWith('placed id'));
    draw(['heron'], KINDS[kind]);
    const rule = ruleFor('heron', { action: 'hide', scope: 'site' });
    draw(after, KINDS[kind]);
    expect(found(rule)).toEqual(after.filter((own) => own === 'heron'));
  });
  fc.assert(property, { ...RUNS, numRuns: 100 });
});

test.each(Object.keys(KINDS))(
  '%s: a new first item that pushes the last out moves no rule',
  (kind) => {
    const [before, after] = [
      ['otter', 'barge', 'weir'],
      ['heron', 'otter', 'barge'],
    ];
    for (const name of before) {
      draw(before, KINDS[kind]);
      const rule = ruleFor(name, { action: 'hide', scope: 'site' });
      draw(after, KINDS[kind]);
      expect(found(rule)).toEqual(after.filter((own) => own === name));
    }
  },
);

test('tiles that differ in nothing readable are not told apart by their place or id', () => {
  const ids = fc.constantFrom<(at: number) => string>(
    () => '',
    (at) => `id="tile-${at}"`,
    (at) => `id="tile-${PLACES[at]}"`,
  );
  const property = fc.property(ids, lists(2), fc.nat(), (idAt, names, picked) => {
    draw(names, (_, at) => `<div class="tile" ${idAt(at)} $>A photo by a reader</div>`);
    expect(found(ruleFor(names[picked % names.length], { action: 'hide' }))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test('a kept slot with an id stays kept while the slots move and their pictures rotate', () => {
  const slots = fc.constantFrom<(name: string, picture: string) => string>(
    (name, picture) => `<div id="${name}" class="ad" $><img src="/${picture}.png"></div>`,
    (name, picture) =>
      `<div class="ad" $>Advertisement<div id="gpt-1700000000-${NAMES.indexOf(name)}"><embed src="/${picture}"></div></div>`,
  );
  const property = fc.property(
    slots,
    lists(1),
    lists(1),
    lists(8),
    (slot, before, after, pictures) => {
      draw(before, (name) => slot(name, name));
      const rule = ruleFor(before[0], { action: 'keep', scope: 'site' });
      fc.pre(after.includes(before[0]));
      draw(after, (name, at) => slot(name, pictures[at]));
      expect(found(rule)).toEqual([before[0]]);
    },
  );
  fc.assert(property, RUNS);
});

test('a slot that was kept with its wrapper does not keep the text around it elsewhere', () => {
  const slot = '<div id="slot-1"><img src="/a.png"></div>';
  draw(['own'], () => `<div $>Advertisement${slot}</div>`);
  const rule = ruleFor('own', { action: 'keep', scope: 'site' });
  draw(['story'], () => `<div $>${'The river rose. '.repeat(20)}${slot}</div>`);
  expect(found(rule)).toEqual([]);
});

test('a tile is found in or as a shadow host after the hosts move', () => {
  function drawHosts(names: string[]): void {
    draw(names, () => '<x-tile $></x-tile>');
    for (const host of document.querySelectorAll<HTMLElement>('x-tile'))
      host.attachShadow({ mode: 'open' }).innerHTML =
        `<p data-t="${host.dataset.t}"><img src="/${host.dataset.t}.png">Photo</p>`;
  }
  const property = fc.property(lists(1), lists(0), fc.boolean(), (before, after, isInside) => {
    drawHosts(before);
    const host = document.querySelector('x-tile')!;
    const rule = newRule('hide', isInside ? host.shadowRoot!.children[0] : host, 'site');
    drawHosts(after);
    expect(found(rule)).toEqual(after.filter((own) => own === before[0]));
  });
  fc.assert(property, RUNS);
});

const links = (...names: string[]): string =>
  names.map((name) => `<a href="/${name}">More on the ${name}</a>`).join('');
const box = (inside: string, attributes: string = 'class="box"'): string =>
  `<div ${attributes} $>${inside}</div>`;

const notice = (inside: string): string =>
  box(`<h3>Note</h3>${inside}`, 'id="notice" class="callout"');
const entries = (...names: string[]): string =>
  `<ul>${names.map((name) => `<li>${links(name)} We saw the ${name}.</li>`).join('')}</ul>`;

function follows(before: string, after: string): boolean {
  draw(['own'], () => before);
  const rule = ruleFor('own', { action: 'hide', scope: 'site' });
  expect(found(rule)).toEqual(['own']);
  draw(['own'], () => after);
  return found(rule).length > 0;
}

test.each([
  ['a reading', box('<b>Rain</b>'), box('<b>Sun</b>')],
  ['a list', box(links('weir', 'lock', 'mill')), box(links('reed', 'ferry', 'barge', 'otter'))],
  [
    'a count',
    box('Join the talk about it <i>3 replies</i>'),
    box('Join the talk about it <i>4 replies</i>'),
  ],
  [
    'a picture under an id',
    box('<img src="/a.png">', 'id="banner"'),
    box('<img src="/b.png">', 'id="banner"'),
  ],
  [
    'the sentences under a title in a sidebar',
    `<aside>${box('<b>Weather</b> Rain until Thursday, then brighter.', 'id="weather"')}</aside>`,
    `<aside>${box('<b>Weather</b> Fog on the river, clearing by noon.', 'id="weather"')}</aside>`,
  ],
  [
    "the summaries of a titled list's entries",
    notice(entries('weir', 'lock', 'mill')),
    notice(entries('reed', 'ferry', 'barge')),
  ],
  [
    "a promo's link",
    box('Our calendar is out. <a href="/shop?from=a">Order</a>'),
    box('Our calendar is out. <a href="/shop?from=b">Order</a>'),
  ],
  [
    'a picture that loads',
    box('<img src="/blank.gif" data-src="/a.png">'),
    box('<img src="/a.png">'),
  ],
])('a block is the same after a change of %s', (_, before, after) => {
  expect(follows(before, after)).toBe(true);
});

test.each([
  ['sentence', box('Get our calendar.'), box('It is 5 mg.')],
  ['sentence for a few words', box('Subscribe today'), box('Correction: the tide is at six')],
  ['few words for a sentence', box('Subscribe today and save a fifth'), box('Sold out')],
  [
    'sentence under one title',
    box('<b>Note</b> Get our calendar.'),
    box('<b>Note</b> It is 5 mg.'),
  ],
  ['sentence under one id', box('Get our calendar.', 'id="note"'), box('It is 5 mg.', 'id="note"')],
  [
    'sentence under one id and title',
    notice('<p>Get our calendar.</p>'),
    notice('<p>It is 5 mg.</p>'),
  ],
  [
    'linked sentence',
    notice('<a href="//a.example">Get our calendar.</a>'),
    notice('<a href="//b.example">It is 5 mg.</a>'),
  ],
  [
    'sentence above a list',
    notice(`<p>Get our calendar.</p>${entries('weir', 'lock', 'mill')}`),
    notice(`<p>It is 5 mg.</p>${entries('weir', 'lock', 'mill')}`),
  ],
  [
    "sentence in an article's footer",
    `<article><footer>${notice('<p>Get our calendar.</p>')}</footer></article>`,
    `<article><footer>${notice('<p>It is 5 mg.</p>')}</footer></article>`,
  ],
  ['sentence in Japanese', box('購読しませんか。'), box('訂正があります。')],
  ['picture', box('<img src="/a.png">'), box('<img src="/b.png">')],
  ['link', box('<a href="/shop">Shop</a>'), box('<a href="/errata">Errata</a>')],
])('the same name with another %s is another block', (_, before, after) => {
  expect(follows(before, after)).toBe(false);
});

test("a few words under a class are not those of another page's block", () => {
  draw(['own'], () => box('Summer sale'));
  const rule = ruleFor('own', { action: 'hide', scope: 'site' });
  history.pushState(null, '', '/checkout');
  expect(found(rule)).toEqual(['own']);
  draw(['own'], () => box('Payment failed'));
  expect(found(rule)).toEqual([]);
});

/** With only the fields that release 0.1.0 stored. */
function asEarlier(rule: Rule): Rule {
  const steps = rule.steps.map(({ named, position, kin, text, shape, length }) => {
    return { named, position, kin, text, shape, length };
  });
  return { ...rule, steps };
}

test('an earlier rule finds its block on an unchanged page', () => {
  const property = fc.property(kinds, lists(1), fc.nat(), choices, (kind, names, at, choice) => {
    const name = names[at % names.length];
    draw(names, KINDS[kind]);
    expect(found(asEarlier(ruleFor(name, choice)))).toEqual([name]);
  });
  fc.assert(property, { ...RUNS, numRuns: 100 });
});

test('an earlier rule follows a block that its text or label tells apart, and takes no other', () => {
  const items = fc.constantFrom(
    KINDS.post,
    KINDS.callout,
    (name: string) => `<div $><img src="/a.png" alt="The ${name}">Reader photo</div>`,
  );
  const property = fc.property(
    items,
    lists(1),
    lists(0),
    choices,
    (item, before, after, choice) => {
      draw(before, item);
      const rule = asEarlier(ruleFor(before[0], choice));
      draw(after, item);
      expect(found(rule)).toEqual(after.filter((own) => own === before[0]));
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 100 });
});

test.each([
  ['hide', box('<h3>Weather</h3><i>Rain</i>'), box('<h3>Weather</h3><i>Sun at last</i>')],
  ['hide', box(links('weir', 'lock', 'mill')), box(links('reed', 'ferry', 'barge'))],
  ['hide', notice('<p>Rain until Thursday.</p>'), notice('<p>Fog until noon.</p>')],
  ['keep', box('<img src="/a.png">', 'id="ad1"'), box('<img src="/b.png">', 'id="ad1"')],
] as const)('an earlier rule to %s %s holds when that changes', (action, before, after) => {
  draw(['own'], () => before);
  const rule = asEarlier(ruleFor('own', { action, scope: 'site' }));
  draw(['own'], () => after);
  expect(found(rule)).toEqual(['own']);
});
