import { Calm } from '../calm/calm';
import type { Context } from '../context';
import { findGuards, NO_ATTENTION, type Guards } from '../guards';
import { mayBeApp } from '../signals/app-signs';
import { analyse } from '../signals/page';
import type { Box, Decoration, Paint } from '../snapshot/layout';
import { emptySnapshot, type PageMeta } from '../snapshot/snapshot';
import { traitsOfTag } from '../snapshot/traits';
import { NO_DECORATION, UNSTYLED_PAINT } from '../snapshot/unstyled-layout';
import type { Verdict } from '../verdict';
import { CALM_MODEL } from './calm-model';

export interface Props {
  /** How a test refers to the element. The product never sees it. */
  key?: string;
  names?: string;
  role?: string;
  address?: string;
  label?: string;
  purpose?: string;
  traits?: number;
  box?: Partial<Box>;
  paint?: Partial<Paint>;
  decoration?: Partial<Decoration>;
}

export interface Tree {
  tag: string;
  props: Props;
  children: (Tree | string)[];
}

export function h(tag: string, props: Props = {}, ...children: (Tree | string)[]): Tree {
  return { tag, props, children };
}

export function prose(sentences: number): Tree {
  return h(
    'p',
    {},
    'The tide came in over the flats, and the birds moved up the shore. '.repeat(sentences),
  );
}

export function menu(props: Props, ...labels: string[]): Tree {
  return h(
    'ul',
    props,
    ...labels.map((label) => h('li', {}, h('a', { address: `/${label}` }, label))),
  );
}

const META: PageMeta = {
  url: 'https://news.example/story',
  title: 'The tide',
  description: '',
  keywords: '',
  linkedData: [],
  type: '',
};

export interface TestPage extends Context {
  guards: Guards;
  nodeOf: (key: string) => number;
  keysOf(verdicts: Verdict[]): (string | undefined)[];
}

/** A page whose body holds `content`, with the layout that the props describe. */
export function pageOf(content: Tree[]): TestPage {
  const snapshot = emptySnapshot(META);
  const props: Props[] = [];
  const add = (tree: Tree, parent: number) => {
    const node = props.push(tree.props) - 1;
    snapshot.tag[node] = tree.tag;
    snapshot.parent[node] = parent;
    snapshot.traits[node] = traitsOfTag(tree.tag) | (tree.props.traits ?? 0);
    for (const key of ['names', 'role', 'address', 'label', 'purpose'] as const)
      snapshot[key][node] = tree.props[key] ?? '';
    snapshot.classes[node] = snapshot.names[node];
    snapshot.id[node] = '';
    snapshot.runFrom[node] = snapshot.runs.length;
    for (const child of tree.children) {
      if (typeof child !== 'string') add(child, node);
      else snapshot.runParent[snapshot.runs.push(child) - 1] = node;
    }
    snapshot.end[node] = props.length;
    snapshot.runTo[node] = snapshot.runs.length;
  };
  add(h('html', {}, h('body', {}, ...content)), -1);

  const page = analyse(snapshot);
  const nodeOf = (key: string) => props.findIndex((candidate) => candidate.key === key);
  return {
    page,
    nodeOf,
    documentWords: page.words[0],
    mayBeApp: mayBeApp(page),
    keysOf: (verdicts) => verdicts.map(({ node }) => props[node].key),
    guards: findGuards(page, NO_ATTENTION),
    layout: {
      viewport: { width: 1280, height: 800 },
      scroll: { x: 0, y: 0 },
      box: (node) => ({ x: 100, y: 300, width: 700, height: 40, ...props[node].box }),
      isFixed: (node) => props[node].paint?.position === 'fixed',
      position: (node) => props[node].paint?.position ?? 'static',
      paint: (node) => ({ ...UNSTYLED_PAINT, ...props[node].paint }),
      decoration: (node) => ({ ...NO_DECORATION, ...props[node].decoration }),
    },
  };
}

export function judgeCalm(context: TestPage) {
  const found = new Calm(context, context.guards, CALM_MODEL).judge();
  return { ...found, verdicts: context.guards.enforce(found.verdicts) };
}

/** A bar at the foot of the window. */
export const FIXED = { paint: { position: 'fixed' }, box: { y: 700, height: 100 } };
