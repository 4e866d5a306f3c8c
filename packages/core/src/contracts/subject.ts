import assert from "node:assert/strict";
import type { Dataset, Features } from "../dataset/types.ts";
import { InputError } from "../errors.ts";
import type {
  Classifier,
  Descriptor,
  Fitted,
  Method,
  Model,
  Sampler,
  Transform,
} from "../methods/types.ts";
import type { RunOptions } from "../run.ts";

/** A method under check, with the verbs of the different roles behind common names. */
export class Subject {
  readonly descriptor: Descriptor;
  /** The methods that it may be built from, for restoring it. */
  readonly others: readonly Descriptor[];

  constructor(descriptor: Descriptor, others: readonly Descriptor[]) {
    this.descriptor = descriptor;
    this.others = [descriptor, ...others];
  }

  hasOption(name: string): boolean {
    return name in this.descriptor.options.shape;
  }

  create(options: object = {}): Method {
    return this.descriptor.create({ ...this.descriptor.checkOptions, ...options });
  }

  fit(data: Dataset, options?: object): Promise<Fitted> {
    return (this.create(options) as Classifier).fit(data);
  }

  resample(data: Dataset, options?: object): Promise<Dataset> {
    return (this.create(options) as Sampler).resample(data);
  }

  /** Everything that `method` makes of `data`, as columns of numbers. */
  async outcome(
    data: Dataset,
    method: Method = this.create(),
    run?: RunOptions,
  ): Promise<Float64Array[]> {
    if (this.descriptor.role !== "sampler")
      return apply(await (method as Classifier).fit(data, run), data);
    const { columns, labels } = await (method as Sampler).resample(data, run);
    return [...columns.map(({ values }) => values), Float64Array.from(labels)];
  }
}

/** A model's scores or a transform's columns. */
export async function apply(fitted: Fitted, features: Features): Promise<Float64Array[]> {
  if ("score" in fitted) return [await (fitted as Model).score(features)];
  return (await (fitted as Transform).transform(features)).columns.map(({ values }) => values);
}

export async function assertRefused(work: () => unknown, message: RegExp): Promise<void> {
  await assert.rejects(
    async () => work(),
    (error) => {
      assert.ok(error instanceof InputError, `expected an InputError, got ${String(error)}`);
      assert.match(error.message, message);
      return true;
    },
  );
}

export function assertClose(
  actual: Float64Array[],
  expected: Float64Array[],
  tolerance: number,
): void {
  assert.deepEqual(
    actual.map(({ length }) => length),
    expected.map(({ length }) => length),
  );
  expected.forEach((values, column) => {
    values.forEach((value, row) => {
      const seen = actual[column][row];
      assert.ok(
        Object.is(seen, value) || Math.abs(seen - value) <= tolerance,
        `row ${row}: ${seen} is not ${value}`,
      );
    });
  });
}

export type Checks = Readonly<Record<string, (subject: Subject) => Promise<void>>>;
