import { isRendered, isVisible, lineageOf } from '../read/dom';
import { repair, type Change, type Undo } from './repair-marks';
import { planUnblocking } from './unblock';

/** A part that the page disables later than this after an overlay is disabled for some other reason. */
const DISABLING_MILLISECONDS = 3000;

/**
 * Frees the page from the overlays that Winnow hid. While a dialog that Winnow keeps is showing,
 * be it a paywall or one that the user opened, the backdrops and locks are its own, and stay.
 */
export class Modality {
  readonly #backdrops = new Set<Element>();
  readonly #dialogs = new Set<Element>();
  readonly #lifted = new Set<Element>();
  #undos: Undo[] = [];
  #overlays: Element[] = [];
  #hiddenAt = 0;

  note(backdrops: Element[], dialogs: Element[]): void {
    for (const backdrop of backdrops) this.#backdrops.add(backdrop);
    for (const dialog of dialogs) this.#dialogs.add(dialog);
  }

  /** Reads the page now, and returns the step that changes it. */
  plan(hiddenOverlays: Element[], isHidden: (element: Element) => boolean): () => void {
    for (const backdrop of this.#backdrops)
      if (!backdrop.isConnected) this.#backdrops.delete(backdrop);
    for (const dialog of this.#dialogs)
      if (!isVisible(dialog) || lineageOf(dialog).some(isHidden)) this.#dialogs.delete(dialog);
    if (hiddenOverlays.length === 0 || this.#dialogs.size > 0) return () => this.undo();
    if (hiddenOverlays.some((overlay) => !this.#overlays.includes(overlay)))
      this.#hiddenAt = performance.now();
    this.#overlays = hiddenOverlays;
    // If the page has closed its overlay meanwhile, it no longer wants anything disabled.
    const overlayRemains = (): boolean =>
      this.#overlays.some(
        (overlay) => overlay.isConnected && (isHidden(overlay) || isRendered(overlay)),
      );
    const isRecent = performance.now() - this.#hiddenAt < DISABLING_MILLISECONDS;
    const backdrops = [...this.#backdrops].filter((backdrop) => !this.#lifted.has(backdrop));
    const changes: Change[] = [
      ...backdrops.map((backdrop) => repair(backdrop, 'backdrop')),
      ...planUnblocking(isHidden, isRecent ? overlayRemains : null),
    ];
    return () => {
      for (const backdrop of backdrops) this.#lifted.add(backdrop);
      this.#undos.push(...changes.map((change) => change()));
    };
  }

  undo(): void {
    for (const undo of this.#undos.toReversed()) undo();
    this.#undos = [];
    this.#overlays = [];
    this.#lifted.clear();
  }
}
