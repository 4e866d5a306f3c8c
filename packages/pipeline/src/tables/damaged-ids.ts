import { type Column, columnNamed, type Features, InputError } from "@fraudkit/core";
import type { Table } from "@fraudkit/data";
import { distinctTexts } from "./column-counts.ts";

/** A spreadsheet shows numbers of twelve digits or more like this. R's 1e+05 has lost nothing. */
const EXPONENT_FORM = /^\d(?:[.,]\d+)?e\+(?:1[1-9]|[2-9]\d)$/i;

/** Long ids, and how they end once a spreadsheet has kept 15 digits, or the 6 that it shows. */
const ROUNDINGS = [
  { long: /^\d{16,}$/, rounded: /0$/ },
  { long: /^\d{12,15}$/, rounded: /^\d{6}0+$/ },
];
/** So many real ids do not all end in zero by chance. */
const LEAST_ROUNDED_IDS = 8;

function damagedId(column: Column): { id: string; sign: string } | undefined {
  const ids = distinctTexts(column);
  const shortened = ids.find((id) => EXPONENT_FORM.test(id));
  if (shortened) return { id: shortened, sign: "has lost its last digits" };
  for (const { long, rounded } of ROUNDINGS) {
    const alike = ids.filter((id) => long.test(id));
    if (alike.length >= LEAST_ROUNDED_IDS && alike.every((id) => rounded.test(id))) {
      return { id: alike[0], sign: "and all the other long ids end in 0, as if rounded" };
    }
  }
  return undefined;
}

/** @throws {InputError} If an entity's ids were rounded as numbers, which makes many of them one. */
export function checkEntityIds(rows: Features & Partial<Table>, entities: readonly string[]): void {
  for (const name of entities) {
    const column = columnNamed(rows, name);
    const damage = damagedId(column);
    if (!damage) continue;
    const row = column.values.indexOf(column.categories?.indexOf(damage.id) ?? Number(damage.id));
    const where = rows.rowNumbers ? `${rows.path}, row ${rows.rowNumbers[row]}` : `Row ${row + 1}`;
    throw new InputError(
      `${where}, column "${name}": "${damage.id}" ${damage.sign}, so different ids would count as ` +
        "one. Spreadsheets do this to long numbers. Export the file again with that column as text.",
    );
  }
}
