import assert from "node:assert/strict";
import { roundToColumn, schemaOf } from "../dataset/columns.ts";
import { countRowsIn } from "../dataset/row-set.ts";
import { classCounts, gather, rowsWhere, takeRows } from "../dataset/rows.ts";
import { exampleData } from "./example-data.ts";
import type { Checks } from "./subject.ts";

export const samplerChecks: Checks = {
  async "keeps real rows unchanged and unrepeated, and marks every other row"(subject) {
    const data = exampleData();
    const result = await subject.resample(data);
    const real = takeRows(result, rowsWhere(result.origins.synthetic, 0));
    assert.equal(new Set(real.origins.row).size, real.rowCount);
    assert.deepEqual(real.labels, gather(data.labels, real.origins.row));
    assert.deepEqual(real.columns, takeRows(data, real.origins.row).columns);
    assert.equal(countRowsIn(result.shapedBy, data.origins), data.rowCount);
  },

  async "keeps integers whole, money to its decimals, and values within those it saw"(subject) {
    const data = exampleData();
    const result = await subject.resample(data);
    assert.deepEqual(schemaOf(result), schemaOf(data));
    result.columns.forEach((column, index) => {
      const seen = data.columns[index].values.toSorted();
      assert.deepEqual(roundToColumn(column.values.slice(), column), column.values, column.name);
      assert.ok(
        column.values.every((value) => value >= seen[0] && value <= seen[seen.length - 1]),
        column.name,
      );
    });
  },

  async "changes the balance in favour of frauds"(subject) {
    const { legitimate, fraud } = classCounts(await subject.resample(exampleData()));
    assert.ok(fraud / legitimate > 40 / 160, `${fraud} frauds to ${legitimate}`);
  },
};

export const seededSamplerChecks: Checks = {
  async "gives other rows for another seed"(subject) {
    const outcomes = [1, 2].map((seed) => subject.outcome(exampleData(), subject.create({ seed })));
    assert.notDeepEqual(await outcomes[0], await outcomes[1]);
  },
};
