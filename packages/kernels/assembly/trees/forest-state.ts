import { Penalties, Split } from "./split";
import { Table } from "./table";

/** One training row of a tree. A node's samples lie together, so passes read them in order. */
@unmanaged export class Sample {
  weight: f32;
  /** `weight * target` */
  sum: f32;
  row: i32;
  target: f32;
}

export const SAMPLE_BYTES: usize = 16;

/** What all trees of a forest share. `forest.ts` writes these fields. */
@unmanaged export class Forest {
  table: Table;
  penalties: Penalties;
  /** f32 [row] */
  targets: usize;
  weights: usize;
  /** 0 unless the targets are class numbers. */
  classCount: i32;
  maxDepth: i32;
  columnsPerSplit: i32;
  bootstraps: i32;
  drawsThresholds: i32;
  /** f32 [column][row], or 0 if splits are not refined. */
  values: usize;
}

/** One thread's working memory. `forest.ts` writes these fields. */
@unmanaged export class Workspace {
  forest: Forest;
  best: Split;
  finer: Split;
  /** Two arrays of samples. A split copies a node's samples from one to the other. */
  samples: usize;
  spareSamples: usize;
  /** i32 [column], shuffled as columns are drawn. */
  columns: usize;
  /** f64 [column of the pass][bin][weight, sum]. All zero between passes. */
  histograms: usize;
  /** One bit for each bin of `histograms`. All zero between passes. */
  occupied: usize;
  prefixes: usize;
  /** i32 [bin], then i32 [sample]: lists of the samples in each bin. */
  lists: usize;
  /** f64 [class] for the node, then for the left side. */
  classWeights: usize;
  seed: u32;
  draws: u32;
  /** The bin whose rows `threshold` parts, or -1 if the best split falls between bins. */
  straddledBin: i32;
  threshold: f32;
}

/** The nodes of one tree, as arrays. `forest.ts` writes these fields. */
@unmanaged export class Nodes {
  inputs: usize;
  thresholds: usize;
  gapsGoLeft: usize;
  lefts: usize;
  covers: usize;
  gains: usize;
  /** f32 [node][class], or f32 [node]. */
  values: usize;
  count: i32;
}
