const GAPS = new Set(["", "?", "na", "n/a", "nan", "null", "#n/a", "<na>", "\\n", "(null)"]);
/** These are ordinary categories in a column of text. */
const GAPS_AMONG_VALUES = new Set(
  "none nil missing undefined nat -nan n.a. #na - -- – — .".split(" "),
);
const WRAPPED = /^'(.*)'$|^="(.*)"$/s;

/** A cell without surrounding space, single quotes, or the `="…"` that protects it from Excel. */
export function cleanCell(cell: string): string {
  const text = cell.trim();
  // The parser leaves the quotes on a cell that has a space before them.
  if (cell[0] === " " && /^"[^"]*"$/.test(text)) return text.slice(1, -1);
  if (text[0] !== "'" && text[0] !== "=") return text;
  const match = WRAPPED.exec(text);
  return match ? (match[1] ?? match[2]) : text;
}

/** Whether cleaned text means "missing" in any column. `extra` holds the user's own spellings. */
export function isGap(text: string, extra: readonly string[] = []): boolean {
  return (text.length <= 6 && GAPS.has(text.toLowerCase())) || extra.includes(text);
}

/** Whether cleaned text means "missing" in a column of numbers, times or booleans. */
export function isGapAmongValues(text: string, extra: readonly string[] = []): boolean {
  return isGap(text, extra) || (text.length <= 9 && GAPS_AMONG_VALUES.has(text.toLowerCase()));
}

/** 1 for true and 0 for false, in any letter case. Otherwise NaN. */
export function parseBoolean(text: string): number {
  const word = text.length <= 5 ? text.toLowerCase() : "";
  if (word === "true") return 1;
  return word === "false" ? 0 : Number.NaN;
}

/** Users' text as it appears in a message: quoted, on one line, and not too long. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** A copy that does not keep alive the large chunk of a file that `text` was sliced from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
