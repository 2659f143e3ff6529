const SHARE_OF_MAIN_THREAD = 0.012;
const BURST_MILLISECONDS = 50;

/** An allowance of main-thread time that refills as time passes. */
export class Budget {
  #credit = BURST_MILLISECONDS;
  #updatedAt = performance.now();

  spend(milliseconds: number): void {
    const now = performance.now();
    this.#credit =
      Math.min(BURST_MILLISECONDS, this.#credit + (now - this.#updatedAt) * SHARE_OF_MAIN_THREAD) -
      milliseconds;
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
