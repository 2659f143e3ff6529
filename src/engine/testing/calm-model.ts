// oxlint-disable-next-line no-restricted-imports -- Tests and tools read from disk what the worker fetches.
import { readFileSync } from 'node:fs';
import { WEIGHTS_FILE, type CalmModel } from '../calm/model';
import { shippedCalmModel } from '../calm/shipped';

export const CALM_MODEL: CalmModel = shippedCalmModel(
  new Int8Array(readFileSync(new URL(`../../../public/${WEIGHTS_FILE}`, import.meta.url))),
);
