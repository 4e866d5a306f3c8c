import { createDataset } from "../dataset/create.ts";
import { categoryColumn, numberColumn } from "../dataset/from-plain.ts";
import type { Dataset, Features } from "../dataset/types.ts";
import { randomStream } from "../random.ts";

const CHANNELS = ["phone", "shop", "web"];

/** Simulated rows with every kind of column. One in five is a fraud, and the classes overlap. */
export function exampleData(rowCount = 200, seed = 1): Dataset {
  const random = randomStream(seed, "contract example");
  const labels = Array.from({ length: rowCount }, (_, row) => (row % 5 === 2 ? 1 : 0));
  const draw = (value: (label: number) => number): Float64Array => Float64Array.from(labels, value);
  return createDataset({
    labels,
    columns: [
      numberColumn(
        "risk",
        draw((label) => random.normal() + 2 * label),
      ),
      numberColumn(
        "trust",
        draw((label) => random.normal() - label),
      ),
      numberColumn(
        "amount",
        draw(() => Math.round(300 * random.uniform()) / 100),
      ),
      numberColumn(
        "attempts",
        draw((label) => random.integer(3 + label)),
      ),
      categoryColumn(
        "channel",
        labels.map((label) => CHANNELS[Math.min(2, random.integer(3 + label))]),
      ),
    ],
  });
}

/** A copy of `data` with one cell changed. */
export function withCell<Rows extends Features>(
  data: Rows,
  name: string,
  row: number,
  value: number,
): Rows {
  const columns = data.columns.map((column) =>
    column.name === name ? { ...column, values: column.values.with(row, value) } : column,
  );
  return { ...data, columns };
}
