import { seededRandom } from '../../../src/engine/pixels/statistics';

export class Dice {
  readonly next: () => number;

  constructor(seed: number) {
    this.next = seededRandom(seed);
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.next();
  }

  whole(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }

  colour(leastLight: number, mostLight: number, mostSaturated: number = 80): string {
    return `hsl(${this.whole(0, 359)} ${this.whole(0, mostSaturated)}% ${this.whole(leastLight, mostLight)}%)`;
  }
}
