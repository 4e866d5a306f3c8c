import assert from "node:assert/strict";
import { rowRange, takeRows } from "../dataset/rows.ts";
import { InputError } from "../errors.ts";
import { fromSpec, toSpec } from "../methods/plain-data.ts";
import { exampleData, withCell } from "./example-data.ts";
import { assertRefused, type Checks } from "./subject.ts";

/** What every method must do, whatever its role. */
export const methodChecks: Checks = {
  async "has a kebab-case name, a summary and described options"({ descriptor }) {
    assert.match(descriptor.name, /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/);
    assert.notEqual(descriptor.summary, "");
    for (const [name, schema] of Object.entries(descriptor.options.shape)) {
      assert.ok(schema.description, `option "${name}" has no description`);
    }
  },

  async "refuses unknown options and impossible values, by name"(subject) {
    await assertRefused(() => subject.create({ noSuchOption: 1 }), /noSuchOption/);
    for (const name of Object.keys(subject.descriptor.options.shape)) {
      await assertRefused(() => subject.create({ [name]: Number.NaN }), new RegExp(name));
    }
  },

  async "repeats its result, leaves its input alone, and survives a trip through JSON"(subject) {
    const data = exampleData();
    const method = subject.create();
    const first = await subject.outcome(data, method);
    const copy = fromSpec<typeof method>(
      JSON.parse(JSON.stringify(toSpec(method))),
      subject.others,
    );
    // Side by side, since interleaved fits must not disturb each other.
    const again = await Promise.all([subject.outcome(data, method), subject.outcome(data, copy)]);
    assert.deepEqual(again, [first, first]);
    assert.deepEqual(data, exampleData());
  },

  async "stops when its signal is aborted"(subject) {
    const run = { signal: AbortSignal.abort() };
    await assert.rejects(subject.outcome(exampleData(), subject.create(), run), {
      name: "AbortError",
    });
  },

  async "refuses empty data and infinity"(subject) {
    await assertRefused(() => subject.outcome(takeRows(exampleData(), [])), /no rows/);
    await assertRefused(
      () => subject.outcome(withCell(exampleData(), "trust", 6, Infinity)),
      /row 7 of "trust"/,
    );
  },

  async "handles a missing number, or refuses it with its row and column"(subject) {
    const data = withCell(
      withCell(exampleData(), "channel", 12, Number.NaN),
      "trust",
      7,
      Number.NaN,
    );
    if (!subject.descriptor.traits.gaps) {
      await assertRefused(() => subject.outcome(data), /row 8 of "trust"/);
      return;
    }
    const outcome = await subject.outcome(data);
    if (["classifier", "imputer"].includes(subject.descriptor.role)) {
      assert.ok(outcome.every((values) => values.every(Number.isFinite)));
    }
  },

  async "gives finite results or a clear error on a handful of rows, and on constant columns"(
    subject,
  ) {
    const data = exampleData(60);
    const constant = {
      ...data,
      columns: data.columns.map((column) => ({ ...column, values: column.values.map(() => 1) })),
    };
    for (const awkward of [takeRows(data, [1, 2]), takeRows(data, rowRange(0, 8)), constant]) {
      const outcome = await subject.outcome(awkward).catch((error) => {
        if (error instanceof InputError) return [];
        throw error;
      });
      assert.ok(outcome.every((values) => values.every(Number.isFinite)));
    }
  },
};

/** For samplers and classifiers. */
export const supervisedChecks: Checks = {
  async "refuses a single class"(subject) {
    await assertRefused(
      () => subject.outcome(takeRows(exampleData(), [0, 1, 3, 4, 5, 6])),
      /both classes/,
    );
  },
};
