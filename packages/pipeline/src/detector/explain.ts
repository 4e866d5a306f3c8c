import { isTreeModel, treeShap } from "@fraudkit/classifiers";
import {
  alignColumns,
  checkpoint,
  type Features,
  type Model,
  type RunOptions,
  sigmoid,
} from "@fraudkit/core";
import { calibrate } from "../decisions/calibration.ts";
import { applyTransforms, type PipelineState } from "../pipeline.ts";
import { blendedScores } from "./blend.ts";
import type { Detector } from "./state.ts";

export interface Effect {
  readonly column: string;
  /** For each row, how much the column raised its score, or lowered it if negative. */
  readonly values: Float64Array;
}

/** Effects by column name. */
type Effects = Map<string, Float64Array>;

const probabilities = (logOdds: Float64Array): Float64Array => logOdds.map(sigmoid);
const logit = (score: number): number => Math.log((score + 1e-15) / (1 - score + 1e-15));

function addTo(sums: Float64Array, values: Float64Array, weight = 1): void {
  for (let row = 0; row < sums.length; row++) sums[row] += weight * values[row];
}

function rowSums(effects: Effects, rowCount: number): Float64Array {
  const sums = new Float64Array(rowCount);
  for (const values of effects.values()) addTo(sums, values);
  return sums;
}

/**
 * Carries effects through a rising function, in place. Each row's are multiplied by the slope
 * between its start and its end, so they keep their proportions and still add up.
 */
function carryThrough(
  effects: Effects,
  ends: Float64Array,
  through: (values: Float64Array) => Float64Array,
): Effects {
  const sums = rowSums(effects, ends.length);
  // Where effects cancel, a short step towards the middle gives the slope.
  const steps = sums.map((sum, row) =>
    Math.abs(sum) > 1e-9 ? sum : ends[row] > 0.5 ? 1e-9 : -1e-9,
  );
  const [from, to] = [through(ends.map((end, row) => end - steps[row])), through(ends)];
  for (const values of effects.values()) {
    for (let row = 0; row < ends.length; row++) values[row] *= (to[row] - from[row]) / steps[row];
  }
  return effects;
}

async function treeEffects(model: Model, features: Features, run: RunOptions): Promise<Effects> {
  const { baseline, scale, contributions } = await treeShap(model, features, run);
  const effects: Effects = new Map(contributions.map(({ name, values }) => [name, values]));
  if (scale === "probability") return effects;
  return carryThrough(
    effects,
    rowSums(effects, features.rowCount).map((sum) => baseline + sum),
    probabilities,
  );
}

/** How the log-odds change when one column at a time is made typical. Exact for a linear model. */
async function substitutionEffects(
  model: Model,
  features: Features,
  typical: Float64Array,
  run: RunOptions,
): Promise<Effects> {
  const margins = (await model.score(features, run)).map(logit);
  const effects: Effects = new Map();
  for (const [index, column] of features.columns.entries()) {
    const columns = features.columns.with(index, {
      ...column,
      values: new Float64Array(features.rowCount).fill(typical[index]),
    });
    const without = await model.score({ ...features, columns }, run);
    effects.set(
      column.name,
      without.map((score, row) => margins[row] - logit(score)),
    );
    await checkpoint(run);
  }
  return carryThrough(effects, margins, probabilities);
}

async function memberEffects(
  member: Model,
  features: Features,
  typical: Float64Array,
  run: RunOptions,
): Promise<Effects> {
  const { transforms, model } =
    member.descriptor.name === "pipeline"
      ? (member.state as PipelineState)
      : { transforms: [], model: member };
  const names = new Set(features.columns.map(({ name }) => name));
  return isTreeModel(model) && model.schema.every(({ name }) => names.has(name))
    ? treeEffects(model, await applyTransforms(transforms, features, run), run)
    : substitutionEffects(member, features, typical, run);
}

/**
 * What each column did to each row's score. Trees contribute exact TreeSHAP values; other models
 * are asked how they would score the row if the column were typical.
 */
export async function explainScores(
  model: Detector,
  rows: Features,
  run: RunOptions = {},
): Promise<Effect[]> {
  const { members, calibration, typical } = model.state;
  const features = { rowCount: rows.rowCount, columns: alignColumns(rows, model.schema) };
  const total: Effects = new Map(
    model.schema.map(({ name }) => [name, new Float64Array(rows.rowCount)]),
  );
  for (const member of members) {
    const effects = await memberEffects(member.model, features, typical, run);
    for (const [name, sums] of total) {
      const values = effects.get(name);
      if (values) addTo(sums, values, member.weight);
    }
  }
  const withinRange = (score: number): number => Math.min(1, Math.max(0, score));
  carryThrough(total, await blendedScores(members, features, run), (scores) =>
    calibrate(calibration, scores.map(withinRange)),
  );
  return Array.from(total, ([column, values]) => ({ column, values }));
}

export interface Reason {
  readonly column: string;
  readonly effect: number;
}

/** The columns that moved one row's score most, up or down. Columns with no effect are left out. */
export function mainReasons(effects: readonly Effect[], row: number, count = 3): Reason[] {
  return effects
    .map(({ column, values }) => ({ column, effect: values[row] }))
    .filter(({ effect }) => effect !== 0)
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
    .slice(0, count);
}
