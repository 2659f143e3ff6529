import { decodeModel, type Model } from './model';
import weights from './weights.json';

let model: Model | undefined;

/** Decoded on first use, which Off and Calm may never reach. */
export function shippedModel(): Model {
  return (model ??= decodeModel(weights));
}
