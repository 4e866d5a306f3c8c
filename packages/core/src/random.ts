import { createHash } from "node:crypto";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

type StreamLabel = string | number;

/** A reproducible source of random numbers. Make one with {@link randomStream}. */
export class RandomStream {
  readonly #generator: RandomGenerator;
  #spareNormal = Number.NaN;

  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** Uniform in [0, 1). */
  uniform(): number {
    return uniformFloat64(this.#generator);
  }

  /** A whole number from 0 to `bound - 1`. */
  integer(bound: number): number {
    return Math.floor(this.uniform() * bound);
  }

  /** Standard normal, by Marsaglia's polar method. */
  normal(): number {
    const spare = this.#spareNormal;
    if (!Number.isNaN(spare)) {
      this.#spareNormal = Number.NaN;
      return spare;
    }
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const radius = x * x + y * y;
      if (radius >= 1 || radius === 0) continue;
      const scale = Math.sqrt((-2 * Math.log(radius)) / radius);
      this.#spareNormal = y * scale;
      return x * scale;
    }
  }

  /** Shuffles in place, and returns its argument. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const chosen = this.integer(last + 1);
      const item = items[chosen];
      items[chosen] = items[last];
      items[last] = item;
    }
    return items;
  }
}

function digest(seed: number, labels: readonly StreamLabel[]): Buffer {
  return createHash("sha256")
    .update(JSON.stringify([seed, ...labels]))
    .digest();
}

/**
 * The stream of one stage of work. Streams with different labels are independent, so a stage
 * draws the same numbers whatever ran before it, and on whichever thread or process it runs.
 *
 * @example randomStream(seed, "forest", treeIndex).uniform()
 */
export function randomStream(seed: number, ...labels: StreamLabel[]): RandomStream {
  const bytes = digest(seed, labels);
  return new RandomStream([0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset)));
}

/** A seed in [0, 2³¹) for a stage that takes its own `seed` option, or that runs in a kernel. */
export function deriveSeed(seed: number, ...labels: StreamLabel[]): number {
  return digest(seed, labels).readUInt32LE(16) >>> 1;
}
