import { InputError } from "@fraudkit/core";
import { glorotLimit, uniformValues } from "./initializers.ts";
import type { Activation, Parameter, Tensor } from "./operations.ts";
import type { Session } from "./session.ts";

export interface Layer {
  /** All that must be saved, running statistics included. */
  readonly parameters: readonly Parameter[];
  /** Dropout, and batch norm's use of the batch, happen only when `training`. */
  apply(x: Tensor, training: boolean): Tensor;
}

export interface DenseLayer extends Layer {
  readonly activation: Activation;
  /** A training pass, with the way back through it as an operation that can be differentiated. */
  trace(x: Tensor): { output: Tensor; backward: (gradient: Tensor) => Tensor };
}

export interface DenseOptions {
  readonly inputs: number;
  readonly units: number;
  /** "leaky-relu" has the slope 0.2. @default "linear" */
  readonly activation?: Activation;
  /** The share of outputs that training drops, after the activation. @default 0 */
  readonly dropout?: number;
  /** Keras's "glorot", PyTorch's "fan-in", or a limit for uniform weights. @default "glorot" */
  readonly initializer?: "glorot" | "fan-in" | { readonly limit: number };
  /** Added to every initial bias. @default 0 */
  readonly bias?: number;
}

export function dense(session: Session, options: DenseOptions): DenseLayer {
  const { inputs, units, activation = "linear", dropout = 0, initializer = "glorot" } = options;
  const { ops } = session;
  const limits = { glorot: glorotLimit(inputs, units), "fan-in": 1 / Math.sqrt(inputs) };
  const limit = typeof initializer === "string" ? limits[initializer] : initializer.limit;
  const weights = session.drawn(inputs, units, (length) => uniformValues(session, length, limit));
  const biasLimit = initializer === "fan-in" ? limit : 0;
  const bias = session.drawn(1, units, (length) =>
    uniformValues(session, length, biasLimit).map((value) => value + (options.bias ?? 0)),
  );

  const trace: DenseLayer["trace"] = (x) => {
    const nonlinearity = { activation, dropout, seed: session.nextSeed() };
    const output = ops.dense(x, weights.value, bias.value, nonlinearity);
    return {
      output,
      backward: (gradient) => ops.denseBackward(gradient, weights.value, output, nonlinearity),
    };
  };
  const withoutDropout = { activation, dropout: 0, seed: 0 };
  return {
    parameters: [weights, bias],
    activation,
    trace,
    apply: (x, training) =>
      training ? trace(x).output : ops.dense(x, weights.value, bias.value, withoutDropout),
  };
}

export interface BatchNormOptions {
  readonly width: number;
  /** Applied after normalising. @default "linear" */
  readonly activation?: Activation;
  /** The latest batch's share in the running statistics. @default 0.1 */
  readonly momentum?: number;
}

/** As in PyTorch: a batch is scaled by its biased variance, and the running one is unbiased. */
export function batchNorm(session: Session, options: BatchNormOptions): Layer {
  const { width, activation = "linear", momentum = 0.1 } = options;
  const affine = session.parameter(new Float32Array(2 * width).fill(1, 0, width), width);
  const running = session.parameter(new Float32Array(2 * width).fill(1, width), width);
  return {
    parameters: [affine, running],
    apply: (x, training) =>
      session.ops.batchNorm(x, affine.value, running, { training, momentum, activation }),
  };
}

export function sequential(layers: readonly Layer[]): Layer {
  return {
    parameters: layers.flatMap((layer) => layer.parameters),
    apply: (x, training) => layers.reduce((input, layer) => layer.apply(input, training), x),
  };
}

/** Copies of a layer's parameters, which outlive the session and suit either back end. */
export function saveWeights(session: Session, { parameters }: Layer): Float32Array[] {
  return parameters.map((parameter) => session.evaluate(() => parameter.value));
}

/** @throws {InputError} If the weights were saved from a layer of another shape. */
export function loadWeights(
  session: Session,
  { parameters }: Layer,
  weights: readonly Float32Array[],
): void {
  const fits = parameters.every(({ value }, index) => value.size === weights[index]?.length);
  if (!fits || weights.length !== parameters.length) {
    throw new InputError("The saved weights do not fit the network. Train the model again.");
  }
  session.step(() => {
    for (const [index, values] of weights.entries())
      session.runtime.assign(parameters[index], values);
  });
}
