import { EMPTY_SKETCH, type Description } from '../../../engine/describe/description';
import { excerptOf } from '../../../engine/describe/excerpt';
import { countText } from '../../../engine/signals/text';
import { decode } from '../../../engine/snapshot/decode';
import { bareMeta } from '../../../page/read/page-meta';
import { TreeReader } from '../../../page/read/read-tree';
import { PLAIN_POLICY, type Finding } from '../../../page/session/block';

/** On the page itself, because the picker's preview cannot wait for the worker. Memory and slots have no use for a rule's block. */
export function describeNow(element: Element): Description {
  const snapshot = decode(new TreeReader(element).readUpTo(Infinity).tokens, bareMeta());
  return {
    excerpt: excerptOf(snapshot, 0),
    elements: snapshot.tag.length,
    words: Math.round(countText(snapshot.runs).words.reduce((sum, count) => sum + count, 0)),
    sketch: EMPTY_SKETCH,
    isNamed: false,
    noiseNames: [],
    place: '',
  };
}

/** `pattern` is the id of the hidden picture that it looks like, if no rule names it. */
export function findingOfRule(element: Element, pattern?: string): Finding {
  const floats =
    getComputedStyle(element).position === 'fixed' || element instanceof HTMLDialogElement;
  const reasons: Finding['reasons'] = [
    pattern ? { code: 'likePicture', detail: pattern } : { code: 'userRule' },
  ];
  if (floats) reasons.push({ code: 'floats' });
  const policy = { ...PLAIN_POLICY, locksPage: true };
  return { ...describeNow(element), element, level: 'calm', policy, category: 'custom', reasons };
}
