import {
  isLargeEnoughForText,
  isLargeEnoughToMatch,
  isSameShape,
} from '../../../engine/pixels/limits';
import { isRendered, selectAll } from '../../../page/read/dom';
import type { Purpose } from '../../../protocol/picture-messages';
import type { PictureTally } from '../../../protocol/report';
import type { Learnt, PictureNews, PictureReader, ReaderHost } from './contract';
import { learn } from './learn';
import { sizeOf } from './question';
import { isCurrent, Queue, type Job } from './queue';
import { wrapperOf } from '../../../page/read/wrapper';

const MAX_PLACEHOLDER_LENGTH = 3000;

/** A lazy loader swaps these for the real picture only once they are seen. */
function mayBePlaceholder(picture: HTMLImageElement): boolean {
  const { currentSrc } = picture;
  return (
    !isLargeEnoughForText(sizeOf(picture)) ||
    (currentSrc.startsWith('data:') && currentSrc.length < MAX_PLACEHOLDER_LENGTH)
  );
}

function newsOf({ answer, purpose, state }: Job): PictureNews {
  if (answer?.pattern) return 'match';
  if (answer?.words) return 'text';
  return purpose === 'text' && state !== 'read-from-screen' ? 'other' : 'tally';
}

/** Knows what has been read of the page's pictures, and asks for what has not. */
export class Reader implements PictureReader {
  readonly #jobs: Record<Purpose, Map<HTMLImageElement, Job>> = {
    text: new Map(),
    match: new Map(),
  };
  #host: ReaderHost | undefined;
  #queue: Queue | undefined;
  /** The patterns that the jobs were put to. */
  #patternIds: string[] = [];

  serve(host: ReaderHost): void {
    this.#host = host;
    this.#queue = new Queue(host.signal, (job) => host.signal.aborted || host.onNews(newsOf(job)));
  }

  seekText(picture: HTMLImageElement): void {
    if (!mayBePlaceholder(picture)) return this.#enqueue(picture, 'text');
    const job = this.#jobFor(picture, 'text');
    if (job.state === 'read') return;
    // It gets no answer, so it stays if it shows large. The next pass sees whether it does.
    job.state = 'read';
    if (!this.#host?.signal.aborted) this.#host?.onNews('other');
  }

  seekMatches(root: Element | ShadowRoot): void {
    this.#followPatterns();
    root
      .getRootNode()
      .addEventListener('load', this.#onLoad, { capture: true, signal: this.#host?.signal });
    const pictures =
      root instanceof ShadowRoot ? root.querySelectorAll('img') : [root, ...selectAll(root, 'img')];
    for (const picture of pictures) this.#consider(picture);
  }

  wordsIn(picture: HTMLImageElement): number | undefined {
    const job = this.#jobs.text.get(picture);
    const words = job && isCurrent(job) ? job.answer?.words : undefined;
    // The screen shows a scan small or in part, so what is not seen to be text there still stays.
    return job?.state === 'read-from-screen' ? words || undefined : words;
  }

  matches(): Map<Element, string> {
    this.#followPatterns();
    // Every pass asks this, so it is where pictures that have left the page are let go.
    this.#current('text');
    return new Map(
      this.#current('match').flatMap(({ picture, answer }) =>
        answer?.pattern ? [[wrapperOf(picture), answer.pattern]] : [],
      ),
    );
  }

  async learn(picture: HTMLImageElement): Promise<Learnt> {
    const learnt = await learn(picture);
    const job = this.#jobFor(picture, 'match');
    this.#queue?.remove(job);
    job.state = learnt.isFromScreen ? 'read-from-screen' : 'read';
    job.answer = { words: 0, pattern: learnt.id };
    return learnt;
  }

  tally(inFocus: boolean): PictureTally {
    const texts = this.#current('text').filter(({ picture }) => inFocus && isRendered(picture));
    const jobs = [...texts, ...this.#current('match')];
    const count = (test: (job: Job) => boolean): number =>
      new Set(jobs.filter(test).map(({ picture }) => picture)).size;
    return {
      text: count(({ answer }) => Boolean(answer?.words)),
      fromScreen: count(({ state }) => state === 'read-from-screen'),
      unread: count(({ state }) => state === 'withheld'),
      failed: count(({ state }) => state === 'failed'),
    };
  }

  readonly #onLoad = ({ target }: Event): void => {
    // A picture that was hidden has changed, and must show until it is known again.
    if (target instanceof HTMLImageElement && this.#jobs.match.get(target)?.answer?.pattern)
      this.#host?.onNews('match');
    this.#consider(target);
  };

  #consider(picture: unknown): void {
    if (!(picture instanceof HTMLImageElement) || !picture.complete) return;
    const size = sizeOf(picture);
    const mayMatch = this.#host
      ?.patterns()
      .some(({ aspect }) => isSameShape(aspect, size.width / size.height));
    if (mayMatch && isLargeEnoughToMatch(size)) this.#enqueue(picture, 'match');
  }

  /** A new pattern puts every picture in doubt but the matched, and a forgotten one only its own. */
  #followPatterns(): void {
    const ids = this.#host?.patterns().map(({ id }) => id) ?? [];
    const forgotten = this.#patternIds.filter((id) => !ids.includes(id));
    if (forgotten.length === 0 && ids.length === this.#patternIds.length) return;
    this.#patternIds = ids;
    for (const job of this.#jobs.match.values())
      if (!job.answer?.pattern || forgotten.includes(job.answer.pattern)) this.#drop(job);
  }

  #current(purpose: Purpose): Job[] {
    for (const job of this.#jobs[purpose].values()) if (!isCurrent(job)) this.#drop(job);
    return [...this.#jobs[purpose].values()];
  }

  #drop(job: Job): void {
    this.#jobs[job.purpose].delete(job.picture);
    this.#queue?.remove(job);
  }

  #jobFor(picture: HTMLImageElement, purpose: Purpose): Job {
    const known = this.#jobs[purpose].get(picture);
    if (known && isCurrent(known)) return known;
    const job: Job = { picture, purpose, address: picture.currentSrc, state: 'waiting', misses: 0 };
    this.#jobs[purpose].set(picture, job);
    return job;
  }

  #enqueue(picture: HTMLImageElement, purpose: Purpose): void {
    const job = this.#jobFor(picture, purpose);
    if (job.state === 'waiting' || job.state === 'withheld') this.#queue?.add(job);
  }
}
