import { withRetries } from '../../platform/retry';
import { askWorker, type WorkerRequest } from '../../protocol/transport';

type ScriptName = Extract<WorkerRequest, { type: 'load-script' }>['name'];

/** Has the worker inject a script, and calls the function that it leaves on the isolated global. */
export async function loadScript<Value>(
  name: ScriptName,
  find: () => (() => Value) | undefined,
): Promise<Value> {
  await withRetries(() => askWorker({ type: 'load-script', name }));
  const create = find();
  // `typeof`, because an element with this id would also appear as a global.
  if (typeof create !== 'function') throw new Error(`Winnow's ${name} script did not load.`);
  return create();
}
