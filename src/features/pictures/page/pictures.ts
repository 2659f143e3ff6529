import type { FocusBrief } from '../../../engine/judgement';
import type { TreeReader } from '../../../page/read/read-tree';
import type { Session } from '../../../page/session/session';
import type { Site } from '../../../page/session/site-link';
import type { Plan, Run, Subscriber, Survey } from '../../../page/session/subscriber';
import { warnOfWorker } from '../../../platform/alive';
import { loadScript } from '../../../protocol/load-script';
import type { PictureTally } from '../../../protocol/report';
import type {
  Learnt,
  PictureNews,
  PictureReader,
  ReaderGlobal,
  ReaderHost,
} from '../reader/contract';

const PICTURES_PER_PASS = 40;

/** The page's way to the picture reader, which is loaded only once there is something to read. */
export class Pictures implements Subscriber {
  readonly #session: Session;
  readonly #site: Site;
  readonly #onMatch: () => void;
  #reader: PictureReader | undefined;
  #loading: Promise<PictureReader> | undefined;
  #host: ReaderHost | undefined;

  /** `onMatch` is called when `matches` has changed. */
  constructor(session: Session, site: Site, onMatch: () => void) {
    this.#session = session;
    this.#site = site;
    this.#onMatch = onMatch;
  }

  /** What looks like a hidden picture, each with the id of its pattern. */
  matches(): Map<Element, string> {
    return this.#reader?.matches() ?? new Map<Element, string>();
  }

  tally(): PictureTally | null {
    return this.#reader?.tally(this.#session.level === 'focus') ?? null;
  }

  async learn(picture: HTMLImageElement): Promise<Learnt> {
    return (await this.#whenLoaded()).learn(picture);
  }

  onStart({ signal }: Run): void {
    this.#host = {
      signal,
      patterns: () => this.#site.patterns,
      onNews: (news) => this.#follow(news),
    };
    this.#reader?.serve(this.#host);
  }

  onRead({ elements, shadowRoots, pictures }: TreeReader, focus: FocusBrief | null): void {
    if (this.#site.patterns.length > 0)
      for (const tree of [elements[0], ...shadowRoots])
        this.#use((reader) => reader.seekMatches(tree));
    if (!focus) return;
    for (const node of pictures) {
      const picture = elements[node];
      if (!(picture instanceof HTMLImageElement)) continue;
      const { complete } = picture;
      const isBroken = complete && picture.naturalWidth === 0 && picture.currentSrc !== '';
      const words = isBroken ? 0 : this.#reader?.wordsIn(picture);
      if (words !== undefined) focus.pictures.push([node, words]);
      else if (!complete) focus.loadingPictures.push(node);
    }
  }

  onActed(_plan: Plan, survey: Survey | null): void {
    for (const picture of survey?.unreadPictures.slice(0, PICTURES_PER_PASS) ?? [])
      this.#seekText(picture);
  }

  #follow(news: PictureNews): void {
    if (news === 'match') this.#onMatch();
    else if (news !== 'tally') this.#session.requestWholePass(news === 'text' ? 'now' : 'soon');
    this.#session.announce();
  }

  readonly #onLoad = ({ currentTarget }: Event): void => this.#seekText(currentTarget);

  #seekText(picture: unknown): void {
    if (!(picture instanceof HTMLImageElement)) return;
    picture.addEventListener('load', this.#onLoad, { signal: this.#host?.signal });
    if (picture.complete && picture.naturalWidth > 0)
      this.#use((reader) => reader.seekText(picture));
  }

  #whenLoaded(): Promise<PictureReader> {
    const find = (): ReaderGlobal['winnowPictureReader'] =>
      (globalThis as ReaderGlobal).winnowPictureReader;
    return (this.#loading ??= loadScript('picture-reader', find).then(
      (create) => {
        const reader = create();
        if (this.#host) reader.serve(this.#host);
        return (this.#reader = reader);
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    ));
  }

  #use(work: (reader: PictureReader) => void): void {
    this.#whenLoaded().then(work).catch(warnOfWorker);
  }
}
