import { isAlive, warnOfWorker } from '../platform/alive';
import { withRetries } from '../platform/retry';
import { askWorker } from '../protocol/transport';

/**
 * The stylesheet that acts on Winnow's marks. It arrives with the cleaner, and is taken out at Off:
 * a page that has copied its own markup would otherwise get a hidden block back, still hidden.
 */
export class UserStyles {
  /** Resolves once the last change is in force. */
  ready: Promise<void> = Promise.resolve();
  #isOn = true;

  set(on: boolean): void {
    if (on === this.#isOn || !isAlive()) return;
    this.#isOn = on;
    const change = (): Promise<void> => withRetries(() => askWorker({ type: 'set-styles', on }));
    this.ready = this.ready.then(change).catch(warnOfWorker);
  }
}
