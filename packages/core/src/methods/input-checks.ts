import { classCounts } from "../dataset/rows.ts";
import type { Column, Dataset, Features } from "../dataset/types.ts";
import { InputError } from "../errors.ts";
import type { Descriptor } from "./types.ts";

type Checked = Pick<Descriptor, "name" | "traits">;

/** Engines work in single precision, where anything larger is infinite. */
const LARGEST_VALUE = 3.4e38;

/** A fast screen: NaN and infinity survive a sum, and four sums run side by side. */
function magnitudeSum(values: Float64Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let row = 0;
  for (; row + 3 < values.length; row += 4) {
    a += Math.abs(values[row]);
    b += Math.abs(values[row + 1]);
    c += Math.abs(values[row + 2]);
    d += Math.abs(values[row + 3]);
  }
  for (; row < values.length; row++) a += Math.abs(values[row]);
  return a + b + c + d;
}

/** @throws {InputError} At the first infinite value, or the first gap that the method cannot use. */
export function checkValues({ name, traits }: Checked, columns: readonly Column[]): void {
  for (const { name: column, kind, values } of columns) {
    if (kind === "category" || magnitudeSum(values) <= LARGEST_VALUE) continue;
    for (let row = 0; row < values.length; row++) {
      if (Math.abs(values[row]) > LARGEST_VALUE) {
        throw new InputError(
          `${name}: row ${row + 1} of "${column}" is ${values[row]}. Values must be finite and ` +
            `within ±${LARGEST_VALUE}: correct it, or make it a gap.`,
        );
      }
      if (!traits.gaps && Number.isNaN(values[row])) {
        throw new InputError(
          `${name}: row ${row + 1} of "${column}" is missing. Fill the gaps with an imputer first.`,
        );
      }
    }
  }
}

/** @throws {InputError} If there is nothing to learn from, or a value cannot be used. */
export function checkTrainingRows(method: Checked, features: Features): void {
  if (features.rowCount === 0) throw new InputError(`${method.name}: the data has no rows.`);
  if (features.columns.length === 0)
    throw new InputError(`${method.name}: the data has no columns.`);
  checkValues(method, features.columns);
}

/** @throws {InputError} Unless both classes are present, with some weight. */
export function checkBothClasses(name: string, data: Dataset): void {
  const { labels, weights } = data;
  const counted = weights ? labels.filter((_, row) => weights[row] > 0) : labels;
  const { legitimate, fraud } = classCounts({ labels: counted });
  if (legitimate === 0 || fraud === 0) {
    throw new InputError(
      `${name}: both classes are needed, but the data has ${fraud} fraud and ${legitimate} ` +
        `legitimate rows${weights ? " of positive weight" : ""}.`,
    );
  }
}
