import type { Dataset, Features, Fitted, RunOptions, Sampler } from "@fraudkit/core";

/** Mean training losses, one value an epoch. */
export interface LossHistory {
  readonly generator: Float64Array;
  readonly discriminator: Float64Array;
}

export interface SampleOptions {
  /** Only rows of this class. */
  readonly label?: 0 | 1;
  /** Only rows with these categories, by column name. */
  readonly where?: Readonly<Record<string, string>>;
  /** The same seed repeats the same rows. @default the generator's seed */
  readonly seed?: number;
}

export interface SampledRows extends Features {
  /** Present when the model was fitted on labelled rows. */
  readonly labels?: Uint8Array;
  /** How many values fell outside their column's training range, and were moved to its edge. */
  readonly clippedValues: number;
}

export interface GeneratorState<Network = unknown> {
  readonly network: Network;
  readonly losses: LossHistory;
  readonly seed: number;
  /** With "both-classes", the network knows the label as one more column, the last. */
  readonly learned: "frauds" | "both-classes" | "unlabelled";
  /** The range of each column in training. */
  readonly lowest: Float64Array;
  readonly highest: Float64Array;
}

export interface GeneratorModel<Network = unknown> extends Fitted<GeneratorState<Network>> {
  readonly losses: LossHistory;
  /** @throws {InputError} If a condition is unknown, or the model too rarely meets it. */
  sample(rowCount: number, options?: SampleOptions, run?: RunOptions): Promise<SampledRows>;
  /** `data` followed by `rowCount` sampled rows, marked as synthetic. */
  append(
    data: Dataset,
    rowCount: number,
    options?: SampleOptions,
    run?: RunOptions,
  ): Promise<Dataset>;
  /** `data` with as many synthetic frauds as bring it to `ratio` frauds for each legitimate row. */
  augment(
    data: Dataset,
    options?: { readonly ratio?: number; readonly seed?: number },
    run?: RunOptions,
  ): Promise<Dataset>;
}

/** A sampler whose trained model can be kept, to sample from many times. */
export interface Generator<Network = unknown> extends Sampler {
  /** Learns a dataset's frauds (or both classes, if the options say so), or all unlabelled rows. */
  fit(data: Features, run?: RunOptions): Promise<GeneratorModel<Network>>;
}

/** A category that sampled rows must have: the column's index, and the category's code. */
export interface Condition {
  readonly column: number;
  readonly code: number;
}

export interface DrawRequest {
  readonly rowCount: number;
  readonly seed: number;
  /** What the caller wants. Rows that miss them are rejected, so a network may ignore them. */
  readonly conditions: readonly Condition[];
}

/** Makes one array of raw values for each column that the network was trained on. */
export type Draw<Network> = (
  network: Network,
  request: DrawRequest,
  run: RunOptions,
) => Float64Array[] | Promise<Float64Array[]>;
