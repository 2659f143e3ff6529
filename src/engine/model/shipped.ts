import { decodeModel, type Model } from './model';
import weights from './weights.json';

let model: Model | undefined;

/** Decoded on first use, which a worker woken for Calm never reaches. */
export function shippedModel(): Model {
  return (model ??= decodeModel(weights));
}
