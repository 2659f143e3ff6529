import { finish, type Work } from '../../../engine/slices';
import type { Blocks } from '../../../page/session/blocks';
import { boxOf } from '../../../page/read/live-layout';
import { findingOfRule } from './choices';

/** Hides what the rules name, and shows what they or the category switches spare. Returns whether anything changed. */
export function* applyChoices(blocks: Blocks): Work<boolean> {
  const { choices } = blocks;
  yield* choices.update();
  const release = blocks
    .all()
    .filter((block) =>
      block.category === 'custom'
        ? !choices.hidden.includes(block.element)
        : choices.spares(block) || choices.hidden.includes(block.element),
    )
    .map(({ element }) => element);
  const hide = choices.hidden
    .filter(
      (element) =>
        blocks.get(element)?.category !== 'custom' && (blocks.get(element) || boxOf(element)),
    )
    .map((element) => findingOfRule(element, choices.alike.get(element)));
  return release.length + hide.length > 0 && finish(blocks.update({ hide, release }));
}
