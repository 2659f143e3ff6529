import type { Scene } from '../../../engine/context';
import type { PictureEvidence } from '../../../engine/focus/picture-text';
import { downwards, type Work } from '../../../engine/slices';
import type { PictureReader, ReaderHost } from '../reader/contract';

/** The page's way to the picture reader, which is loaded only once there is something to read. */
export class Pictures {
  reader: PictureReader | undefined;
  readonly #load: () => Promise<PictureReader>;
  readonly #onError: (error: unknown) => void;
  #loading: Promise<PictureReader> | undefined;
  #host: ReaderHost | undefined;

  constructor(load: () => Promise<PictureReader>, onError: (error: unknown) => void) {
    this.#load = load;
    this.#onError = onError;
  }

  serve(host: ReaderHost): void {
    this.#host = host;
    this.reader?.serve(host);
  }

  whenLoaded(): Promise<PictureReader> {
    return (this.#loading ??= this.#load().then(
      (reader) => {
        if (this.#host) reader.serve(this.#host);
        return (this.reader = reader);
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    ));
  }

  seekMatches(root: Element | ShadowRoot): void {
    if (this.#host?.patterns().length) this.#use((reader) => reader.seekMatches(root));
  }

  seekText(picture: HTMLImageElement): void {
    picture.addEventListener('load', this.#onLoad, { signal: this.#host?.signal });
    if (picture.complete && picture.naturalWidth > 0)
      this.#use((reader) => reader.seekText(picture));
  }

  /** What is known of a captured page's pictures. One that is broken, or lies in `noise`, is no text. */
  *evidence(
    { page, layout }: Scene,
    elements: Element[],
    noise: Set<Element>,
  ): Work<PictureEvidence> {
    const evidence: PictureEvidence = { read: [], unsized: [] };
    let noiseEnd = 0;
    yield* downwards(page.size, (node) => {
      if (page.media[node] === 0) return page.end[node];
      const picture = elements[node];
      if (noise.has(picture)) noiseEnd = Math.max(noiseEnd, page.end[node]);
      if (!(picture instanceof HTMLImageElement)) return node + 1;
      const isBroken = picture.complete && picture.naturalWidth === 0 && picture.currentSrc !== '';
      const words = isBroken || node < noiseEnd ? 0 : this.reader?.wordsIn(picture);
      if (words !== undefined) evidence.read.push([node, words]);
      else if (!picture.complete && layout.box(node)?.height === 0) evidence.unsized.push(node);
      return node + 1;
    });
    return evidence;
  }

  readonly #onLoad = ({ currentTarget }: Event): void => {
    if (currentTarget instanceof HTMLImageElement) this.seekText(currentTarget);
  };

  #use(work: (reader: PictureReader) => void): void {
    this.whenLoaded().then(work).catch(this.#onError);
  }
}
