import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../src/common/hash';
import { PROJECT_ROOT } from '../browser/extension';
import { readText, type DataPage } from '../data/datasets';
import { OPEN_FOLDS } from '../data/folds';
import { drawOverlay } from './draw-overlay';
import { hostPage, mainOf, PLACES, type Contents, type Place } from './host-page';
import { isMessage, loadOverlayFixtures, type OverlayExample } from './overlay-examples';
import { Random } from './random';

export interface WrittenPage extends DataPage {
  fold: number;
}

/** One `<example>` of `examples/blocks`. docs/extending.md has the format. */
interface BlockExample {
  place: Place;
  html: string;
  title?: string;
  path?: string;
  fold: number;
}

const FOLDER = join(PROJECT_ROOT, 'examples/blocks');
const LAPTOP = 1280;
const EXAMPLES_PER_PAGE = 5;
const DRAW_ONE_IN = 8;
const IN_FLOW: Partial<Record<string, Place[]>> = {
  consent: ['top'],
  newsletter: ['article', 'end', 'rail', 'footer'],
  join: ['article', 'end', 'rail', 'top'],
  donate: ['article', 'end', 'rail', 'top'],
  app: ['article', 'end', 'top'],
  promo: ['top', 'article'],
  survey: ['article', 'end'],
  follow: ['article', 'end', 'rail'],
  notice: ['top', 'lead', 'article'],
  status: ['top', 'lead'],
  decision: ['top', 'lead'],
  gate: ['end', 'article'],
  task: ['rail', 'end'],
};

function parseBlocks(text: string, file: string): BlockExample[] {
  return [...text.matchAll(/^<example ([^\n]*?)>$(.*?)^<\/example>/gms)].map(
    ([, attributes, html]) => {
      const valueOf = (name: string): string | undefined =>
        new RegExp(`${name}="([^"]*)"`).exec(attributes)?.[1];
      const place = PLACES.find((own) => own === valueOf('place'));
      if (!place) throw new Error(`An example of ${file} has no known place: ${attributes}`);
      return {
        place,
        html: html.replaceAll('data-role=', 'data-expected='),
        title: valueOf('title'),
        path: valueOf('path'),
        fold: OPEN_FOLDS[hashOf(html) % OPEN_FOLDS.length],
      };
    },
  );
}

function pageOf(
  name: string,
  examples: BlockExample[],
  random: Random,
  window?: number,
): WrittenPage {
  const contents: Contents = { title: examples.find(({ title }) => title)?.title, at: {} };
  for (const { place, html } of examples) (contents.at[place] ??= []).push(html);
  const width = window ?? (random.chance(0.15) ? 390 : random.pick([LAPTOP, LAPTOP, 1440]));
  const html = hostPage(contents, random, width);
  const path = examples.find((own) => own.path)?.path ?? `/${random.word()}/${random.word()}`;
  // The hash keeps a changed page from being read from the cache.
  const id = `${name} ${hashOf(html)}`;
  return {
    id,
    url: `https://www.site.example${path}`,
    group: 'written',
    width,
    fold: examples[0].fold,
    html: () => html,
  };
}

/** A page of its own for each whole one. The others share pages, within their fold. */
function compose(name: string, examples: BlockExample[], random: Random): WrittenPage[] {
  const isWhole = ({ place }: BlockExample): boolean => place === 'main' || place === 'body';
  const groups = OPEN_FOLDS.flatMap((fold) => {
    const parts = random.shuffled(examples.filter((own) => own.fold === fold && !isWhole(own)));
    return Array.from({ length: Math.ceil(parts.length / EXAMPLES_PER_PAGE) }, (_, at) =>
      parts.slice(at * EXAMPLES_PER_PAGE, (at + 1) * EXAMPLES_PER_PAGE),
    );
  });
  return [...examples.filter(isWhole).map((own) => [own]), ...groups].map((own) =>
    pageOf(name, own, random),
  );
}

function blockOf(example: OverlayExample, random: Random): BlockExample {
  const places = example.page === 'app' && !isMessage(example) ? undefined : IN_FLOW[example.role];
  const place = places && random.chance(0.7) ? random.pick(places) : 'float';
  const mark = isMessage(example) ? '' : `data-expected="${example.role}"`;
  return { place, html: drawOverlay(example, place === 'float', mark, random), fold: example.fold };
}

/** A page for each example that the shipped model must get right. `round` picks the site around it. */
export function fixturePages(round: number): (WrittenPage & { name: string })[] {
  const blocks = parseBlocks(
    readText(join(PROJECT_ROOT, 'examples/fixtures/blocks.html')),
    'blocks.html',
  );
  const overlays = loadOverlayFixtures().map((example) => {
    const { role, page, body, fold } = example;
    const random = new Random(body + round);
    const html = drawOverlay(
      example,
      true,
      isMessage(example) ? '' : `data-expected="${role}"`,
      random,
    );
    const parts: BlockExample[] = [
      { place: 'float', html, fold },
      { place: 'main', html: mainOf(page, random), fold },
    ];
    return { ...pageOf('fixtures', parts, random, LAPTOP), name: `${role}: ${body}` };
  });
  return [
    ...blocks.map((own, at) => ({
      ...pageOf('fixtures', [own], new Random(own.html + round), LAPTOP),
      name: `block ${at + 1}`,
    })),
    ...overlays,
  ];
}

/** Each block example is drawn twice, and some of the overlays once. */
export function writtenPages(overlays: OverlayExample[]): WrittenPage[] {
  const random = new Random('overlays');
  const drawn = overlays.filter(({ heading, body }) => hashOf(heading + body) % DRAW_ONE_IN === 0);
  return [
    ...readdirSync(FOLDER)
      .sort()
      .flatMap((file) => {
        const examples = parseBlocks(readText(join(FOLDER, file)), file);
        return [1, 2].flatMap((round) => compose(file, examples, new Random(file + round)));
      }),
    ...[0, 1, 2, 3].flatMap(fixturePages),
    ...compose(
      'overlays',
      drawn.map((own) => blockOf(own, random)),
      random,
    ),
  ];
}
