import { InputError, type Model } from "@fraudkit/core";
import type { ColumnFormat, HistorySpec } from "@fraudkit/data";
import type { ColumnSummary } from "@fraudkit/evaluation";
import type { Calibration } from "../decisions/calibration.ts";
import type { RowSketch } from "../tables/row-sketch.ts";

export interface Member {
  readonly name: string;
  /** The weights of a detector's members sum to 1. */
  readonly weight: number;
  readonly model: Model;
}

export interface LabelSpelling {
  readonly column: string;
  readonly positive: string;
  readonly negative?: string;
  readonly unlabelled?: string;
}

/** How a file's columns become the model's. */
export interface TableLayout {
  /** Every column that scoring reads, with the kind it had in training. */
  readonly formats: readonly ColumnFormat[];
  readonly label: LabelSpelling;
  readonly amount?: string;
  /** Present when there is a time column. */
  readonly history?: HistorySpec;
  /** Seconds from the first training row to the last, or 0 without a time column. */
  readonly span: number;
  readonly sketch: RowSketch;
}

export interface DetectorState {
  readonly members: readonly Member[];
  readonly calibration: Calibration;
  readonly threshold: number;
  /** Each column's median or commonest category, which explanations compare a row with. */
  readonly typical: Float64Array;
  readonly summaries: readonly ColumnSummary[];
  /** Present when the detector was trained on a table. */
  readonly layout?: TableLayout;
}

/** A blend of models with calibrated scores and a threshold. */
export type Detector = Model<DetectorState>;

export function isDetector(model: Model): model is Detector {
  return model.descriptor.name === "detector";
}

/** @throws {InputError} If the model did not come from `trainDetector`. */
export function layoutOf(model: Model): TableLayout {
  if (isDetector(model) && model.state.layout) return model.state.layout;
  throw new InputError(
    `This ${model.descriptor.name} model does not know a file's columns. Make one with "fraudkit train" or trainDetector.`,
  );
}
