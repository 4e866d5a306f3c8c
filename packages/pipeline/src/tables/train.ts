import {
  type Classifier,
  type Dataset,
  methodOption,
  parseOptions,
  type RunOptions,
  rowsBehind,
  type Sampler,
  schemaOf,
  seedOption,
  type Transformer,
} from "@fraudkit/core";
import type { Table } from "@fraudkit/data";
import { z } from "zod";
import { calibrate } from "../decisions/calibration.ts";
import { blendedScores } from "../detector/blend.ts";
import { type Candidate, candidatesOf } from "../detector/candidates.ts";
import { chooseDesign, fitDesign, fitMembers, foldCount } from "../detector/design.ts";
import { detector } from "../detector/detector.ts";
import type { Detector } from "../detector/state.ts";
import { type Assessment, assess, USUAL_K } from "./assessment.ts";
import { contextOf } from "./context.ts";
import { prepareTable } from "./prepare.ts";
import { roleOptions } from "./roles.ts";
import type { Finding } from "./screening.ts";
import { splitterFor } from "./splits.ts";
import { thresholdOptions, thresholdRule } from "./threshold-rule.ts";

const trainOptions = z.object({
  ...roleOptions.shape,
  ...thresholdOptions.shape,
  classifier: methodOption<Classifier>("classifier").optional().describe("By default, a blend"),
  sampler: methodOption<Sampler>("sampler").optional().describe("Rebalances the training rows"),
  imputer: methodOption<Transformer>("imputer").optional().describe("Fills gaps before the model"),
  top: z.int().min(1).default(USUAL_K).describe("The k of precision at k"),
  seed: seedOption,
});

export type TrainOptions = z.input<typeof trainOptions>;

export interface Training {
  /** Fitted on every labelled row. */
  readonly model: Detector;
  /** From rows that played no part in choosing, calibrating or thresholding. */
  readonly heldOut: Assessment;
  readonly candidates: readonly { name: string; weight: number; averagePrecision: number }[];
  readonly leftOut: readonly Finding[];
}

function candidatesFor(
  { classifier, ...steps }: z.output<typeof trainOptions>,
  data: Dataset,
): Candidate[] {
  if (classifier?.descriptor !== detector.descriptor)
    return candidatesOf(classifier && [classifier], data, steps);
  // A detector's own candidates are cross-validated here, which spares a validation inside each fold.
  const own = classifier.options as { candidates?: Classifier[]; sampler?: Sampler; seed: number };
  return candidatesOf(own.candidates, data, { ...steps, ...own });
}

/**
 * From a table to a model that can be deployed. A fifth of the rows is set aside; the rest choose
 * the blend, the calibration and the threshold by cross-validation; the fifth measures the result;
 * and the members are then refitted on every row.
 */
export async function trainDetector(
  table: Table,
  given: TrainOptions,
  run: RunOptions = {},
): Promise<Training> {
  const options = parseOptions("trainDetector", trainOptions, given);
  const { data, layout, leftOut } = await prepareTable(table, roleOptions.parse(options), run);
  const rule = thresholdRule(options, layout, (rows) => contextOf(table, layout, rows));
  const splitter = splitterFor(table, layout);
  const { train, test } = splitter.holdOut(data, options.seed);
  const folds = splitter.folds(train, foldCount(train), options.seed);
  const design = await chooseDesign(candidatesFor(options, data), folds, rule, run);

  const trial = await fitMembers(design, train, run, "fitting for the held-out rows");
  const scores = calibrate(
    design.calibration,
    await blendedScores(trial, test, { signal: run.signal }),
  );
  const scored = { labels: test.labels, scores, ...contextOf(table, layout, test.origins.row) };
  const heldOut = assess(scored, { threshold: design.threshold, k: options.top });

  const state = { ...(await fitDesign(design, data, run)), layout };
  return {
    model: detector.descriptor.restore?.({
      schema: schemaOf(data),
      fittedOn: rowsBehind(data),
      state,
    }) as Detector,
    heldOut,
    candidates: design.candidates.map(({ classifier: _classifier, ...figures }) => figures),
    leftOut,
  };
}
