import { classCounts } from "../dataset/rows.ts";
import type { Column, Dataset, Features } from "../dataset/types.ts";
import { InputError } from "../errors.ts";
import type { Descriptor } from "./types.ts";

type Checked = Pick<Descriptor, "name" | "traits">;

/** Engines work in single precision, where anything larger is infinite. */
const LARGEST_VALUE = 3.4e38;

function isTooLarge(value: number): boolean {
  return Math.abs(value) > LARGEST_VALUE;
}

/** The first row that cannot be used, or -1. Four rows at a time take half as long. */
function firstUnusable(values: Float64Array, allowsGaps: boolean): number {
  let row = 0;
  for (const last = values.length - 3; row < last; row += 4) {
    const a = values[row];
    const b = values[row + 1];
    const c = values[row + 2];
    const d = values[row + 3];
    if (isTooLarge(a) || isTooLarge(b) || isTooLarge(c) || isTooLarge(d)) break;
    if (!allowsGaps && Number.isNaN(a + b + c + d)) break;
  }
  for (; row < values.length; row++) {
    if (isTooLarge(values[row]) || (!allowsGaps && Number.isNaN(values[row]))) return row;
  }
  return -1;
}

/** @throws {InputError} At the first infinite value, or the first gap that the method cannot use. */
export function checkValues({ name, traits }: Checked, columns: readonly Column[]): void {
  for (const { name: column, kind, values } of columns) {
    const row = kind === "category" ? -1 : firstUnusable(values, Boolean(traits.gaps));
    if (row < 0) continue;
    const cell = `${name}: row ${row + 1} of "${column}"`;
    throw new InputError(
      Number.isNaN(values[row])
        ? `${cell} is missing. Fill the gaps with an imputer first.`
        : `${cell} is ${values[row]}. Values must be finite and within ±${LARGEST_VALUE}: ` +
            "correct it, or make it a gap.",
    );
  }
}

/**
 * Takes a bound on the magnitudes of some values, which is NaN if they may hold a gap that the
 * method cannot use. Without a bound, or with one that is near the limit, it checks every value.
 *
 * @throws {InputError} As {@link checkValues} does.
 */
export type ValueCheck = (bound?: number) => void;

export function valueCheck(method: Checked, columns: readonly Column[]): ValueCheck {
  let isChecked = false;
  return (bound = Infinity) => {
    if (isChecked || bound < LARGEST_VALUE / 2) return;
    checkValues(method, columns);
    isChecked = true;
  };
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
