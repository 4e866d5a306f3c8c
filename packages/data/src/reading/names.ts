import { InputError, suggestName } from "@fraudkit/core";
import { quoted } from "../values/text.ts";

/** What is left of a name without its letter case and spacing. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/**
 * The position of `wanted` among `names`: the exact name, or else the only one that differs in
 * letter case or spacing alone.
 *
 * @throws {InputError} If there is none, or several.
 */
export function indexOfName(path: string, names: readonly string[], wanted: string): number {
  const exact = names.indexOf(wanted);
  if (exact >= 0) return exact;
  const key = nameKey(wanted);
  const alike = names.filter((name) => nameKey(name) === key);
  if (alike.length === 1) return names.indexOf(alike[0]);
  if (alike.length > 1) {
    throw new InputError(
      `${path}: ${quoted(wanted)} could be column ${alike.map(quoted).join(" or ")}. Rename one.`,
    );
  }
  const hint =
    names.length === 1 || names[0] === "x1"
      ? " If these are not the file's columns, give --delimiter or --header."
      : "";
  throw new InputError(
    `${path}: there is no column ${quoted(wanted)}. ${suggestName(wanted, names)}${hint}`,
  );
}

/** The start of a message about one cell. */
export function cellAddress(path: string, row: number, column: string): string {
  return `${path}, row ${row}, column ${quoted(column)}`;
}
