import type { Classifier, RunOptions } from "@fraudkit/core";
import { averagePrecision } from "@fraudkit/evaluation";
import {
  type AllowedLeaks,
  crossValidate,
  type Fold,
  type Metric,
  meanOverFolds,
} from "../cross-validate.ts";
import { gridSearch } from "./grid-search.ts";
import type { Search, SearchResult } from "./search.ts";
import type { Settings, Space } from "./space.ts";

export interface Tuning<Searched extends Space> {
  readonly space: Searched;
  /** Makes the candidate. Put scalers and samplers in a `pipeline` here, so each fold refits them. */
  readonly build: (settings: Settings<Searched>) => Classifier;
  /** From `stratifiedFolds` or `rollingFolds`, or a single training and validation pair. */
  readonly splits: readonly Fold[];
  /** @default gridSearch() */
  readonly search?: Search;
  /** Averaged over the splits; higher is better. @default averagePrecision */
  readonly metric?: Metric;
  readonly allow?: AllowedLeaks;
}

export interface Tuned<Tried> extends SearchResult<Tried> {
  /** Built from the best settings, and not yet fitted. */
  readonly classifier: Classifier;
}

/** Chooses a classifier's settings by cross-validation. */
export async function tune<const Searched extends Space>(
  {
    space,
    build,
    splits,
    search = gridSearch(),
    metric = averagePrecision,
    allow,
  }: Tuning<Searched>,
  run: RunOptions = {},
): Promise<Tuned<Settings<Searched>>> {
  const inner = { ...run, onProgress: undefined, allow };
  const result = await search.maximize(
    space,
    async (settings) => meanOverFolds(metric, await crossValidate(build(settings), splits, inner)),
    run,
  );
  return { ...result, classifier: build(result.best) };
}
