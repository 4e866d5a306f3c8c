import {
  classCounts,
  type Dataset,
  fromSpec,
  InputError,
  isMethod,
  type Method,
  selectColumns,
} from "@fraudkit/core";
import { builtInMethods } from "@fraudkit/pipeline";
import { type Comparison, type Splitting, splitOf, tuningSplitOf } from "./comparison.ts";
import { nameOf, type Setup } from "./setups.ts";

/** One to test on, one to tune a threshold on, and three, for models that divide them again. */
const LEAST_TO_COMPARE = 5;
/** Stratified splits differ in their counts only by duplicates, so from here one stands for all. */
const PLENTY = 100;
/** A model with a `sampler` option sets rows aside first: a third at most, unless told otherwise. */
const HOLD_OUT_MARGIN = 1.5;

function rarerCount(data: Dataset): number {
  const { fraud, legitimate } = classCounts(data);
  return Math.min(fraud, legitimate);
}

/** The fewest rows of each class that a method, and those inside it, can learn from. */
function rowsNeeded({ descriptor, options }: Method): number {
  const inner = Math.max(1, ...Object.values(options).flat().filter(isMethod).map(rowsNeeded));
  const { shape } = descriptor.options;
  if (descriptor.role === "classifier") {
    return "sampler" in shape ? Math.ceil(inner * HOLD_OUT_MARGIN) : inner;
  }
  const interpolates = "ratio" in shape && "neighbors" in shape;
  return Math.max(inner, interpolates ? Number(options.neighbors) + 1 : 1);
}

/** The fewest rows of a class that any split leaves to fit on, and to fit on while tuning. */
function fewestRows(comparison: Comparison, splitting: Splitting): Record<"fit" | "tune", number> {
  const { data, history } = comparison;
  // Periods are cut without looking at the columns, so those need not be copied.
  const bare = history ? { ...comparison, data: selectColumns(data, []) } : comparison;
  const repeats = history || rarerCount(data) < PLENTY ? splitting.repeats : 1;
  const trains = Array.from(
    { length: repeats },
    (_, repeat) => splitOf(bare, splitting, repeat).train,
  );
  return {
    fit: Math.min(...trains.map(rarerCount)),
    tune: Math.min(
      ...trains.map((train) => rarerCount(tuningSplitOf(bare, splitting, train).train)),
    ),
  };
}

/**
 * Too few frauds are the user's to fix, and should not show up later as failed cells.
 *
 * @throws {InputError} If the rows cannot be split, or a split leaves a setup too few of a class.
 */
export function checkEnoughRows(
  comparison: Comparison,
  splitting: Splitting,
  setups: readonly Setup[],
): void {
  const rarer = rarerCount(comparison.data);
  const kind = rarer === classCounts(comparison.data).fraud ? "frauds" : "legitimate rows";
  const tooFew = `Too few ${kind}: the file has ${rarer}`;
  const least = Math.max(splitting.repeats, LEAST_TO_COMPARE);
  if (rarer < least) {
    throw new InputError(
      `${tooFew}, and ${splitting.repeats} splits need at least ${least}. ` +
        `Give more data${rarer < LEAST_TO_COMPARE ? "" : ", or lower --repeats"}.`,
    );
  }
  const fewest = fewestRows(comparison, splitting);
  for (const setup of setups) {
    const left = setup.sampler === "none" ? fewest.tune : fewest.fit;
    const needed = rowsNeeded(fromSpec<Method>(setup.spec, builtInMethods));
    if (left >= needed) continue;
    throw new InputError(
      `${tooFew}, a split leaves ${left} to train on, and "${nameOf(setup)}" needs ${needed}. ` +
        "Give more data, choose other methods, or lower a sampler's --set neighbors=N.",
    );
  }
}
