import { h, judgeCalm, pageOf, prose, type Tree } from './tree';

const BOXES = {
  bar: { x: 0, y: 680, width: 1280, height: 120 },
  modal: { x: 400, y: 250, width: 480, height: 300 },
  corner: { x: 20, y: 640, width: 340, height: 140 },
};

export type Place = keyof typeof BOXES;

export interface Surroundings {
  path?: string;
  sentences?: number;
  role?: string;
  beside?: Tree[];
}

/** Why Calm hides a layer over an article, if it does. */
export function reasonToHide(
  place: Place,
  content: Tree[],
  { path = '/story', sentences = 20, role, beside = [] }: Surroundings = {},
) {
  const context = pageOf([
    ...beside,
    h('article', {}, h('h1', {}, 'The tide'), prose(sentences)),
    h('div', { paint: { position: 'fixed' }, box: BOXES[place], role }, ...content),
  ]);
  context.page.meta = { ...context.page.meta, url: `https://news.example${path}` };
  return judgeCalm(context).verdicts.at(0)?.reasons[0].code;
}

/** A text and its buttons, written with `|` between them. */
export function saying(wording: string): Tree[] {
  const [text, ...labels] = wording.split('|');
  return [h('p', {}, text), ...labels.map((label) => h('button', {}, label))];
}
