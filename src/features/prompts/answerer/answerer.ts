// The script that answers a prompt. The worker injects it only where one has been seen, frames included.
import type { AnswererGlobal } from '../contract';
import { closeNag } from './close-nag';
import { refuse } from './refuse';

(globalThis as AnswererGlobal).winnowAnswerer = (root, kind, takeLayer = () => true) =>
  kind === 'consent' ? refuse(root, takeLayer) : closeNag(root);
