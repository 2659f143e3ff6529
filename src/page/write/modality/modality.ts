import {
  deepActiveElement,
  holds,
  isPageElement,
  isRendered,
  isVisible,
  lineageOf,
  rectOf,
} from '../../read/dom';
import { mayScrollByScript } from '../../read/scripted-scrolling';
import { hitStacks, layersOver } from '../../read/window-cover';
import { repair, type Change, type Undo } from '../repair-marks';
import { planBareLayers, planPseudoBackdrops } from './backdrops';
import { blurredAroundTitle, outerParts, shownChildren } from './outer-parts';
import { planRoom } from './room';
import { ignoresPointer, planRootClass } from './root-class';
import { hasInlineLock, hasRootClass, hasRootLock, planUnlocking } from './scroll-lock';
import { isContentDisabled, planSelection, planUnblocking } from './unblock';

/** A part that the page disables later than this after an overlay is disabled for some other reason. */
const DISABLING_MILLISECONDS = 3000;

/** What became of a lock in the styles. `kept` may be the overlay's, and `own` is the page's. */
export type Unlocking = 'none' | 'lifted' | 'kept' | 'own';

/** A hidden overlay from which the page has been freed. */
export interface Lifted {
  element: Element;
  /** It lay over the middle of the window, or came with a backdrop or a lock. */
  isModal: boolean;
  tookFocus: boolean;
  /** The page could not scroll after it went, and the user had clicked nothing since. */
  cameWithLock: boolean;
  /** In the window, before it went. */
  box: DOMRect;
  wentAt: number;
}

function isRecent(time: number): boolean {
  return performance.now() - time < DISABLING_MILLISECONDS;
}

/** A short dialog often stands a little above the very middle. */
function isNearMiddle({ left, right, top, bottom }: DOMRect): boolean {
  const isAcross = left > 0 && left < innerWidth / 2 && right > innerWidth / 2;
  return isAcross && top > 0 && top < innerHeight / 2 && bottom > innerHeight / 3;
}

function liftedOf(element: Element): Lifted {
  const active = deepActiveElement();
  const [[atCentre], box] = [hitStacks(1), rectOf(element)];
  return {
    element,
    isModal: atCentre.some((hit) => holds(element, hit)) || isNearMiddle(box),
    tookFocus: active !== null && holds(element, active),
    cameWithLock: false,
    box,
    wentAt: performance.now(),
  };
}

/** A dialog that lies deep in the page disables what is beside it at each level. */
function besideOf(around: Element[], isHidden: (element: Element) => boolean): Element[] {
  return around
    .filter((ancestor) => !isPageElement(ancestor))
    .flatMap((ancestor) => shownChildren(ancestor, isHidden))
    .filter((part) => Element.prototype.matches.call(part, '[inert], [aria-hidden]'));
}

/**
 * Frees the page from the overlays that Winnow hid. While a dialog that Winnow keeps is showing,
 * be it a paywall or one that the user opened, the locks and the backdrops under it are its own, and stay.
 */
export class Modality {
  /** Empty while such a dialog shows. */
  lifted: Lifted[] = [];
  readonly #backdrops = new Set<Element>();
  readonly #dialogs = new Set<Element>();
  readonly #removed = new Set<Element>();
  /** Backdrops that were over a dialog which stays. Once removed, no hit test finds them. */
  readonly #covering = new Set<Element>();
  readonly #measured = new WeakMap<Element, Lifted>();
  #undos: Undo[] = [];
  #hiddenAt = 0;
  #clickedAt = 0;
  #isUnlocked = false;
  readonly #onClick = ({ isTrusted }: Event): void => {
    if (isTrusted) this.#clickedAt = performance.now();
  };

  get #hasModal(): boolean {
    return this.lifted.some(({ isModal }) => isModal);
  }

  get #sinceClick(): Lifted[] {
    return this.lifted.filter(({ wentAt }) => wentAt > this.#clickedAt);
  }

  /** A new lock that follows a click is that of whatever the user opened. */
  get #mayHoldLock(): boolean {
    const suspects = this.#isUnlocked ? this.#sinceClick : this.lifted;
    return suspects.some(({ cameWithLock }) => cameWithLock);
  }

  note(backdrops: Element[], dialogs: Element[]): void {
    for (const backdrop of backdrops) this.#backdrops.add(backdrop);
    for (const dialog of dialogs) this.#dialogs.add(dialog);
  }

  /** Reads the page now, and returns the step that changes it once the overlays are hidden. */
  plan(hiddenOverlays: Element[], isHidden: (element: Element) => boolean): () => void {
    const fresh = hiddenOverlays.filter((overlay) => !this.#measured.has(overlay));
    const lifted = hiddenOverlays.map((overlay) => this.#measure(overlay));
    for (const backdrop of this.#backdrops)
      if (!backdrop.isConnected) this.#backdrops.delete(backdrop);
    for (const dialog of this.#dialogs)
      if (!isVisible(dialog) || lineageOf(dialog).some(isHidden)) this.#dialogs.delete(dialog);
    // A backdrop that was waiting for its dialog turns out to be this one's.
    if (fresh.some((overlay) => this.#measure(overlay).isModal))
      for (const backdrop of this.#backdrops) this.#dialogs.delete(backdrop);
    if (lifted.length === 0) return () => this.undo();
    if (this.#dialogs.size > 0) return this.#planUncovering();
    const isNew = lifted.some((overlay) => !this.lifted.includes(overlay));
    if (isNew) this.#hiddenAt = performance.now();
    this.lifted = lifted;
    addEventListener('click', this.#onClick, { capture: true, passive: true });
    // If the page has closed its overlay meanwhile, it no longer wants anything disabled.
    const overlayRemains = (): boolean =>
      this.lifted.some(
        ({ element }) => element.isConnected && (isHidden(element) || isRendered(element)),
      );

    const parts = outerParts(isHidden);
    const around = hiddenOverlays.flatMap((overlay) => lineageOf(overlay).slice(1));
    const backdrops = [...this.#backdrops].filter((backdrop) => !this.#removed.has(backdrop));
    // Under a bar that went long ago, a new layer or lock is the page's own business.
    const isSuspect = lifted.some((overlay) => overlay.isModal || isRecent(overlay.wentAt));
    const shades = [
      ...backdrops.map((backdrop) => repair(backdrop, 'backdrop')),
      ...(isSuspect ? planPseudoBackdrops([...new Set([...parts, ...around])]) : []),
    ];
    const isDisabled = (): boolean =>
      isContentDisabled([...parts, ...besideOf(around, isHidden)]) || (isNew && ignoresPointer());
    if (shades.length > 0 || (isSuspect && !this.#hasModal && isDisabled())) this.#noteModal();
    const changes = [
      ...shades,
      ...(this.#hasModal
        ? this.#planUnblocking(parts, besideOf(around, isHidden), overlayRemains)
        : []),
      ...lifted.flatMap(({ box }) => planRoom(box, parts)),
    ];
    return () => {
      for (const backdrop of backdrops) this.#removed.add(backdrop);
      this.#make(changes);
      if (isNew && this.#hasModal) this.#make(planRootClass(overlayRemains));
      if (isSuspect) this.#clearTheWay();
    };
  }

  unlockScrolling(content: Element | undefined): Unlocking {
    const locks = planUnlocking(content);
    if (locks.length === 0) return 'none';
    if (!this.#mayHoldLock) return 'own';
    // A bar is no reason for a lock, unless a class on the root can have set it.
    if (!this.#hasModal && !hasRootClass()) return 'kept';
    this.#make(locks);
    // A pinned body shows as a lock only once the wrapper in it has been freed.
    this.#make(planUnlocking(undefined));
    this.#isUnlocked = true;
    return 'lifted';
  }

  undo(): void {
    for (const undo of this.#undos.toReversed()) undo();
    this.#undos = [];
    this.lifted = [];
    this.#isUnlocked = false;
    removeEventListener('click', this.#onClick, true);
    this.#removed.clear();
    this.#covering.clear();
  }

  /** The next run finds its own. */
  forgetLayers(): void {
    this.#backdrops.clear();
    this.#dialogs.clear();
  }

  #measure(overlay: Element): Lifted {
    const lifted = this.#measured.get(overlay) ?? liftedOf(overlay);
    this.#measured.set(overlay, lifted);
    return lifted;
  }

  #planUncovering(): () => void {
    const over = [...this.#dialogs].filter((own) => !this.#backdrops.has(own)).map(layersOver);
    // A backdrop that any of the dialogs lies on may be that one's.
    const covering = [...this.#backdrops].filter(
      (backdrop) =>
        this.#covering.has(backdrop) ||
        (over.length > 0 && over.every((layers) => layers.includes(backdrop))),
    );
    return () => {
      this.undo();
      for (const backdrop of covering) this.#covering.add(backdrop);
      this.#make(covering.map((backdrop) => repair(backdrop, 'backdrop')));
    };
  }

  #planUnblocking(parts: Element[], beside: Element[], overlayRemains: () => boolean): Change[] {
    return [
      ...planUnblocking(
        [...new Set([...parts, ...beside, ...blurredAroundTitle()])],
        isRecent(this.#hiddenAt) ? overlayRemains : null,
      ),
      ...planSelection(parts),
    ];
  }

  /** Only after the other repairs can hit tests reach the page, and show what is still in the way. */
  #clearTheWay(): void {
    const stacks = hitStacks();
    const layers = planBareLayers(stacks);
    this.#make(layers);
    const content = (layers.length > 0 ? hitStacks() : stacks)
      .flatMap((stack) => stack.slice(0, 1))
      .find((hit) => !isPageElement(hit));
    if (layers.length > 0) this.#noteModal();
    const isCutOff = planUnlocking(content).length > 0;
    if (isCutOff || hasRootLock())
      for (const overlay of this.#sinceClick) overlay.cameWithLock = true;
    if (!isCutOff || !this.#mayHoldLock) return;
    // In doubt, the lock is lifted only once the user has tried to scroll in vain.
    if (content && mayScrollByScript(content)) return;
    if (hasInlineLock()) this.#noteModal();
    if (this.#hasModal) this.unlockScrolling(content);
  }

  /** A backdrop or lock that no overlay explains is taken to be that of one which has just gone. */
  #noteModal(): void {
    const recent = this.lifted.find(({ wentAt }) => isRecent(wentAt));
    if (recent && !this.#hasModal) recent.isModal = true;
  }

  #make(changes: Change[]): void {
    this.#undos.push(...changes.map((change) => change()));
  }
}
