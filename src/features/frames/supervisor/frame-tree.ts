import { pause } from '../../../platform/pause';
import type { FrameSettings } from '../../../protocol/frame-messages';
import type { FramePlace } from '../../../protocol/frame-report';
import type { PageTally, Supervisor, SupervisorHost } from '../contract';
import { isFrameset } from '../page/frame-finder';
import { FramePlaces } from '../page/frame-places';
import { addFrame, IDS_PER_DOCUMENT } from './add-frame';
import { FrameLink, type Target } from './frame-link';

const MAX_FRAMES = 6;
const MAX_DEPTH = 3;
/** A frame that is busy or frozen must not hold up the popup. */
const POLL_MILLISECONDS = 300;

function targetOf(place: FramePlace, parent: Target | undefined): Target | null {
  if (!parent) return { ...place, parentPath: [] };
  if (parent.index === null || parent.parentPath.length + 1 >= MAX_DEPTH) return null;
  return {
    ...place,
    parentPath: [...parent.parentPath, parent.index],
    left: parent.left + place.left,
    top: parent.top + place.top,
    wordsAround: parent.wordsAround + place.wordsAround,
  };
}

/** Holds a link to each content frame of the page, and to each of theirs. */
export class FrameTree implements Supervisor {
  readonly #host: SupervisorHost;
  readonly #places = new FramePlaces(() => this.update());
  /** By the parent's serial and the place's id, outer frames first. */
  #links = new Map<string, FrameLink>();

  constructor(host: SupervisorHost) {
    this.#host = host;
    // In the back/forward cache, the page has missed what its frames had to say.
    addEventListener('pageshow', () => void this.poll());
  }

  get hiddenCount(): number {
    const blocks = this.#cleaning().flatMap(({ report }) => report?.blocks ?? []);
    return blocks.filter(({ restored }) => !restored).length;
  }

  update(): void {
    const earlier = this.#links;
    const wanted = new Map<string, FrameLink>();
    this.#link(this.#places.of(this.#host.found()), undefined, this.#host.settings(), wanted);
    this.#links = wanted;
    const closed = [...earlier].flatMap(([key, link]) => (wanted.has(key) ? [] : link));
    for (const link of closed) link.close();
    if (closed.some(({ report }) => report)) this.#host.onChange();
  }

  async poll(): Promise<void> {
    const polls = [...this.#links.values()].map((link) => link.poll());
    await Promise.race([Promise.all(polls), pause(POLL_MILLISECONDS)]);
  }

  setRestored(id: number, restored: boolean): Promise<void> | undefined {
    const serial = Math.floor(id / IDS_PER_DOCUMENT);
    const link = this.#cleaning().find((own) => own.serial === serial);
    return link?.setRestored(id % IDS_PER_DOCUMENT, restored);
  }

  addTo(own: PageTally): PageTally {
    const sum = this.#cleaning().reduce(
      (tally, { report, target, serial }) =>
        report ? addFrame(tally, report, target, serial) : tally,
      own,
    );
    if (!isFrameset()) return sum;
    const isCleaning = own.state === 'unsupported' && this.#cleaning().length > 0;
    const state = isCleaning ? (sum.noise ? 'cleaned' : 'pending') : own.state;
    return { ...sum, state, isFrameset: true };
  }

  #cleaning(): FrameLink[] {
    const links = this.#host.settings().isOn ? [...this.#links.values()] : [];
    return links.filter(({ report }) => report);
  }

  #link(
    places: FramePlace[],
    parent: FrameLink | undefined,
    settings: FrameSettings,
    wanted: Map<string, FrameLink>,
  ): void {
    for (const place of places) {
      const target = targetOf(place, parent?.target);
      if (!target || wanted.size >= MAX_FRAMES) return;
      const key = [parent?.serial, place.id].join();
      const link =
        this.#links.get(key) ?? new FrameLink(target, settings, () => this.#host.onChange());
      link.follow(target, settings);
      wanted.set(key, link);
      this.#link(link.report?.places ?? [], link, settings, wanted);
    }
  }
}
