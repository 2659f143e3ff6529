// The script that answers a prompt. The worker injects it only where one has been seen, frames included.
import { REFUSING_LEAVES } from '../../../engine/phrases/questions';
import type { AnswererGlobal } from '../contract';
import { textIn } from '../elements-in';
import { hasGone, pollFor } from '../has-gone';
import { closeNag, refuseByButtons } from './by-buttons';
import { controlsIn } from './controls';
import { refuseKnownManager } from './known-managers';
import { stayOnPage } from './safeguards';

/** A handler may move on a moment after its press. */
const AFTERMATH_MILLISECONDS = 5000;
const CLOSING_MILLISECONDS = 1000;

async function refuse(root: Element): Promise<boolean> {
  if (REFUSING_LEAVES.test(textIn(root))) return false;
  const controls = controlsIn(root);
  const before = new Set(controlsIn(document.body));
  if (!(await refuseKnownManager(root))) return refuseByButtons(root, before);
  // A rule may have answered another prompt, or only through the manager's script.
  if (!(await pollFor(() => controls.every(hasGone), CLOSING_MILLISECONDS)))
    await refuseByButtons(root, before);
  return true;
}

(globalThis as AnswererGlobal).winnowAnswerer = async (root, kind) => {
  const guarding = new AbortController();
  stayOnPage(guarding.signal);
  try {
    return await (kind === 'consent' ? refuse(root) : closeNag(root));
  } finally {
    setTimeout(() => guarding.abort(), AFTERMATH_MILLISECONDS);
  }
};
