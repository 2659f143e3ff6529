const SHARE_OF_MAIN_THREAD = 0.012;
const BURST_MILLISECONDS = 50;
const FIRST_PAUSE = 1000;

/**
 * An allowance of main-thread time that refills as time passes. Work is timed by the clock, so a busy
 * machine or cold code can make one pass look costly. A pause is therefore no longer than the
 * allowance has been in use, and only lasting work is held to its share.
 */
export class Budget {
  #credit = BURST_MILLISECONDS;
  #updatedAt = performance.now();
  #fullAt = this.#updatedAt;

  spend(milliseconds: number): void {
    const now = performance.now();
    const refilled = this.#credit + (now - this.#updatedAt) * SHARE_OF_MAIN_THREAD;
    if (refilled >= BURST_MILLISECONDS) this.#fullAt = now;
    const maxDebt = Math.max(FIRST_PAUSE, now - this.#fullAt) * SHARE_OF_MAIN_THREAD;
    this.#credit = Math.max(-maxDebt, Math.min(BURST_MILLISECONDS, refilled) - milliseconds);
    this.#updatedAt = now;
  }

  /** For work that had to be done whatever it cost. */
  forgive(): void {
    this.#credit = BURST_MILLISECONDS;
  }

  /** Milliseconds until the allowance is out of debt. */
  wait(): number {
    this.spend(0);
    return Math.max(0, -this.#credit / SHARE_OF_MAIN_THREAD);
  }
}
