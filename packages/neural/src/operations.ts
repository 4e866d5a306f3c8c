import type * as Core from "@tensorflow/tfjs-core";

export type TensorFlow = typeof Core;

/** A matrix of single-precision numbers, whose `shape` is `[rows, columns]`. */
export type Tensor = Core.Tensor2D;

/** A tensor that lasts as long as its session. A back end may update it or replace it. */
export interface Parameter {
  value: Tensor;
}

/** In the order of the kernels' `Activation`. */
export const ACTIVATIONS = ["linear", "relu", "leaky-relu", "selu", "sigmoid", "tanh"] as const;

export type Activation = (typeof ACTIVATIONS)[number];

/** An activation, then dropout. The seed alone decides which elements are dropped. */
export interface Nonlinearity {
  readonly activation: Activation;
  readonly dropout: number;
  readonly seed: number;
}

/** A run of columns. */
export interface Span {
  readonly start: number;
  readonly width: number;
}

export interface HeadSettings {
  /** In order, and without overlap. */
  readonly spans: readonly Span[];
  /** For the columns outside every span. */
  readonly activation: Activation;
  readonly temperature: number;
  readonly seed: number;
}

export interface NormSettings {
  readonly training: boolean;
  readonly momentum: number;
  readonly activation: Activation;
}

/**
 * The bias has four blocks of `units`. An LSTM's are its input, forget and output gates and its
 * candidate, and both matrices fill all four. A GRU's are the candidate's input part, the update
 * and reset gates and the candidate's recurrent part: `input` fills the first three, and `state`
 * the last three.
 */
export interface RecurrentWeights {
  readonly input: Tensor;
  readonly state: Tensor;
  readonly bias: Tensor;
}

export type Cell = "lstm" | "gru";

export interface AdamState {
  readonly parameter: Parameter;
  readonly mean: Parameter;
  readonly square: Parameter;
}

/** `stepSize` and `epsilon` include the step's bias corrections. */
export interface AdamStep {
  readonly stepSize: number;
  readonly beta1: number;
  readonly beta2: number;
  readonly epsilon: number;
  readonly weightDecay: number;
}

/**
 * All that a network is made of. A sequence is a row of steps, one after the other, each with
 * `channels` values.
 */
export interface Operations {
  dense(x: Tensor, weights: Tensor, bias: Tensor, nonlinearity: Nonlinearity): Tensor;
  /**
   * Carries `gradient` back through a piecewise-linear `dense` that gave `output`. The result can
   * itself be differentiated, which spares a gradient penalty any second derivative.
   */
  denseBackward(
    gradient: Tensor,
    weights: Tensor,
    output: Tensor,
    nonlinearity: Nonlinearity,
  ): Tensor;
  /** `affine` has a row of scales and one of shifts, and `running` of means and of variances. */
  batchNorm(x: Tensor, affine: Tensor, running: Parameter, settings: NormSettings): Tensor;
  /** Gumbel-softmax on each span. A span's largest output is a draw from its logits' softmax. */
  heads(logits: Tensor, settings: HeadSettings): Tensor;
  /** The state after the last step of each sequence. */
  recur(x: Tensor, cell: Cell, weights: RecurrentWeights): Tensor;
  /** One row for each run of `size` consecutive steps of each sequence. */
  windows(x: Tensor, channels: number, size: number): Tensor;
  /** The maximum of each pair of steps. An odd last step stands alone. */
  maxPool(x: Tensor, channels: number): Tensor;
  concat(parts: readonly Tensor[], axis: 0 | 1): Tensor;
  slice(x: Tensor, axis: 0 | 1, start: number, length: number): Tensor;
  reshape(x: Tensor, columns: number): Tensor;
  /** Moves each row of `from` towards `to` by its share. No gradient is wanted through it. */
  blend(from: Tensor, to: Tensor, shares: Tensor): Tensor;
}

/** One session's hold on a TensorFlow.js back end. */
export interface Runtime {
  readonly tf: TensorFlow;
  readonly backendName: string;
  readonly backend: Core.KernelBackend;
  readonly ops: Operations;
  /** A tensor with a copy of `values`. */
  tensor(values: Float32Array, columns: number): Tensor;
  /** Without `values`, its contents are arbitrary. */
  parameter(rows: number, columns: number, values?: Float32Array): Parameter;
  assign(parameter: Parameter, values: Float32Array): void;
  adam(state: AdamState, gradient: Tensor, step: AdamStep): void;
  /** Called when a step is over, and only parameters are still in use. */
  endStep?(): void;
  close?(): void;
}
