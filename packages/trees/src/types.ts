import type { ColumnKind } from "@fraudkit/core";

/** One column's values as bytes. */
export interface ColumnBins {
  readonly count: number;
  readonly bins: Uint8Array;
  readonly edges: Float32Array;
  readonly centres: Float32Array;
}

/** Finite numbers or category codes, with NaN for gaps. A dataset's column fits. */
export interface TreeColumn {
  readonly values: Float64Array;
  readonly kind?: ColumnKind;
  readonly categories?: readonly string[];
  /** Attached by `binColumns`. */
  readonly binned?: ColumnBins;
}

/** Any finite numbers, 0 and 1, or class numbers from 0 to `classCount - 1`. */
export type Target =
  | { readonly kind: "number" | "binary"; readonly values: ArrayLike<number> }
  | { readonly kind: "class"; readonly values: ArrayLike<number>; readonly classCount: number };

export interface TrainingSet {
  readonly columns: readonly TreeColumn[];
  readonly target: Target;
  readonly weights?: Float64Array;
  /** Train on these rows only. Every other array keeps its full length. */
  readonly rows?: Int32Array;
  /** Rows that share a number of 0 or more, such as a row and its copies, are not independent. */
  readonly families?: Int32Array;
}

/** What the trees compare with a threshold. */
export interface TreeInput {
  readonly column: number;
  /** For a category column, the number that stands for each code. NaN makes it a gap. */
  readonly table?: Float32Array;
  /** The number for a code outside the table. Without it, such a code is a gap. */
  readonly otherwise?: number;
}

/** Trees whose leaves add up. The node arrays hold one tree after another. */
export interface Trees {
  /** What the sum starts from. */
  readonly base: number;
  /** Each tree's root, and then the number of nodes. */
  readonly starts: Int32Array;
  /** The input that a node tests, or -1 for a leaf. */
  readonly inputs: Int32Array;
  /** A value goes left if, rounded to single precision, it is below the threshold. */
  readonly thresholds: Float32Array;
  readonly gapsGoLeft: Uint8Array;
  /** The left child, counted from the root. It is after its parent, and before its sibling. */
  readonly lefts: Int32Array;
  /** The training weight that reached the node; in boosting, the hessian. */
  readonly covers: Float32Array;
  /** How much the split lowered the loss or the impurity. */
  readonly gains: Float32Array;
  /** A leaf's value, and 0 for a split. */
  readonly values: Float32Array;
}

/** Each output is `link(offset + sum / divisor)`. The whole is JSON and typed arrays. */
export interface TreeModel {
  readonly method: "forest" | "boosting";
  readonly columnCount: number;
  readonly inputs: readonly TreeInput[];
  /** One for a number or a binary target, otherwise one for each class. */
  readonly outputs: readonly Trees[];
  readonly link: "identity" | "logistic";
  readonly offset: number;
  readonly divisor: number;
}
