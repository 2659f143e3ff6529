import { EMPTY_SKETCH } from '../../../engine/describe/description';
import { contentsOf } from '../../../page/read/contents';
import { lineageOf, rectOf } from '../../../page/read/dom';
import { wrapperOf } from '../../../page/read/wrapper';
import { PLAIN_POLICY, type BlocksView, type Finding } from '../../../page/session/block';

const MIN_SIDE = 4;

/** The room still taken by blocked frames and pictures. Chromium collapses them but not their wrappers, and Firefox neither. */
export function findHoles(blocked: Element[], blocks: BlocksView): Finding[] {
  const hasLoaded = (own: Element): boolean =>
    own instanceof HTMLImageElement && own.naturalWidth > 0;
  return blocked
    .filter((own) => !hasLoaded(own))
    .filter((own) => !lineageOf(own).some((outer) => blocks.get(outer)?.level === 'calm'))
    .map((own) => [own, wrapperOf(own)])
    .filter(
      ([own, wrapper]) =>
        Math.max(rectOf(own).height, own === wrapper ? 0 : rectOf(wrapper).height) >= MIN_SIDE,
    )
    .map(([, element]) => ({
      ...contentsOf(element),
      element,
      level: 'calm',
      category: 'ad',
      reasons: [{ code: 'blocked' }],
      policy: PLAIN_POLICY,
      sketch: EMPTY_SKETCH,
      isNamed: false,
      noiseNames: [],
      place: '',
    }));
}
