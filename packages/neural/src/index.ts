export { type AdamOptions, adam, type Optimizer } from "./adam.ts";
export { type Batches, shuffledBatches, takeMatrixRows } from "./batches.ts";
export {
  type BatchNormOptions,
  batchNorm,
  type DenseLayer,
  type DenseOptions,
  dense,
  type Layer,
  loadWeights,
  saveWeights,
  sequential,
} from "./layers.ts";
export {
  binaryCrossEntropy,
  customLoss,
  gradientPenalty,
  type LossWithGradients,
  logitLoss,
  meanOf,
  spanCrossEntropy,
  weightedSum,
} from "./losses.ts";
export type {
  Activation,
  Cell,
  HeadSettings,
  Operations,
  Parameter,
  Span,
  Tensor,
} from "./operations.ts";
export {
  type ConvolutionOptions,
  convolution,
  maxPool,
  type RecurrentOptions,
  recurrent,
} from "./sequence-layers.ts";
export { type Backend, backendOption, type Session, withSession } from "./session.ts";
export { type TrainingPlan, train } from "./train.ts";
