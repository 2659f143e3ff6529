import { holds, selectAll } from '../read/dom';

const MAX_REMEMBERED = 20;

/** A camera's or a caller's picture. An article may stream its own film. */
function isCall(video: HTMLVideoElement): boolean {
  return video.srcObject instanceof MediaStream && video.closest('article') === null;
}

/** Follows which players are the user's own, so that they stay when they come to float. */
export class Playback {
  #used: Element[] = [];
  #sources: string[] = [];

  listen(signal: AbortSignal, expectsAnswer: () => boolean): void {
    const options = { capture: true, passive: true, signal };
    const onPlay = ({ target }: Event): void => {
      if (!(target instanceof HTMLVideoElement) || !expectsAnswer()) return;
      this.noteUse(target);
      this.#sources = [...this.#sources.slice(-MAX_REMEMBERED), target.currentSrc];
    };
    // A click in another origin's player shows only in that its frame takes the focus.
    const onBlur = (): void =>
      void setTimeout(() => {
        const frame = document.activeElement;
        if (frame instanceof HTMLIFrameElement && navigator.userActivation.isActive)
          this.noteUse(frame);
      });
    addEventListener('play', onPlay, options);
    addEventListener('blur', onBlur, { passive: true, signal });
  }

  noteUse(element: Element): void {
    this.#used = [...this.#used.slice(-MAX_REMEMBERED), element];
  }

  /** Hiding a video that can be heard would leave its sound with no way to stop it. */
  isUsed(block: Element): boolean {
    const videos = [block, ...selectAll(block, 'video')].filter(
      (element) => element instanceof HTMLVideoElement,
    );
    return (
      this.#used.some((element) => holds(block, element)) ||
      videos.some(
        (video) =>
          isCall(video) ||
          (video.currentSrc !== '' && this.#sources.includes(video.currentSrc)) ||
          (!video.paused && !video.muted && video.volume > 0),
      )
    );
  }
}
