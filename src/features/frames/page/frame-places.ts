import { isPageSized } from '../../../common/page-sized';
import { getAttribute, isRendered, rectOf, selectAll } from '../../../page/read/dom';
import { whenParsed } from '../../../page/read/readiness';
import type { FoundFrame } from '../../../page/session/subscriber';
import type { FramePlace } from '../../../protocol/frame-report';
import { isFrameset } from './frame-finder';

/** A frameset has no text, and no session to judge its frames. */
function framesOfFrameset(): FoundFrame[] {
  return selectAll(document.body, 'frame')
    .filter((frame) => isPageSized(rectOf(frame), { width: innerWidth, height: innerHeight }))
    .map((element) => ({ element, wordsAround: 0 }));
}

/** A page that forbids scripts in a frame is showing someone else's document, such as a mail. */
function mayRunScripts(frame: Element): boolean {
  return /\ballow-scripts\b/i.test(getAttribute.call(frame, 'sandbox') ?? 'allow-scripts');
}

/** Its place among the window's frames, which it can also see from inside, across origins. */
function indexOf(frame: Element): number | null {
  const { contentWindow } = frame as HTMLIFrameElement;
  for (let index = 0; index < window.length; index++)
    if (window[index] === contentWindow) return index;
  return null;
}

/** Describes this document's likely content frames, so that the worker can find their documents. */
export class FramePlaces {
  readonly #onChange: () => void;
  readonly #known = new WeakMap<Element, Pick<FramePlace, 'id' | 'loads'>>();
  #lastId = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    if (isFrameset()) void whenParsed().then(onChange);
  }

  of(found: FoundFrame[]): FramePlace[] {
    return (isFrameset() ? framesOfFrameset() : found)
      .filter(({ element }) => isRendered(element) && mayRunScripts(element))
      .map(({ element, wordsAround }) => {
        const { left, top } = rectOf(element);
        return {
          ...this.#follow(element),
          index: indexOf(element),
          left: Math.round(left + scrollX),
          top: Math.round(top + scrollY),
          width: element.clientWidth,
          height: element.clientHeight,
          wordsAround,
        };
      });
  }

  #follow(frame: Element): Pick<FramePlace, 'id' | 'loads'> {
    const known = this.#known.get(frame);
    if (known) return known;
    const fresh = { id: ++this.#lastId, loads: 0 };
    this.#known.set(frame, fresh);
    frame.addEventListener('load', () => {
      fresh.loads++;
      this.#onChange();
    });
    return fresh;
  }
}
