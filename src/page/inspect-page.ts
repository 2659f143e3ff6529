import { NO_ATTENTION } from '../core/guards';
import { waitFor, type Work } from '../core/slices';
import type { Block } from './block';
import { capture } from './capture';
import type { InspectedBlock } from './inspection';
import { readPageMeta } from './page-meta';
import type { AskFocus } from './pass/passes';

/** Splits the page into its removed blocks and the rest, each with its signals. */
export function* inspectPage(removed: Block[], askFocus: AskFocus): Work<InspectedBlock[]> {
  const { snapshot, elements } = yield* capture(document.documentElement, readPageMeta());
  const verdicts = new Map(
    removed.map(({ element, category, reasons, restored }) => [
      element,
      { category, reasons, restored },
    ]),
  );
  const inspected = elements.flatMap((element, node) => (verdicts.has(element) ? node : []));
  const context = {
    attention: NO_ATTENTION,
    dialogs: [],
    sizes: [],
    marksElsewhere: [],
    inspected,
  };
  const { signals = [] } = yield* waitFor(askFocus(snapshot, context));
  return signals.map((own) => ({
    element: elements[own.node],
    verdict: verdicts.get(elements[own.node]) ?? null,
    signals: own,
  }));
}
