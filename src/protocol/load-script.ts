import { withRetries } from '../platform/retry';
import { askWorker, type WorkerRequest } from './transport';

type ScriptName = Extract<WorkerRequest, { type: 'load-script' }>['name'];

/** Has the worker inject a script, and returns the function that it leaves on the isolated global. */
export async function loadScript<Create>(
  name: ScriptName,
  find: () => Create | undefined,
): Promise<Create> {
  await withRetries(() => askWorker({ type: 'load-script', name }));
  const create = find();
  // `typeof`, because an element with this id would also appear as a global.
  if (typeof create !== 'function') throw new Error(`Winnow's ${name} script did not load.`);
  return create;
}
