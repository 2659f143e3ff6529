import type { Size } from '../../engine/snapshot/layout';
import { lineageOf } from '../read/dom';
import { boxOf } from '../read/measure';
import type { Hider } from '../write/hider';
import { repair } from '../write/repair-marks';
import type { BlockState } from './block';
import { measurePage, outlineOf } from './outline';

const NO_BOX = { x: 0, y: 0, width: 0, height: 0 };

/**
 * Lays the page out as it is without Winnow, within one task, and gives each block its outline there.
 * So no figure depends on when a block was hidden, or on how far the page is scrolled. Returns the page's size.
 */
export function measureOriginal(blocks: BlockState[], hider: Hider): Size {
  if (blocks.length === 0) return measurePage();
  const hideAgain = hider.liftAll();
  const elements = blocks.map(({ element }) => element);
  const positions = new Map(
    [...new Set(elements.flatMap(lineageOf))].map((own) => [own, getComputedStyle(own).position]),
  );
  const undos = [...positions].flatMap(([own, position]) =>
    position === 'sticky' ? repair(own, 'unstick')() : [],
  );
  const pageSize = measurePage(elements);
  for (const block of blocks) {
    const box = boxOf(block.element);
    // A dialog that is closed now keeps the outline that it had when it showed.
    if (!box?.height && !block.outline && (block.floats || !box)) continue;
    const isPinned =
      block.floats !== null ||
      lineageOf(block.element).some((own) => positions.get(own) === 'fixed');
    Object.assign(block, outlineOf(block, box ?? NO_BOX, isPinned, pageSize));
  }
  for (const undo of undos) undo();
  hideAgain();
  return pageSize;
}
