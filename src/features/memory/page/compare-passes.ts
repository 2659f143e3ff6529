import { totalMilliseconds, type PassCost } from '../../../protocol/report';
import type { Cleaner } from '../../../page/session/session';
import type { Passes } from '../../../page/session/passes';

function costOf({ meter: { cost } }: Passes): PassCost {
  return { nodesVisited: cost.nodesVisited, milliseconds: totalMilliseconds(cost) };
}

/** Cleans the page from scratch twice, without the site's memory and with it, and notes both costs. */
export async function comparePasses(cleaner: Cleaner): Promise<void> {
  const meter = cleaner.passes?.meter;
  if (!meter) throw new Error('The page is not being cleaned, so there is nothing to compare.');
  const full = costOf(await cleaner.cleanAgain(false));
  const passes = await cleaner.cleanAgain(true);
  cleaner.comparison = { full, withMemory: costOf(passes), recalledBlocks: passes.recalled };
  // The experiment is no part of what cleaning this page took.
  passes.meter = meter;
}
