import { readPageMeta } from '../../page/read/page-meta';
import { TreeReader } from '../../page/read/read-tree';
import type { Block } from '../../page/session/block';
import { withRetries } from '../../platform/retry';
import { upload } from '../../protocol/ask-engine';
import { askWorker } from '../../protocol/transport';
import type { InspectedBlock } from './contract';

/** Splits the page into its removed blocks and the rest, each with its signals. */
export async function inspectPage(blocks: Block[]): Promise<InspectedBlock[]> {
  const { tree, elements } = await new TreeReader(document.documentElement).readAll();
  const verdicts = new Map(
    blocks.map(({ element, category, reasons, restored }) => [
      element,
      { category, reasons, restored },
    ]),
  );
  const removed = elements.flatMap((element, node) => (verdicts.has(element) ? node : []));
  const signals = await withRetries(async () =>
    askWorker({ type: 'inspect', meta: readPageMeta(), tree: await upload(tree), removed }),
  );
  return signals.map((own) => ({
    element: elements[own.node],
    verdict: verdicts.get(elements[own.node]) ?? null,
    signals: own,
  }));
}
