import { checkpoint, InputError, type RunOptions } from "@fraudkit/core";
import pLimit from "p-limit";
import { z } from "zod";
import {
  checkSpace,
  codeAt,
  type Dimension,
  type Settings,
  type Space,
  settingsFor,
} from "./space.ts";

export interface Trial<Tried> {
  readonly settings: Tried;
  readonly value: number;
}

export interface SearchResult<Tried> {
  /** The settings with the highest value, or the earliest of those that tie. */
  readonly best: Tried;
  readonly value: number;
  /** Each distinct setting that was evaluated, in the order proposed. */
  readonly trials: readonly Trial<Tried>[];
}

export interface Search {
  maximize<const Searched extends Space>(
    space: Searched,
    objective: (settings: Settings<Searched>) => number | Promise<number>,
    run?: RunOptions,
  ): Promise<SearchResult<Settings<Searched>>>;
}

/** A place in the unit cube, with one coordinate for each dimension. */
export type Point = readonly number[];

/** Proposes points in batches, and learns their values from `evaluate`. */
export interface Strategy {
  /** The most points that it will propose. */
  budget(dimensions: readonly Dimension[]): number;
  explore(
    dimensions: readonly Dimension[],
    evaluate: (points: readonly Point[]) => Promise<number[]>,
  ): Promise<unknown>;
}

export const concurrencyOption = z
  .int()
  .min(1)
  .default(1)
  .describe("Evaluations in flight at once, for an objective that runs in other processes");

export const budgetOption = z.int().min(1).default(60).describe("The most evaluations");

/** What all searches share: no setting is evaluated twice, and concurrency never changes the result. */
export function searchWith(strategy: Strategy, concurrency: number): Search {
  return {
    async maximize(space, objective, run = {}) {
      checkSpace(space);
      const dimensions = Object.values(space);
      const total = strategy.budget(dimensions);
      const limit = pLimit(concurrency);
      const started = new Map<string, Promise<Trial<Settings<typeof space>>>>();
      let done = 0;

      async function tryOut(codes: readonly number[]): Promise<Trial<Settings<typeof space>>> {
        try {
          await checkpoint(run, { stage: "settings", done: done++, total });
          const settings = settingsFor(space, codes);
          const value = await objective(settings);
          if (Number.isNaN(value))
            throw new InputError(`The objective is NaN at ${JSON.stringify(settings)}.`);
          return { settings, value };
        } catch (error) {
          limit.clearQueue();
          throw error;
        }
      }

      async function valueAt(point: Point): Promise<number> {
        const codes = dimensions.map((dimension, index) => codeAt(dimension, point[index]));
        const trial = started.get(codes.join()) ?? limit(tryOut, codes);
        started.set(codes.join(), trial);
        return (await trial).value;
      }

      await strategy.explore(dimensions, (points) => Promise.all(points.map(valueAt)));
      const trials = await Promise.all(started.values());
      const { settings, value } = trials.reduce((best, trial) =>
        trial.value > best.value ? trial : best,
      );
      return { best: settings, value, trials };
    },
  };
}
