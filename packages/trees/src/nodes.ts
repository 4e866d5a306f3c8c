import type { Trees } from "./types.ts";

/** The node arrays of one tree. */
export type Tree = {
  readonly [Field in Exclude<keyof Trees, "base" | "starts">]: ArrayLike<number>;
};

export interface TreeNode {
  input: number;
  threshold: number;
  gapsGoLeft: boolean;
  left: number;
  cover: number;
  gain: number;
  value: number;
}

export function leafNode(cover: number, value: number): TreeNode {
  return { input: -1, threshold: 0, gapsGoLeft: false, left: 0, cover, gain: 0, value };
}

export function treeOfNodes(nodes: readonly TreeNode[]): Tree {
  return {
    inputs: nodes.map(({ input }) => input),
    thresholds: nodes.map(({ threshold }) => threshold),
    gapsGoLeft: nodes.map(({ gapsGoLeft }) => Number(gapsGoLeft)),
    lefts: nodes.map(({ left }) => left),
    covers: nodes.map(({ cover }) => cover),
    gains: nodes.map(({ gain }) => gain),
    values: nodes.map(({ value }) => value),
  };
}

/** `values` may hold several numbers for each node, which stay side by side. */
export function joinTrees(trees: readonly Tree[], base: number): Trees {
  function join<Values extends Int32Array | Float32Array | Uint8Array>(
    type: new (length: number) => Values,
    field: keyof Tree,
  ): Values {
    const whole = new type(trees.reduce((sum, tree) => sum + tree[field].length, 0));
    let offset = 0;
    for (const tree of trees) {
      whole.set(tree[field], offset);
      offset += tree[field].length;
    }
    return whole;
  }
  const starts = new Int32Array(trees.length + 1);
  for (const [i, tree] of trees.entries()) starts[i + 1] = starts[i] + tree.inputs.length;
  return {
    base: Math.fround(base),
    starts,
    inputs: join(Int32Array, "inputs"),
    thresholds: join(Float32Array, "thresholds"),
    gapsGoLeft: join(Uint8Array, "gapsGoLeft"),
    lefts: join(Int32Array, "lefts"),
    covers: join(Float32Array, "covers"),
    gains: join(Float32Array, "gains"),
    values: join(Float32Array, "values"),
  };
}
