import { createHash } from 'node:crypto';
import { hashOf } from '../../src/common/hash';
import type { PageMeta } from '../../src/engine/snapshot/snapshot';
import { Trait, traitsOfTag } from '../../src/engine/snapshot/traits';
import type { StoredCapture } from './simulate';
import {
  cutTo,
  elementsIn,
  pathToContent,
  textsIn,
  toCapture,
  type ElementNode,
} from './page-tree';

/** A number from 0 to 1 that depends only on the page and the question. */
type Chance = (question: string) => number;

export interface Disguisable {
  meta: PageMeta;
  genre: string;
  /** Gives a new tree each time. */
  tree(): ElementNode;
}

const RUNS_BY_CONTENT = 15;
const CYRILLIC_A = 0x430;
const SECTIONING = /^(?:main|article|section|nav|aside|header|footer)$/;

function foreign(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(CYRILLIC_A + (letter.charCodeAt(0) | 32) - 97),
  );
}

function meaningless(names: string): string {
  return names.replace(/\S+/g, (name) => `x${hashOf(name).toString(26).replace(/\d/g, 'q')}`);
}

function foreignMeta(
  { url, title, description, keywords, type }: PageMeta,
  chance: Chance,
): PageMeta {
  const opaque = url.replace(/(?<=\/\/[^/]+\/.*)[a-z][a-z-]*/gi, (part) =>
    chance('slug') < 0.5 ? String(hashOf(part) % 99_999) : meaningless(part),
  );
  return {
    url: chance('root') < 0.2 ? new URL('/', url).href : opaque,
    title: foreign(title),
    description: foreign(description),
    keywords: foreign(keywords),
    type,
    linkedData: [],
  };
}

/** Puts other pages' headlines and threads around a story, where they are teasers and comments. */
function crowd(root: ElementNode, donors: Disguisable[], chance: Chance): void {
  const path = pathToContent(root);
  for (let graft = 0; graft < 1 + 3 * chance('grafts'); graft++) {
    const roll = (question: string, count: number): number =>
      Math.floor(chance(`${question} ${graft}`) * count);
    const donor = donors[roll('donor', donors.length)];
    const part = pathToContent(donor.tree()).at(-1);
    const level = Math.max(1, path.length - 2 - roll('level', 4));
    if (!part || level >= path.length - 1) continue;
    cutTo(part, 600 + roll('size', 2500), () => true);
    for (const text of textsIn(part)) text.isContent = false;
    for (const element of elementsIn(part)) {
      if (/^(?:html|body|main)$/.test(element.tag)) element.tag = 'div';
      if (element.tag === 'h1')
        Object.assign(element, { tag: 'h3', traits: element.traits & ~Trait.Title });
    }
    const { children } = path[level];
    const comesFirst = donor.genre !== 'forum' && roll('side', 4) === 0;
    children.splice(comesFirst ? 0 : children.indexOf(path[level + 1]) + 1, 0, part);
  }
}

/** Cuts the site's frame, before and after the content, down to what a small site has. */
function shrinkFrame(root: ElementNode, chance: Chance): void {
  const texts = textsIn(root);
  const content = texts.flatMap(({ isContent }, at) => (isContent ? at : []));
  if (content.length === 0) return;
  const before = texts.slice(0, Math.max(0, content[0] - RUNS_BY_CONTENT));
  const after = texts.slice(content[content.length - 1] + RUNS_BY_CONTENT);
  for (const part of [new Set(before), new Set(after)])
    cutTo(root, 60 + 300 * chance('frame'), (node) => part.has(node));
}

/**
 * The labelled pages are English, modern and long, on large sites. A seeded copy of each is, by turns, in
 * an unknown language, without telling names or HTML5 sections, on a small site, or a short story on a crowded news page.
 */
export function disguise(
  page: Disguisable,
  donors: Disguisable[],
): { capture: StoredCapture; mainText: string } {
  const chance: Chance = (question) =>
    createHash('sha256')
      .update(question + page.meta.url)
      .digest()
      .readUInt32BE() /
    2 ** 32;
  const root = page.tree();
  if (page.genre === 'article' && chance('short') < 0.75)
    cutTo(root, 300 + 2400 * chance('length') ** 1.5, ({ isContent }) => isContent);
  const isSmall = chance('small') < (page.genre === 'article' ? 0.15 : 0.4);
  if (isSmall) shrinkFrame(root, chance);
  else if (page.genre === 'article' && donors.length > 0 && chance('crowded') < 0.8)
    crowd(root, donors, chance);
  const isForeign = chance('language') < (isSmall ? 0.3 : 0.75);
  const isOld = chance('age') < 0.45;
  const isAncient = isOld && chance('age') < 0.2;
  const isNameless = chance('names') < 0.35;
  if (isForeign) for (const node of textsIn(root)) node.text = foreign(node.text);
  for (const element of elementsIn(root)) {
    if (isNameless) element.names = meaningless(element.names);
    if (isOld) Object.assign(element, { tag: element.tag.replace(SECTIONING, 'div'), role: '' });
    if (isAncient && element.traits & (Trait.Heading | Trait.Paragraph))
      Object.assign(element, { tag: 'div', traits: traitsOfTag('div') });
  }
  const meta = {
    ...(isForeign ? foreignMeta(page.meta, chance) : page.meta),
    ...((isOld || isSmall) && { type: '' }),
    ...(isSmall && { description: '', keywords: '' }),
  };
  return {
    capture: toCapture(root, meta),
    mainText: textsIn(root)
      .flatMap(({ text, isContent }) => (isContent ? text : []))
      .join(' '),
  };
}
