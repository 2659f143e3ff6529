import type { PolicyName } from '../../../storage/site-record/limits';
import { startLru } from './lru';
import { startLruWar } from './lru-war';
import type { StartPolicy } from './policy';

export const START_POLICY: Record<PolicyName, StartPolicy> = {
  lru: startLru,
  'lru-war': startLruWar,
};
