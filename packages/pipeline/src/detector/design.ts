import {
  checkpoint,
  classCounts,
  concatenate,
  type Dataset,
  type RunOptions,
} from "@fraudkit/core";
import { averagePrecision, summarizeColumns } from "@fraudkit/evaluation";
import { medianImputer } from "@fraudkit/imputation";
import { crossValidate, type Fold, type HeldOutScores } from "../cross-validate.ts";
import { type Calibration, calibrate, fitCalibration } from "../decisions/calibration.ts";
import { blendWeights, weightedMean } from "./blend.ts";
import type { Candidate } from "./candidates.ts";
import type { DetectorState, Member } from "./state.ts";

export interface WeighedCandidate extends Candidate {
  readonly weight: number;
  /** Over the folds' pooled scores. */
  readonly averagePrecision: number;
}

/** All that is chosen by cross-validation, before the members are fitted for good. */
export interface Design {
  readonly candidates: readonly WeighedCandidate[];
  readonly calibration: Calibration;
  readonly threshold: number;
}

/** Gets calibrated held-out scores, and each of those rows' index in its source. */
export type ThresholdRule = (heldOut: HeldOutScores, rows: Int32Array) => number;

/** Five folds, or fewer when frauds are scarce or rows so many that three are as steady. */
export function foldCount(data: Dataset): number {
  const { fraud, legitimate } = classCounts(data);
  return Math.max(2, Math.min(data.rowCount > 20_000 ? 3 : 5, fraud, legitimate));
}

function pooled(results: readonly HeldOutScores[]): HeldOutScores {
  const weights = results.map((result) => result.weights).filter((part) => part !== undefined);
  return {
    labels: concatenate(results.map(({ labels }) => labels)),
    scores: concatenate(results.map(({ scores }) => scores)),
    weights: weights.length > 0 ? concatenate(weights) : undefined,
  };
}

export async function chooseDesign(
  candidates: readonly Candidate[],
  folds: readonly Fold[],
  rule: ThresholdRule,
  run: RunOptions,
): Promise<Design> {
  const heldOut: HeldOutScores[] = [];
  const total = candidates.length * folds.length;
  for (const { classifier } of candidates) {
    const before = heldOut.length * folds.length;
    const onProgress: RunOptions["onProgress"] = ({ done }) =>
      run.onProgress?.({ stage: "cross-validation", done: before + done, total });
    heldOut.push(pooled(await crossValidate(classifier, folds, { ...run, onProgress })));
  }
  const weights = blendWeights(heldOut);
  const blended = {
    ...heldOut[0],
    scores: weightedMean(
      heldOut.map(({ scores }) => scores),
      weights,
    ),
  };
  const calibration = await fitCalibration(blended);
  const rows = concatenate(folds.map(({ test }) => test.origins.row));
  return {
    candidates: candidates.map((candidate, index) => ({
      ...candidate,
      weight: weights[index],
      averagePrecision: averagePrecision(blended.labels, heldOut[index].scores, blended.weights),
    })),
    calibration,
    threshold: rule({ ...blended, scores: calibrate(calibration, blended.scores) }, rows),
  };
}

export async function fitMembers(
  { candidates }: Design,
  data: Dataset,
  run: RunOptions,
  stage: string,
): Promise<Member[]> {
  const chosen = candidates.filter(({ weight }) => weight > 0);
  const members: Member[] = [];
  for (const { name, weight, classifier } of chosen) {
    await checkpoint(run, { stage, done: members.length, total: chosen.length });
    members.push({
      name,
      weight,
      model: await classifier.fit(data, { ...run, onProgress: undefined }),
    });
  }
  return members;
}

export async function fitDesign(
  design: Design,
  data: Dataset,
  run: RunOptions,
): Promise<DetectorState> {
  return {
    members: await fitMembers(design, data, run, "fitting on every row"),
    calibration: design.calibration,
    threshold: design.threshold,
    typical: (await medianImputer().fit(data)).state.fills,
    summaries: summarizeColumns(data),
  };
}
