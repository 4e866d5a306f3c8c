import assert from "node:assert/strict";
import { selectColumns } from "../dataset/columns.ts";
import { countRowsIn } from "../dataset/row-set.ts";
import { gather, rowRange, rowsWhere, takeRows } from "../dataset/rows.ts";
import type { Dataset } from "../dataset/types.ts";
import { fromSpec, toSpec } from "../methods/plain-data.ts";
import type { Fitted } from "../methods/types.ts";
import { exampleData } from "./example-data.ts";
import { apply, assertClose, assertRefused, type Checks } from "./subject.ts";

function assertPlainData(value: unknown, path: string): void {
  if (ArrayBuffer.isView(value)) {
    assert.ok(!(value.buffer instanceof SharedArrayBuffer), `${path} lives in the kernels' memory`);
  } else if (typeof value === "object" && value !== null) {
    const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    assert.ok(isPlain, `${path} is neither JSON nor a typed array`);
    for (const [key, child] of Object.entries(value)) assertPlainData(child, `${path}.${key}`);
  } else {
    assert.ok(typeof value !== "function" && typeof value !== "bigint", `${path} is not JSON`);
  }
}

/** The same cells, with the columns reversed and the categories coded in another order. */
function rearranged(data: Dataset): Dataset {
  const columns = data.columns.toReversed().map((column) => {
    const { categories, values } = column;
    if (!categories) return column;
    return {
      ...column,
      categories: categories.toReversed(),
      values: values.map((code) => categories.length - 1 - code),
    };
  });
  return { ...data, columns };
}

/** For everything that `fit` returns: models and transforms. */
export const fittedChecks: Checks = {
  async "gives identical results after being reduced to plain data and restored"(subject) {
    const fitted = await subject.fit(exampleData());
    const spec = toSpec(fitted);
    assertPlainData(spec, "model");
    const restored = fromSpec<Fitted>(structuredClone(spec), subject.others);
    const fresh = exampleData(50, 2);
    assert.deepEqual(await apply(restored, fresh), await apply(fitted, fresh));
  },

  async "treats each new row by itself, matches columns by name, and ignores labels"(subject) {
    const fitted = await subject.fit(exampleData());
    const fresh = exampleData(50, 2);
    const whole = await apply(fitted, fresh);
    for (const rows of [[7], [41, 2, 17, 2, 30], []]) {
      assertClose(
        await apply(fitted, takeRows(fresh, rows)),
        whole.map((values) => gather(values, rows)),
        1e-5,
      );
    }
    assert.deepEqual(await apply(fitted, rearranged(fresh)), whole);
    assert.deepEqual(
      await apply(fitted, { rowCount: fresh.rowCount, columns: fresh.columns }),
      whole,
    );
    await assertRefused(() => apply(fitted, selectColumns(fresh, ["risk"])), /no column "trust"/);
  },

  async "records the rows that it was fitted on"(subject) {
    const data = exampleData();
    const { fittedOn } = await subject.fit(takeRows(data, rowRange(0, 150)));
    assert.equal(countRowsIn(fittedOn, data.origins), 150);
  },
};

function mean(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export const classifierChecks: Checks = {
  async "gives probabilities, higher for frauds, even for a category it has not seen"(subject) {
    const model = await subject.fit(exampleData());
    const fresh = exampleData(200, 2);
    const columns = fresh.columns.map((column) =>
      column.categories ? { ...column, categories: column.categories.with(0, "app") } : column,
    );
    const [scores] = await apply(model, { ...fresh, columns });
    assert.ok(scores.every((score) => score >= 0 && score <= 1));
    const [legitimate, fraud] = [0, 1].map((label) =>
      mean(gather(scores, rowsWhere(fresh.labels, label))),
    );
    assert.ok(fraud > legitimate, `frauds average ${fraud}, and legitimate rows ${legitimate}`);
  },

  async "follows row weights, or refuses them"(subject) {
    const data = exampleData();
    const fresh = exampleData(100, 2);
    const scoresWith = async (fraudWeight: number): Promise<Float64Array[]> => {
      const weights = Float64Array.from(data.labels, (label) => (label ? fraudWeight : 1));
      return apply(await subject.fit({ ...data, weights }), fresh);
    };
    const plain = await apply(await subject.fit(data), fresh);
    assertClose(await scoresWith(1), plain, 1e-4);
    if (!subject.descriptor.traits.weights) return assertRefused(() => scoresWith(8), /weights/);
    const heavy = await scoresWith(8);
    assert.notDeepEqual(heavy, plain);
    if (!subject.hasOption("classWeights")) return;
    assertClose(
      await apply(await subject.fit(data, { classWeights: { fraud: 8 } }), fresh),
      heavy,
      1e-4,
    );
  },
};
