import { LRUCache } from 'lru-cache';
import { describeContents } from '../engine/describe/describe';
import { inspectBlocks } from '../engine/focus/inspect';
import { findGenre } from '../engine/genre/find-genre';
import { analyseTree, Judge } from '../engine/judge';
import type { Tree } from '../engine/judgement';
import { shippedModel } from '../engine/model/shipped';
import type { Tokens } from '../engine/snapshot/tokens';
import type { Address } from '../protocol/address';
import type { ENGINE_MESSAGES, SentTree, Step } from '../protocol/engine-messages';
import type { Handlers } from '../protocol/message';
import { loadKnowledge } from './knowledge';

/** The dashboard's tab is of no interest, so it is known by its document alone. */
type Sender = Partial<Address>;

// Both are lost when the worker stops, and the page then starts again.
const BOUNDS = { max: 64, ttl: 60_000, ttlAutopurge: true };
const uploads = new LRUCache<string, Tokens[]>(BOUNDS);
const passes = new LRUCache<string, Judge[]>(BOUNDS);

/** The tab and frame keep one page from adding to another's work. */
function keyOf({ tabId, frameId, document }: Sender, id: number): string {
  return [tabId, frameId, document, id].join();
}

function treeOf({ tokens, ancestors, upload }: SentTree, sender: Sender): Tree {
  if (!upload) return { tokens, ancestors };
  const key = keyOf(sender, upload.id);
  const whole = ([] as Tokens).concat(...(uploads.get(key) ?? []), tokens);
  uploads.delete(key);
  if (whole.length !== upload.length + tokens.length)
    throw new Error('Part of the page was lost on its way to the worker.');
  return { tokens: whole, ancestors };
}

function nextStep(key: string, judges: Judge[]): Step {
  const questions = judges.map((judge) => judge.takeQuestions());
  if (questions.some(Boolean)) {
    passes.set(key, judges);
    return { questions };
  }
  passes.delete(key);
  return { judgements: judges.map((judge) => judge.conclude()) };
}

export const engineHandlers: Handlers<typeof ENGINE_MESSAGES, Sender> = {
  upload({ id, tokens }, sender) {
    const key = keyOf(sender, id);
    uploads.set(key, [...(uploads.get(key) ?? []), tokens]);
  },
  async judge({ pass, meta, trees }, sender) {
    const knowledge = await loadKnowledge();
    return nextStep(
      keyOf(sender, pass),
      trees.map(({ tree, brief }) => new Judge(treeOf(tree, sender), meta, brief, knowledge)),
    );
  },
  measured({ pass, measurements }, sender) {
    const key = keyOf(sender, pass);
    const judges = passes.get(key);
    if (!judges) throw new Error('The worker was stopped in the middle of a pass.');
    judges.forEach((judge, index) => {
      const own = measurements[index];
      if (own) judge.addMeasurements(own);
    });
    return nextStep(key, judges);
  },
  describe: ({ meta, trees }) =>
    trees.map((tree) => describeContents(analyseTree(tree, meta), tree.ancestors)),
  'find-genre': ({ meta, tree }, sender) =>
    findGenre(analyseTree(treeOf(tree, sender), meta), shippedModel().genre),
  inspect: ({ meta, tree, removed }, sender) =>
    inspectBlocks(analyseTree(treeOf(tree, sender), meta), removed, shippedModel()),
};
