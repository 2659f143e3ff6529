import type { Finding } from './block';

const REACTION_MILLISECONDS = 500;
const MAX_ROUNDS = 5;
const MAX_REMEMBERED = 200;

function keyOf({ category, excerpt, elements }: Finding): string {
  return `${category} ${elements} ${excerpt}`;
}

/** Some pages bring a block back as soon as it is hidden. After a few rounds, they win. */
export class Fights {
  readonly #hiddenAt = new WeakMap<Element, number>();
  readonly #rounds = new Map<string, { count: number; lostAt: number }>();

  noteHidden({ element }: Finding): void {
    this.#hiddenAt.set(element, performance.now());
  }

  /** The page removed, changed or unmarked a hidden block. */
  noteLost(finding: Finding): void {
    const key = keyOf(finding);
    const hiddenAt = this.#hiddenAt.get(finding.element) ?? -Infinity;
    const isReaction = performance.now() - hiddenAt < REACTION_MILLISECONDS;
    if (this.#rounds.size >= MAX_REMEMBERED && !this.#rounds.has(key)) this.#rounds.clear();
    const { count = 0, lostAt = -Infinity } = this.#rounds.get(key) ?? {};
    if (!isReaction) this.#rounds.delete(key);
    // Look-alike slots that change together are one round, not several.
    else if (hiddenAt > lostAt)
      this.#rounds.set(key, { count: count + 1, lostAt: performance.now() });
  }

  isLost(finding: Finding): boolean {
    return (this.#rounds.get(keyOf(finding))?.count ?? 0) >= MAX_ROUNDS;
  }

  forget(): void {
    this.#rounds.clear();
  }
}
