import { FEATURE_VERSION } from './features';
import type { Forest } from './forest';
import type { FirstStage } from './opinions';

export interface Model extends FirstStage {
  forest: Forest;
}

/** A model as the trainer writes it: each typed array is a base64 string. */
export type Encoded<Value> = Value extends ArrayBufferView
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Encoded<Value[Key]> }
    : Value;
export type ModelFile = Encoded<Model> & { featureVersion: number };

function bytesOf(base64: string): ArrayBuffer {
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  if (fromBase64) return fromBase64(base64).buffer;
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes.buffer;
}

function withWeights<Rest>(
  encoded: Rest & { weights: string },
): Omit<Rest, 'weights'> & { weights: Int8Array } {
  return { ...encoded, weights: new Int8Array(bytesOf(encoded.weights)) };
}

export function decodeForest(forest: Encoded<Forest>): Forest {
  return {
    ...forest,
    splits: new Uint8Array(bytesOf(forest.splits)),
    leaves: new Int16Array(bytesOf(forest.leaves)),
  };
}

export function decodeFirstStage({ names, words, genre }: Encoded<FirstStage>): FirstStage {
  return {
    names: withWeights(names),
    words: withWeights(words),
    genre: { bags: genre.bags.map(withWeights), forest: decodeForest(genre.forest) },
  };
}

export function decodeModel(file: ModelFile): Model {
  if (file.featureVersion !== FEATURE_VERSION) {
    throw new Error(
      `The model was trained on feature version ${file.featureVersion}, but the code computes version ${FEATURE_VERSION}. Train it again.`,
    );
  }
  return { ...decodeFirstStage(file), forest: decodeForest(file.forest) };
}
