import type { Finding } from '../block';

const REACTION_MILLISECONDS = 500;
const MAX_ROUNDS = 5;
const MAX_REMEMBERED = 200;

function keyOf({ category, excerpt, elements }: Finding): string {
  return `${category} ${elements} ${excerpt}`;
}

/** Some pages bring a block back as soon as it is hidden. After a few rounds, they win. */
export class Fights {
  readonly #hiddenAt = new WeakMap<Element, number>();
  readonly #rounds = new Map<string, number>();

  noteHidden({ element }: Finding): void {
    this.#hiddenAt.set(element, performance.now());
  }

  /** The page removed, changed or unmarked a hidden block. */
  noteLost(finding: Finding): void {
    const key = keyOf(finding);
    const isReaction =
      performance.now() - (this.#hiddenAt.get(finding.element) ?? -Infinity) <
      REACTION_MILLISECONDS;
    if (this.#rounds.size >= MAX_REMEMBERED && !this.#rounds.has(key)) this.#rounds.clear();
    if (isReaction) this.#rounds.set(key, (this.#rounds.get(key) ?? 0) + 1);
    else this.#rounds.delete(key);
  }

  isLost(finding: Finding): boolean {
    return (this.#rounds.get(keyOf(finding)) ?? 0) >= MAX_ROUNDS;
  }

  forget(): void {
    this.#rounds.clear();
  }
}
