import type { TreeModel, Trees } from "./types.ts";

function normalized(values: Float64Array): Float64Array {
  const total = values.reduce((sum, value) => sum + value, 0);
  return total > 0 ? values.map((value) => value / total) : values;
}

function addGains(gains: Float64Array, model: TreeModel, trees: Trees, tree: number): Float64Array {
  for (let node = trees.starts[tree]; node < trees.starts[tree + 1]; node++) {
    const input = trees.inputs[node];
    if (input >= 0) gains[model.inputs[input].column] += trees.gains[node];
  }
  return gains;
}

/**
 * Each column's share of the splits' gain. In a forest every tree counts equally, as in
 * scikit-learn; in boosting the gains are summed, as in XGBoost's `total_gain`.
 */
export function columnImportances(model: TreeModel): Float64Array {
  const totals = new Float64Array(model.columnCount);
  for (const trees of model.outputs) {
    for (let tree = 0; tree < trees.starts.length - 1; tree++) {
      const gains = addGains(new Float64Array(totals.length), model, trees, tree);
      const shares = model.method === "forest" ? normalized(gains) : gains;
      for (const [column, share] of shares.entries()) totals[column] += share;
    }
  }
  return normalized(totals);
}
