import { randomForest } from "@fraudkit/classifiers";
import {
  type Classifier,
  classCounts,
  concatenate,
  concatenateDatasets,
  createDataset,
  type Dataset,
  type Features,
  InputError,
  methodOption,
  parseOptions,
  type RunOptions,
  randomStream,
  rowRange,
  rowsWhere,
  seedOption,
  takeRows,
} from "@fraudkit/core";
import { stratifiedFolds } from "@fraudkit/data";
import { averagePrecision, rocAuc } from "@fraudkit/evaluation";
import { z } from "zod";
import { type ColumnShape, columnShapes, matchColumns } from "./column-shapes.ts";
import { type ClosestRowDistances, closestRowDistances, type Tables } from "./copying.ts";
import { type CategoryCoverage, categoryCoverage, correlationSimilarity } from "./structure.ts";

const FOLDS = 5;

const qualityOptions = z.object({
  classifier: methodOption<Classifier>("classifier")
    .default(() => randomForest())
    .describe("Tells real rows from synthetic ones, and is trained on each"),
  maxRows: z
    .int()
    .min(2 * FOLDS)
    .default(5000)
    .describe("Held-out and synthetic rows are sampled down to this for detection and distances"),
  seed: seedOption,
});

export type QualityOptions = z.input<typeof qualityOptions>;

type Rows = Features & { readonly labels?: Uint8Array };

export interface TestOnReal {
  readonly averagePrecision: number;
  readonly rocAuc: number;
}

export interface SyntheticQuality {
  readonly shapes: { readonly columns: ColumnShape[]; readonly mean: number };
  readonly correlationSimilarity: number;
  /** Of the training rows' categories. */
  readonly coverage: CategoryCoverage;
  /** The cross-validated ROC AUC of telling synthetic rows from held-out ones: 0.5 is ideal. */
  readonly detectionAuc: number;
  readonly closestRow: ClosestRowDistances;
  /** Scores on the held-out rows after training on the synthetic ones, if all rows have labels. */
  readonly trainedOnSynthetic?: TestOnReal;
}

function sampleRows(rows: Features, count: number, seed: number): Features {
  const order = randomStream(seed, "quality").shuffle(rowRange(0, rows.rowCount));
  return takeRows({ rowCount: rows.rowCount, columns: rows.columns }, order.subarray(0, count));
}

function ofClass(data: Dataset, label: number): Dataset {
  return takeRows(data, rowsWhere(data.labels, label));
}

async function detectionAuc(
  { heldOut, synthetic }: Tables,
  { classifier, seed }: z.output<typeof qualityOptions>,
  run: RunOptions,
): Promise<number> {
  const count = Math.min(heldOut.rowCount, synthetic.rowCount);
  if (count < 2 * FOLDS) return Number.NaN;
  const parts = [heldOut, synthetic].map((rows, label) =>
    createDataset({ ...sampleRows(rows, count, seed), labels: new Uint8Array(count).fill(label) }),
  );
  // Equal rows may be split up here: a generator that repeats itself should be found out.
  const settings = { folds: FOLDS, seed, keepDuplicatesTogether: false };
  const folds = stratifiedFolds(concatenateDatasets(parts), settings);
  const scores = [];
  for (const { train, test } of folds) {
    scores.push(await (await classifier.fit(train, run)).score(test, run));
  }
  return rocAuc(concatenate(folds.map(({ test }) => test.labels)), concatenate(scores));
}

async function fidelity(
  { train, heldOut, synthetic }: Tables,
  options: z.output<typeof qualityOptions>,
  run: RunOptions,
): Promise<SyntheticQuality> {
  const few = {
    train,
    heldOut: sampleRows(heldOut, options.maxRows, options.seed),
    synthetic: sampleRows(synthetic, options.maxRows, options.seed),
  };
  return {
    shapes: columnShapes(heldOut, synthetic),
    correlationSimilarity: correlationSimilarity(heldOut, synthetic),
    coverage: categoryCoverage(train, synthetic),
    detectionAuc: await detectionAuc(few, options, run),
    closestRow: await closestRowDistances(few, run),
  };
}

/**
 * Measures synthetic rows against real rows that their generator never saw.
 *
 * Synthetic rows of one class are compared with the real rows of that class. To train on them,
 * the other class is then taken from `train`.
 *
 * @throws {InputError} If a table is empty, lacks a column of `train`, or lacks a class.
 */
export async function syntheticQuality(
  tables: Tables<Rows>,
  options?: QualityOptions,
  run: RunOptions = {},
): Promise<SyntheticQuality> {
  const settings = parseOptions("syntheticQuality", qualityOptions, options);
  const given = [tables.train, tables.heldOut, tables.synthetic];
  const matched = matchColumns(tables.train, tables.heldOut, tables.synthetic);
  const labelled = given.flatMap(({ labels }, index) =>
    labels ? createDataset({ columns: matched[index], labels }) : [],
  );
  if (labelled.length < given.length) {
    const [train, heldOut, synthetic] = given.map(({ rowCount }, index) => ({
      rowCount,
      columns: matched[index],
    }));
    return fidelity({ train, heldOut, synthetic }, settings, run);
  }

  const [train, heldOut, synthetic] = labelled;
  if ([train, heldOut].some((real) => Object.values(classCounts(real)).includes(0))) {
    throw new InputError(
      "syntheticQuality: labelled real rows need both classes. Pass all of them, or no labels.",
    );
  }
  const [label] = synthetic.labels;
  const mixed = synthetic.labels.includes(1 - label);
  const alike = mixed
    ? { train, heldOut }
    : { train: ofClass(train, label), heldOut: ofClass(heldOut, label) };
  const lessons = mixed ? synthetic : concatenateDatasets([ofClass(train, 1 - label), synthetic]);
  const scores = await (await settings.classifier.fit(lessons, run)).score(heldOut, run);
  return {
    ...(await fidelity({ ...alike, synthetic }, settings, run)),
    trainedOnSynthetic: {
      averagePrecision: averagePrecision(heldOut.labels, scores),
      rocAuc: rocAuc(heldOut.labels, scores),
    },
  };
}
