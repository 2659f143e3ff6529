import type { InspectorGlobal } from '../../features/inspector/contract';
import type { ReaderGlobal } from '../../features/pictures/reader/contract';
import type { OnDemandScript } from '../../platform/inject';
import { askWorker } from '../../protocol/messages';
import { withRetries } from '../../platform/retry';

type Globals = Required<InspectorGlobal & ReaderGlobal>;

/** Has the worker inject a script, and returns the function that it leaves on the isolated global. */
export async function loadScript<Key extends keyof Globals>(
  name: OnDemandScript,
  key: Key,
): Promise<Globals[Key]> {
  await withRetries(() => askWorker({ type: 'load-script', name }));
  const create = (globalThis as unknown as Globals)[key];
  // `typeof`, because an element with this id would also appear as a global.
  if (typeof create !== 'function') throw new Error(`Winnow's ${name} script did not load.`);
  return create;
}
