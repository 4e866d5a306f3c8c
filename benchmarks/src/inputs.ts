import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { type Dataset, type Features, type Transformer } from "@fraudkit/core";
import {
  type DatasetName,
  loadDataset,
  readTable,
  simulateDataset,
  standardScaler,
  stratifiedSample,
  stratifiedSplit,
  toDataset,
  writeCsv,
} from "@fraudkit/data";
import { medianImputer } from "@fraudkit/imputation";
import { smote } from "@fraudkit/resampling";
import { loadPublicTable, PUBLIC_TABLES } from "./accuracy/tables.ts";
import { simulatedTable } from "./simulated-table.ts";

export interface InputPaths {
  /** A temporary folder that lasts for the whole run. */
  readonly folder: string;
  readonly file?: string;
  readonly data?: string;
}

export type Split = Readonly<Record<"train" | "test", Dataset>>;

const SEED = 7;

/** Each shape's rows. A fifth of them become test rows. docs/performance.md describes them. */
const SHAPES = {
  ulb: async ({ paths: { file } }) =>
    file
      ? toDataset(await readTable(file), { label: "Class" })
      : simulateDataset("ulb", { seed: SEED }),
  small: () => simulatedTable({ rows: 1250, numbers: 20, fraudShare: 0.1 }),
  balanced: () => simulatedTable({ rows: 6924, numbers: 46, fraudShare: 0.5 }),
  taiwan: ({ paths: { data } }) => {
    const [taiwan] = PUBLIC_TABLES.filter(({ name }) => name === "Taiwan");
    return data
      ? loadPublicTable(data, taiwan)
      : simulatedTable({ rows: 30_000, numbers: 23, fraudShare: 0.22 });
  },
  amexpert: (inputs) => inputs.dataset("amexpert"),
  tall: () => simulateDataset("card_transdata", { rows: 1_250_000, seed: SEED }),
  wide: () => simulatedTable({ rows: 25_000, numbers: 500, fraudShare: 0.05 }),
  ties: () => simulatedTable({ rows: 50_000, numbers: 10, tied: true, fraudShare: 0.03 }),
  categories: () =>
    simulatedTable({
      rows: 50_000,
      numbers: 6,
      categories: [10, 30, 100, 250, 250, 1000],
      fraudShare: 0.03,
    }),
} satisfies Record<string, (inputs: Inputs) => Dataset | Promise<Dataset>>;

export type RawShape = keyof typeof SHAPES;

/** "-smote" raises the training rows to 1:1, and "-50k" keeps a stratified 50,000 of them. */
export type Shape = RawShape | "ulb-smote" | "ulb-50k" | "ulb-smote-50k";

export async function fitOnTrain(step: Transformer, { train, test }: Split): Promise<Split> {
  const fitted = await step.fit(train);
  return { train: await fitted.transform(train), test: await fitted.transform(test) };
}

/** The indices of the category columns, which Python is told apart from the numbers. */
export function categoryIndices({ columns }: Features): number[] {
  return [...columns.keys()].filter((index) => columns[index].kind === "category");
}

function* csvRows({ columns, labels }: Dataset): Generator<(string | number)[]> {
  for (const [row, label] of labels.entries()) {
    const cells = columns.map(({ categories, values: { [row]: value } }) => {
      if (Number.isNaN(value)) return "";
      return categories ? categories[value] : value;
    });
    yield [...cells, label];
  }
}

/** The data that jobs share. Each piece is simulated unless the user points to real files. */
export class Inputs {
  readonly paths: InputPaths;

  constructor(paths: InputPaths) {
    this.paths = paths;
  }

  /** A dataset of the papers, from the folder given by `--data`. */
  async dataset(name: DatasetName): Promise<Dataset> {
    const { data } = this.paths;
    if (!data) return simulateDataset(name, { seed: SEED });
    return (await loadDataset(name, { folder: data, download: false })).data;
  }

  /** All of a shape's rows, unscaled and with their gaps. */
  raw(shape: RawShape): Promise<Dataset> {
    return this.#cached(`raw-${shape}`, async () => SHAPES[shape](this));
  }

  /** An 80/20 split, with gaps filled and numbers standardised by the training part. */
  async split(shape: Shape): Promise<Split> {
    const [name, ...variants] = shape.split("-");
    let { train, test } = await this.#cached(`split-${name}`, async () => {
      const split = stratifiedSplit(await this.raw(name as RawShape), { seed: SEED });
      return fitOnTrain(standardScaler(), await fitOnTrain(medianImputer(), split));
    });
    if (variants.includes("smote")) train = await smote({ seed: SEED }).resample(train);
    if (variants.includes("50k") && train.rowCount > 50_000)
      train = stratifiedSample(train, { rows: 50_000 });
    return { train, test };
  }

  /** The path of a CSV file of `rows`, whose last column is `label`. */
  async csv(name: string, rows: Dataset): Promise<string> {
    const path = join(this.paths.folder, `${name}.csv`);
    const header = [...rows.columns.map((column) => column.name), "label"];
    if (!existsSync(path)) await writeCsv(path, header, csvRows(rows));
    return path;
  }

  async #cached<Value>(name: string, make: () => Promise<Value>): Promise<Value> {
    const path = join(this.paths.folder, `${name}.v8`);
    if (existsSync(path)) return deserialize(readFileSync(path));
    const made = await make();
    writeFileSync(path, serialize(made));
    return made;
  }
}
