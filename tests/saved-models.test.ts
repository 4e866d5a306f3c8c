// Files that earlier versions saved must load, and give what they gave then. To add the files of a
// new method, run this test with FRAUDKIT_ADD_FIXTURES=1. That never touches one that exists.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gradientBoosting, logisticRegression } from "@fraudkit/classifiers";
import { featuresFromRecords } from "@fraudkit/core";
import { exampleData } from "@fraudkit/core/contracts";
import { readTable, toCsv } from "@fraudkit/data";
import {
  builtInMethods,
  historyFor,
  loadModel,
  modelInputs,
  recordRows,
  saveModel,
  trainDetector,
} from "@fraudkit/pipeline";
import { expect, test } from "vitest";
import { contents, fileWith } from "../fixtures/data/files.mjs";
import { cardStream, payments } from "./command/harness.ts";

const FOLDER = join(import.meta.dirname, "../fixtures/models");
const modelPath = (name) => join(FOLDER, `${name}.model`);
const resultPath = (name) => join(FOLDER, `${name}.json`);

async function fitMethod(descriptor) {
  const columns = Object.entries<unknown[]>(contents(exampleData(20, 2)));
  const records = columns[0][1].map((_, row) =>
    Object.fromEntries(columns.map(([name, values]) => [name, values[row]])),
  );
  if (descriptor.role === "imputer") [records[0].risk, records[1].channel] = [null, null];
  return {
    fitted: await descriptor.create(descriptor.checkOptions).fit(exampleData(100)),
    records,
  };
}

async function trainOnTable(rows, records, options) {
  const table = await readTable(
    fileWith(toCsv([Object.keys(rows[0]), ...rows.map(Object.values)])),
  );
  return { fitted: (await trainDetector(table, options)).model, records };
}

/** Every method that can be saved, and the two kinds of file that `fraudkit train` writes. */
const KINDS = {
  ...Object.fromEntries(
    builtInMethods
      .filter(({ restore }) => restore)
      .map((descriptor) => [descriptor.name, () => fitMethod(descriptor)]),
  ),
  "trained-on-table": () =>
    trainOnTable(payments(400, 1), payments(6, 2), {
      label: "is_fraud",
      classifier: logisticRegression(),
    }),
  "trained-with-history": () => {
    const rows = cardStream();
    const { shop } = rows.findLast(({ fraud }) => fraud);
    const records = rows.filter((row) => row.shop === shop).slice(-50);
    return trainOnTable(rows, records, {
      label: "fraud",
      time: "at",
      entities: ["card", "shop"],
      amount: "total",
      labelDelay: 86_400,
      classifier: gradientBoosting({ trees: 10, maxDepth: 3 }),
    });
  },
};

async function resultOf(fitted, records) {
  if (fitted.sample) return contents(await fitted.sample(records.length, { seed: 1 }));
  if (fitted.transform) return contents(await fitted.transform(featuresFromRecords(records)));
  let rows = recordRows(fitted, records);
  if (fitted.state.layout?.history) {
    const history = historyFor(fitted);
    history.add(
      rows,
      records.map(({ fraud }) => fraud),
    );
    rows = modelInputs(fitted, rows, history);
  }
  return { score: [...(await fitted.score(rows))] };
}

async function add(name) {
  const { fitted, records } = await KINDS[name]();
  const expected = await resultOf(fitted, records);
  writeFileSync(resultPath(name), `${JSON.stringify({ records, expected })}\n`, { flag: "wx" });
  await saveModel(fitted, modelPath(name));
}

const saved = readdirSync(FOLDER).flatMap((file) => /^(.+)\.model$/.exec(file)?.[1] ?? []);

test.each([...new Set([...saved, ...Object.keys(KINDS)])])(
  "the saved %s loads, and gives the same results",
  async (name) => {
    if (process.env.FRAUDKIT_ADD_FIXTURES && !existsSync(modelPath(name))) await add(name);
    expect(existsSync(modelPath(name)), "add it with FRAUDKIT_ADD_FIXTURES=1").toBe(true);
    const { records, expected } = JSON.parse(readFileSync(resultPath(name), "utf8"));
    const near = (value) => (typeof value === "number" ? expect.closeTo(value, 5) : value);
    const columns = Object.entries<unknown[]>(expected);
    expect(await resultOf(await loadModel(modelPath(name)), records)).toEqual(
      Object.fromEntries(columns.map(([column, values]) => [column, values.map(near)])),
    );
  },
);
