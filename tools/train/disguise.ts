import { hashOf } from '../../src/core/hash';
import { emptySnapshot, type Snapshot } from '../../src/core/snapshot/snapshot';
import type { StoredCapture } from './capture-in-page';

export interface Disguised {
  capture: StoredCapture;
  mainText: string;
}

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

/** A copy without the subtrees that `isDropped` names, and for each of its text runs the original's index. */
function prune(
  { snapshot, shown }: StoredCapture,
  isDropped: (node: number) => boolean,
): { capture: StoredCapture; runs: number[] } {
  const nodes: number[] = [];
  for (
    let node = 0;
    node < snapshot.tag.length;
    node = isDropped(node) ? snapshot.end[node] : node + 1
  )
    if (!isDropped(node)) nodes.push(node);
  const isKept = new Set(nodes);
  const runs = snapshot.runs.flatMap((_, run) => (isKept.has(snapshot.runParent[run]) ? run : []));
  const renumber = (kept: number[], count: number): number[] => {
    let below = 0;
    return Array.from({ length: count + 1 }, (_, old) => (kept[below] === old ? below++ : below));
  };
  const [newNode, newRun] = [
    renumber(nodes, snapshot.tag.length),
    renumber(runs, snapshot.runs.length),
  ];
  const copy: Snapshot = {
    ...emptySnapshot(snapshot.meta),
    traits: nodes.map((node) => snapshot.traits[node]),
  };
  for (const key of ['tag', 'names', 'role', 'address', 'label', 'purpose'] as const)
    copy[key] = nodes.map((node) => snapshot[key][node]);
  for (const key of ['parent', 'end'] as const)
    copy[key] = nodes.map((node) => newNode[snapshot[key][node]] ?? -1);
  for (const key of ['runFrom', 'runTo'] as const)
    copy[key] = nodes.map((node) => newRun[snapshot[key][node]]);
  copy.runs = runs.map((run) => snapshot.runs[run]);
  copy.runParent = runs.map((run) => newNode[snapshot.runParent[run]]);
  return { capture: { snapshot: copy, shown: nodes.map((node) => shown[node]) }, runs };
}

/**
 * The labelled pages are English, modern and long. A seeded copy of each is, by turns, in an unknown
 * language, without telling names or HTML5 sections, or cut to a short story, so the model meets those too.
 */
export function disguise(
  original: StoredCapture,
  isContentRun: boolean[],
  isArticle: boolean,
): Disguised {
  const { snapshot: source } = original;
  const chance = (what: string): number =>
    (hashOf(`${what}${source.meta.url}${what}`) % 1009) / 1009;
  let charactersLeft =
    isArticle && chance('short') < 0.7 ? 500 + 2000 * chance('length') : Infinity;
  const isCut = isContentRun.map(
    (isContent, run) =>
      isContent && (charactersLeft -= source.runs[run].length) + source.runs[run].length < 0,
  );
  const cutBefore = [0];
  for (const cut of isCut) cutBefore.push(cutBefore[cutBefore.length - 1] + Number(cut));
  const { capture, runs } = prune(original, (node) => {
    const [from, to] = [source.runFrom[node], source.runTo[node]];
    return to > from && cutBefore[to] - cutBefore[from] === to - from;
  });

  const { snapshot } = capture;
  if (chance('language') < 0.75) {
    const { url, title, description, keywords } = source.meta;
    const opaque = url.replace(/(?<=\/\/[^/]+\/.*)[a-z][a-z-]*/gi, (part) =>
      chance('slug') < 0.5 ? String(hashOf(part) % 99_999) : meaningless(part),
    );
    snapshot.meta = {
      ...source.meta,
      url: chance('root') < 0.2 ? new URL('/', url).href : opaque,
      title: foreign(title),
      description: foreign(description),
      keywords: foreign(keywords),
    };
    snapshot.runs = snapshot.runs.map(foreign);
  }
  if (chance('names') < 0.35) snapshot.names = snapshot.names.map(meaningless);
  if (chance('age') < 0.45) {
    snapshot.tag = snapshot.tag.map((tag) => tag.replace(SECTIONING, 'div'));
    snapshot.role = snapshot.role.map(() => '');
    snapshot.meta = { ...snapshot.meta, type: '' };
  }
  return { capture, mainText: snapshot.runs.filter((_, run) => isContentRun[runs[run]]).join(' ') };
}
