import { parseWrittenNumber } from "../values/numbers.ts";
import { cleanCell, isGapAmongValues, parseBoolean } from "../values/text.ts";
import { matchTime } from "../values/times.ts";
import { nameKey } from "./names.ts";

/** Positions in a sample of a file's first rows. */
export interface HeaderPosition {
  /** The row of names, or -1. */
  readonly header: number;
  readonly firstData: number;
}

type CellClass = "gap" | "value" | "word";

interface RowProfile {
  readonly texts: readonly string[];
  /** Fills much of the table's width, as a title does not. */
  readonly isWide: boolean;
  readonly values: readonly string[];
  readonly words: readonly string[];
  /** Words in columns that otherwise hold values: the mark of a header. */
  readonly misfits: number;
}

function classOf(text: string, missing: readonly string[]): CellClass {
  if (isGapAmongValues(text, missing)) return "gap";
  const isValue = parseWrittenNumber(text) || matchTime(text) || parseBoolean(text) >= 0;
  return isValue ? "value" : "word";
}

function profiles(sample: readonly string[][], missing: readonly string[]): RowProfile[] {
  const texts = sample.map((row) => row.map(cleanCell));
  const classes = texts.map((row) => row.map((text) => classOf(text, missing)));
  const body = classes.slice(classes.length >> 1);
  const count = (column: number, wanted: CellClass): number =>
    body.filter((row) => row[column] === wanted).length;
  const width = Math.max(...body.map((row) => row.length));
  const holdsValues = Array.from(
    { length: width },
    (_, at) => count(at, "value") > count(at, "word"),
  );
  const filled = texts.map((row) => row.filter(Boolean).length);
  const bodyFilled = filled.slice(filled.length >> 1).sort((a, b) => a - b);
  const typical = bodyFilled[bodyFilled.length >> 1];
  return texts.map((row, index) => ({
    texts: row,
    isWide: filled[index] * 2 > typical || (row[0] === "" && filled[index] + 1 >= typical),
    values: row.filter((_, at) => classes[index][at] === "value"),
    words: row.filter((_, at) => classes[index][at] === "word"),
    misfits: classes[index].filter((kind, at) => kind === "word" && holdsValues[at]).length,
  }));
}

/** Names may be numbers: years beside other names, or the 0, 1, 2, … that pandas writes. */
function hasCountingNames({ values, misfits }: RowProfile): boolean {
  const start = Number(values[0]);
  const counts = values.every((text, index) => text === String(start + index));
  return counts && (misfits > 0 ? values.length >= 2 : start === 0 && values.length >= 3);
}

function canBeHeader(row: RowProfile): boolean {
  const hasNames = row.misfits > 0 && row.words.length > row.values.length;
  return row.isWide && (hasNames || hasCountingNames(row));
}

/** A data row with one stray word must not pass for a second header, and vanish. */
function continuesHeader(row: RowProfile): boolean {
  return row.values.length === 0 && row.misfits >= 2;
}

/**
 * Finds the row of names among a file's first rows that are not blank. Of several header rows,
 * it takes the one with most of the `expected` names, then the one with most names, then the first.
 */
export function findHeader(
  sample: readonly string[][],
  expected: readonly string[],
  missing: readonly string[],
): HeaderPosition {
  const rows = profiles(sample, missing);
  const firstWide = Math.max(
    0,
    rows.findIndex((row) => row.isWide),
  );
  const widest = Math.max(...rows.map((row) => row.texts.filter(Boolean).length));
  const keys = new Set(expected.map(nameKey));
  const known = ({ words }: RowProfile): number =>
    words.filter((word) => keys.has(nameKey(word))).length;
  // In a narrow table, a title such as "Account:, 123" is as wide as a row with a gap.
  const fullHeader = rows.findIndex((row) => canBeHeader(row) && row.words.length === widest);
  const followsTitles = rows
    .slice(0, fullHeader)
    .every((row) => row.texts.filter(Boolean).length <= 2);
  const start = fullHeader > 0 && widest > 2 && followsTitles ? fullHeader : firstWide;
  const isAllWords = rows[start].values.length === 0 && rows[start].words.length > 0;
  if (!canBeHeader(rows[start]) && !isAllWords && known(rows[start]) === 0) {
    const isTitle = (row: RowProfile): boolean => !row.isWide && row.values.length === 0;
    return { header: -1, firstData: rows.findIndex((row) => !isTitle(row)) };
  }
  let firstData = start + 1;
  while (firstData < rows.length - 1 && continuesHeader(rows[firstData])) firstData++;
  const merit = (row: RowProfile): number => known(row) * widest + new Set(row.words).size;
  let header = start;
  for (let index = start + 1; index < firstData; index++) {
    if (merit(rows[index]) > merit(rows[header])) header = index;
  }
  return { header, firstData };
}
