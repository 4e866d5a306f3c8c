import { type Column, createDataset, type Dataset, randomStream } from "@fraudkit/core";

export interface TablePlan {
  readonly rows: number;
  readonly numbers: number;
  /** Rounds the numbers to whole values, of which about eight then occur. */
  readonly tied?: boolean;
  /** For each category column, its number of categories. */
  readonly categories?: readonly number[];
  readonly fraudShare: number;
}

/** Only the first columns carry signal, as in most wide tables. */
const INFORMATIVE_NUMBERS = 12;

/** Classes that overlap: frauds are shifted in some columns and more spread in others. */
export function simulatedTable(plan: TablePlan): Dataset {
  const { rows, numbers, tied, categories = [], fraudShare } = plan;
  const random = randomStream(7, "simulated table");
  const labels = Uint8Array.from({ length: rows }, () => Number(random.uniform() < fraudShare));
  const numberColumn = (index: number): Column => ({
    name: `x${index + 1}`,
    kind: tied ? "integer" : "number",
    values: Float64Array.from(labels, (label) => {
      const effect = index < INFORMATIVE_NUMBERS ? label : 0;
      const value = index % 2 ? random.normal() * (1 + effect / 2) : random.normal() + effect;
      return tied ? Math.round(value) : value;
    }),
  });
  const categoryColumn = (count: number, index: number): Column => ({
    name: `c${index + 1}`,
    kind: "category",
    categories: Array.from({ length: count }, (_, code) => `k${code}`),
    values: Float64Array.from(labels, (label) => {
      const code = Math.floor(count * random.uniform() ** 2);
      return label && random.uniform() < 0.4 ? code - (code % 5) : code;
    }),
  });
  const columns = Array.from({ length: numbers }, (_, index) => numberColumn(index));
  return createDataset({ labels, columns: [...columns, ...categories.map(categoryColumn)] });
}
