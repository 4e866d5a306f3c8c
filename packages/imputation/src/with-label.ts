import {
  type Column,
  type Dataset,
  InputError,
  type RunOptions,
  type Transformer,
} from "@fraudkit/core";

/**
 * Fits `imputer` on `data` with the label as one more column, and fills `data` with it.
 *
 * This leaks on purpose: the filled cells give the label away, and no new row can be filled in
 * the same way. It exists to reproduce studies that did so, and for inference on complete data
 * sets. The result remembers its rows, so `evaluate` refuses them unless told otherwise.
 */
export async function imputeWithLabel(
  imputer: Transformer,
  data: Dataset,
  run?: RunOptions,
): Promise<Dataset> {
  if (imputer.descriptor.role !== "imputer") {
    throw new InputError(`imputeWithLabel: "${imputer.descriptor.name}" is not an imputer.`);
  }
  let name = "label";
  while (data.columns.some((column) => column.name === name)) name += "_";
  const label: Column = { name, kind: "integer", values: Float64Array.from(data.labels) };
  const labelled = { ...data, columns: [...data.columns, label] };
  const filled = await (await imputer.fit(labelled, run)).transform(labelled, run);
  return { ...filled, columns: filled.columns.slice(0, -1) };
}
