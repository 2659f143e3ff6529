import forests from './forests.json';
import { decodeCalmModel, type CalmModel } from './model';

/** `bytes` are those of `WEIGHTS_FILE`, which the worker and Node each read in their own way. */
export function shippedCalmModel(bytes: Int8Array): CalmModel {
  return decodeCalmModel(forests, bytes);
}
