import type { Level } from '../common/level';
import { warnOfWorker } from '../platform/alive';
import { withRetries } from '../platform/retry';
import { askWorker } from '../protocol/transport';

/** Keeps the tab's toolbar icon at its level. The icon shows the default until it is told otherwise. */
export class ToolbarLevel {
  #shown: Level | undefined;

  show(level: Level, defaultLevel: Level): void {
    if (level === (this.#shown ?? defaultLevel)) return;
    this.#shown = level;
    const tell = (): Promise<void> => askWorker({ type: 'level', level: this.#shown ?? level });
    withRetries(tell).catch(warnOfWorker);
  }

  /** The browser has put the default back. */
  reset(): void {
    this.#shown = undefined;
  }
}
