import type { z } from "zod";
import type { ColumnSchema, Dataset, Features, RowSet } from "../dataset/types.ts";
import type { RunOptions } from "../run.ts";

export type Role = "sampler" | "classifier" | "transformer" | "imputer";

/** What a method can be given. The contract checks choose their cases from these. */
export interface Traits {
  /** Accepts NaN in number columns. Gaps in category columns are always accepted. */
  readonly gaps: boolean;
  /** Takes row weights into account. A classifier that does not refuses weighted rows. */
  readonly weights?: boolean;
  /** Its fitted state holds training rows, which matters to whoever shares a model file. */
  readonly keepsRows?: boolean;
}

/** Tells the contract checks, the command and model files about a method. */
export interface Descriptor<Made extends Method = Method> {
  /** The factory's name in kebab case. */
  readonly name: string;
  readonly role: Role;
  readonly summary: string;
  readonly options: z.ZodObject;
  readonly traits: Traits;
  /** Options that make the method cheap enough for the contract checks. */
  readonly checkOptions?: Readonly<Record<string, unknown>>;
  create(options?: unknown): Made;
  /** Rebuilds what `fit` returned. Methods that keep nothing fitted have none. */
  restore?(parts: FittedParts): Fitted;
}

/** An algorithm with its options settled. It holds nothing learned, so it can be reused. */
export interface Method {
  readonly descriptor: Descriptor;
  readonly options: Readonly<Record<string, unknown>>;
}

/** A function from options to a method, carrying the method's descriptor. */
export interface Factory<Options, Made extends Method> {
  (options?: Options): Made;
  readonly descriptor: Descriptor<Made>;
}

/** All that was learned. `state` is JSON, typed arrays, and other fitted steps. */
export interface FittedParts<State = unknown> {
  /** The columns it was fitted on, which later input is matched to by name. */
  readonly schema: readonly ColumnSchema[];
  /** The rows it learned from, which an evaluation refuses. */
  readonly fittedOn: RowSet;
  readonly state: State;
}

export interface Fitted<State = unknown> extends FittedParts<State> {
  readonly descriptor: Descriptor;
}

export interface Sampler extends Method {
  /** Returns a rebalanced dataset, in which added rows are marked as synthetic. */
  resample(data: Dataset, run?: RunOptions): Promise<Dataset>;
}

export interface Model<State = unknown> extends Fitted<State> {
  /** One fraud probability for each row. */
  score(features: Features, run?: RunOptions): Promise<Float64Array>;
}

export interface Classifier<State = unknown> extends Method {
  fit(data: Dataset, run?: RunOptions): Promise<Model<State>>;
}

export interface Transform<State = unknown> extends Fitted<State> {
  /** The same rows with new columns. A dataset remembers which rows the step learned from. */
  transform<Rows extends Features>(data: Rows, run?: RunOptions): Promise<Rows>;
}

/** A scaler, an encoder, an imputer or a feature selector. */
export interface Transformer<State = unknown> extends Method {
  fit(data: Features, run?: RunOptions): Promise<Transform<State>>;
}
