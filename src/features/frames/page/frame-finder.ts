import type { Session } from '../../../page/session/session';
import type { FoundFrame, Subscriber } from '../../../page/session/subscriber';

export function isFrameset(): boolean {
  return document.body?.localName === 'frameset';
}

/** Keeps the frames that the last whole pass took for content, and asks for another when that may have changed. */
export class FrameFinder implements Subscriber {
  found: FoundFrame[] = [];
  readonly #session: Session;
  readonly #onChange: () => void;

  constructor(session: Session, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
  }

  onContentFrames(frames: FoundFrame[], isWhole: boolean): void {
    const { found } = this;
    if (frames.length + found.length === 0) return;
    if (isWhole) {
      this.found = frames;
    } else {
      const isNew = frames.some(({ element }) => !found.some((own) => own.element === element));
      // Otherwise the page may be gaining content of its own.
      this.#session.requestWholePass(isNew ? 'next' : 'soon');
    }
    this.#onChange();
  }
}
