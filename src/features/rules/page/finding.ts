import { EMPTY_SKETCH } from '../../../engine/describe/description';
import { floats } from '../../../page/read/box';
import { contentsOf } from '../../../page/read/contents';
import { PLAIN_POLICY, type Finding } from '../../../page/session/block';

/** Memory and slots have no use for a rule's block. */
const UNDESCRIBED = { sketch: EMPTY_SKETCH, isNamed: false, noiseNames: [], place: '' };

/** `pattern` is the id of the hidden picture that it looks like, if no rule names it. */
export function findingOfRule(element: Element, pattern?: string): Finding {
  const reasons: Finding['reasons'] = [
    pattern ? { code: 'likePicture', detail: pattern } : { code: 'userRule' },
  ];
  if (floats(element)) reasons.push({ code: 'floats' });
  const policy = { ...PLAIN_POLICY, locksPage: true };
  const description = { ...UNDESCRIBED, ...contentsOf(element) };
  return { ...description, element, level: 'calm', policy, category: 'custom', reasons };
}
