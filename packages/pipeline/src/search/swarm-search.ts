import { parseOptions, type RandomStream, randomStream, seedOption } from "@fraudkit/core";
import { z } from "zod";
import { budgetOption, concurrencyOption, type Point, type Search, searchWith } from "./search.ts";
import { BEHAVIOURS, type Behaviour } from "./swarm-behaviours.ts";

const swarmOptions = z.object({
  budget: budgetOption,
  particles: z.int().min(2).default(10).describe("Size of the swarm"),
  patience: z
    .int()
    .min(0)
    .default(2)
    .describe("Rounds without a new personal best that a behaviour survives"),
  concurrency: concurrencyOption,
  seed: seedOption,
});

function drawBehaviour(random: RandomStream): Behaviour {
  const pool = Object.values(BEHAVIOURS);
  return pool[random.integer(pool.length)];
}

class Particle {
  position: Point;
  best: Point;
  bestValue = Number.NEGATIVE_INFINITY;
  #velocity: Point;
  #behaviour: Behaviour;
  #stalledRounds = 0;
  readonly #random: RandomStream;

  constructor(dimensionCount: number, random: RandomStream) {
    this.#random = random;
    this.position = Array.from({ length: dimensionCount }, () => random.uniform());
    this.best = this.position;
    // A particle at rest that heeds only its own best would never move.
    this.#velocity = this.position.map((position) => (random.uniform() - position) / 2);
    this.#behaviour = drawBehaviour(random);
  }

  learn(value: number, patience: number): void {
    if (value > this.bestValue) {
      this.best = this.position;
      this.bestValue = value;
      this.#stalledRounds = 0;
    } else if (++this.#stalledRounds > patience) {
      this.#behaviour = drawBehaviour(this.#random);
      this.#stalledRounds = 0;
    }
  }

  move(swarmBest: Point, elapsed: number): void {
    const next = this.position.map((position, axis) => {
      const coordinate = {
        position,
        velocity: this.#velocity[axis],
        ownBest: this.best[axis],
        swarmBest: swarmBest[axis],
      };
      return Math.min(1, Math.max(0, this.#behaviour(coordinate, elapsed, this.#random)));
    });
    this.#velocity = next.map((position, axis) => position - this.position[axis]);
    this.position = next;
  }
}

/**
 * Dynamic heterogeneous particle swarm optimisation: each particle follows one of five update
 * rules, and draws another when it stops improving. The whole swarm moves at once, so the
 * evaluations of a round can run in parallel.
 */
export function swarmSearch(options?: z.input<typeof swarmOptions>): Search {
  const { budget, particles, patience, concurrency, seed } = parseOptions(
    "swarmSearch",
    swarmOptions,
    options,
  );
  return searchWith(
    {
      budget: () => budget,
      async explore(dimensions, evaluate) {
        const swarm = Array.from(
          { length: particles },
          (_, index) => new Particle(dimensions.length, randomStream(seed, "particle", index)),
        );
        for (let spent = 0; spent < budget; spent += particles) {
          const values = await evaluate(
            swarm.slice(0, budget - spent).map(({ position }) => position),
          );
          values.forEach((value, index) => swarm[index].learn(value, patience));
          const leader = swarm.reduce((best, particle) =>
            particle.bestValue > best.bestValue ? particle : best,
          );
          for (const particle of swarm) particle.move(leader.best, spent / budget);
        }
      },
    },
    concurrency,
  );
}
