import type { Session } from '../../browser/extension';
import { attachToWorker } from './attach';
import { sample, type Profile } from './sampler';

export async function profileWorker(
  session: Session,
  during: () => Promise<void>,
): Promise<Profile> {
  const worker = await attachToWorker(session, 'service_worker');
  const profile = await sample(worker, during);
  await worker.detach();
  return profile;
}
