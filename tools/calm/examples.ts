import { Calm } from '../../src/engine/calm/calm';
import type { Evidence } from '../../src/engine/calm/weigh';
import type { Context } from '../../src/engine/context';
import type { Detector } from '../../src/engine/detector';
import { findGuards, NO_ATTENTION } from '../../src/engine/guards';
import type { Page } from '../../src/engine/signals/page';
import { contains } from '../../src/engine/snapshot/snapshot';
import { LABEL_OF_KIND, type Labelled } from './labels';

/**
 * A block that stays, or one that goes. Several candidates may cover one that goes, such as a frame
 * and its wrappers, and it is enough that one of them is found.
 */
export interface Example {
  isNoise: boolean;
  candidates: Evidence[];
  /** For the trainer's report. */
  source: string;
  node: number;
}

const COVER = 0.5;
const SPARE_WORDS = 4;

/** Whether hiding the candidate hides the labelled block, or most of it, and little else. */
function covers(page: Page, node: number, block: number): boolean {
  const { words, media, links } = page;
  if (contains(page, block, node))
    return (
      (words[node] >= COVER * words[block] || words[block] <= 3) &&
      media[node] >= COVER * media[block]
    );
  return (
    contains(page, node, block) &&
    words[node] <= words[block] + SPARE_WORDS &&
    media[node] === media[block] &&
    links[node] === links[block]
  );
}

/** Runs the detectors with the labels in the model's place. `stays` says which other candidates are known to be content. */
export function examplesOf(
  context: Context,
  detectors: Detector[],
  {
    source,
    labelled,
    stays,
  }: { source: string; labelled: Labelled; stays: (node: number) => boolean },
): Example[] {
  const { page } = context;
  const examples = new Map<string, Example>();
  const take = (key: string, isNoise: boolean, node: number, evidence: Evidence): void => {
    const example = examples.get(key) ?? { isNoise, candidates: [], source, node };
    example.candidates.push(evidence);
    examples.set(key, example);
  };
  const noise = labelled.filter(([, label]) => label !== 'content');
  new Calm(context, findGuards(page, NO_ATTENTION), detectors, (node, evidence) => {
    const { kind } = evidence;
    const own = noise.find(
      ([block, label]) => label === LABEL_OF_KIND[kind] && covers(page, node, block),
    );
    const isUnclear = noise.some(
      ([block]) => contains(page, block, node) || covers(page, node, block),
    );
    const isContent = labelled.some(([block, label]) => label === 'content' && block === node);
    if (own) take(`${kind} ${own[0]}`, true, node, evidence);
    else if (isContent || (!isUnclear && stays(node)))
      take(`${kind} not ${node}`, false, node, evidence);
    return own !== undefined && node <= own[0];
  }).judge();
  return [...examples.values()];
}
