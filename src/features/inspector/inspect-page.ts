import { NO_ATTENTION } from '../../engine/guards';
import { waitFor, type Work } from '../../engine/slices';
import type { Block } from '../../page/session/block';
import { capture } from '../../page/read/capture';
import type { InspectedBlock } from './contract';
import { readPageMeta } from '../../page/read/page-meta';
import type { AskFocus } from '../../page/session/passes';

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
