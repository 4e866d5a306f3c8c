import {
  type DecimalMark,
  parsePlainNumber,
  parseWrittenNumber,
  type WrittenNumber,
} from "../values/numbers.ts";
import { cleanCell, detached, isGapAmongValues, parseBoolean } from "../values/text.ts";
import { type DateOrder, matchTime, timeFrom } from "../values/times.ts";

export interface Witness {
  readonly text: string;
  readonly row: number;
}

export type CellType = "number" | "time" | "boolean" | "word";

/** What a cell can show about its column. */
export type Finding =
  | CellType
  /** It cannot be read under this decimal mark or date order. */
  | `not ${DecimalMark | DateOrder}`
  /** It has two readings. */
  | "open plain number"
  | "open number"
  | "open date"
  /** It is a value, but the survey could not return it. */
  | "deferred"
  | "infinite"
  | "fraction"
  | "code"
  | "bare number"
  | "grouped"
  | "timed"
  | "impossible date";

const DATE_ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];
/** A double holds every whole number of 15 digits, and not all those of 16. */
const CODE = /^(?:\d{16,}(?:\.0)?|0\d{2,})$/;
const DOT_GROUPED = /^[-+]?[1-9]\d{0,2}\.\d{3}$/;
const FEW = 3;

/** Gathers, in constant memory, all that is needed to decide how a column is written. */
export class ColumnSurvey {
  readonly counts: Record<CellType, number> = { number: 0, time: 0, boolean: 0, word: 0 };
  /** The first cell that showed each finding. */
  readonly first: Partial<Record<Finding, Witness>> = {};
  /** The first few different words, and currency or percent signs. */
  readonly words = new Set<string>();
  readonly units = new Map<string, Witness>();
  /** Under each decimal mark, the fewest decimals that a number has. */
  readonly fewestDecimals: Record<DecimalMark, number> = { ".": Infinity, ",": Infinity };
  readonly #missing: readonly string[];
  #knowsPlainNumbers = false;
  #knowsWholeNumbers = false;
  #lastType?: CellType;
  /** By the codes given to `addCoded`. A gap has none. */
  readonly #types: (CellType | undefined)[] = [];

  constructor(missing: readonly string[]) {
    this.#missing = missing;
  }

  /** Returns the cell's value if it is a plain number, a boolean or a date of one reading; else NaN. */
  add(cell: string, row: number): number {
    if (cell === "") return Number.NaN;
    const value = parsePlainNumber(cell);
    if (!Number.isFinite(value) || this.#missing.length > 0) return this.#addOther(cell, row);
    // Flags fill whole columns, and one digit shows nothing new after any whole number.
    if (cell.length === 1 && this.#knowsWholeNumbers) this.counts.number++;
    else this.#addPlain(cell, row);
    return value;
  }

  /** For cells that are numbered from 0 as they first appear. One that repeats is only counted. */
  addCoded(code: number, cell: string, row: number): void {
    if (code < this.#types.length) {
      const type = this.#types[code];
      if (type === "word") this.counts.word++;
      else if (type) this.counts[type]++;
      return;
    }
    const numbers = this.counts.number;
    this.#lastType = undefined;
    this.add(cell, row);
    this.#types.push(this.counts.number > numbers ? "number" : this.#lastType);
  }

  #note(finding: Finding, text: string, row: number): void {
    this.first[finding] ??= { text: detached(text), row };
  }

  #count(type: CellType, text: string, row: number): void {
    this.#lastType = type;
    if (this.counts[type]++ === 0) this.#note(type, text, row);
  }

  #addPlain(text: string, row: number): void {
    this.counts.number++;
    if (this.#knowsPlainNumbers && this.fewestDecimals["."] === 0) return;
    const point = text.indexOf(".");
    const decimals = point < 0 ? 0 : text.length - point - 1;
    if (decimals < this.fewestDecimals["."]) this.fewestDecimals["."] = decimals;
    if (this.#knowsPlainNumbers) return;
    if (!this.first["bare number"]) {
      this.#note("number", text, row);
      this.#note("bare number", text, row);
    }
    const mayBeCode = text.length > 15 || (text.length > 2 && text[0] === "0");
    if (mayBeCode && CODE.test(text)) {
      this.#note("code", text, row);
    } else if (point < 0) {
      this.fewestDecimals[","] = 0;
      this.#knowsWholeNumbers = true;
    } else if (DOT_GROUPED.test(text)) {
      this.#note("open plain number", text, row);
    } else {
      this.#note("not ,", text, row);
      this.#note("fraction", text, row);
      this.#knowsPlainNumbers = true;
    }
  }

  #addOther(cell: string, row: number): number {
    const text = cleanCell(cell);
    if (isGapAmongValues(text, this.#missing)) return Number.NaN;
    const plain = parsePlainNumber(text);
    if (Number.isFinite(plain)) {
      this.#addPlain(text, row);
      return plain;
    }
    const truth = parseBoolean(text);
    if (truth >= 0) {
      this.#count("boolean", text, row);
      return truth;
    }
    const time = this.#addTime(text, row);
    if (time !== undefined) return time;
    const written = parseWrittenNumber(text);
    if (written) this.#addWritten(written, text, row);
    else {
      this.#count("word", text, row);
      if (this.words.size < FEW) this.words.add(detached(text));
    }
    return Number.NaN;
  }

  #addTime(text: string, row: number): number | undefined {
    const parts = matchTime(text);
    if (!parts) return undefined;
    this.#count("time", text, row);
    if (parts.hour) this.#note("timed", text, row);
    if (!parts.mark) {
      const time = timeFrom(parts);
      if (Number.isNaN(time)) this.#note("impossible date", text, row);
      return time;
    }
    this.#note("deferred", text, row);
    const readings = DATE_ORDERS.map((order) => timeFrom(parts, order));
    for (const [index, order] of DATE_ORDERS.entries()) {
      if (Number.isNaN(readings[index])) this.#note(`not ${order}`, text, row);
    }
    const different = new Set(readings.filter((reading) => !Number.isNaN(reading))).size;
    if (different !== 1) this.#note(different > 1 ? "open date" : "impossible date", text, row);
    return Number.NaN;
  }

  #addWritten({ values, digits, prefix, suffix }: WrittenNumber, text: string, row: number): void {
    this.#count("number", text, row);
    this.#note("deferred", text, row);
    for (const mark of [".", ","] as const) {
      if (Math.abs(values[mark]) === Infinity) this.#note("infinite", text, row);
      if (Number.isNaN(values[mark])) this.#note(`not ${mark}`, text, row);
      const at = digits.indexOf(mark);
      const decimals = at < 0 ? 0 : digits.length - at - 1;
      this.fewestDecimals[mark] = Math.min(this.fewestDecimals[mark], decimals);
    }
    if (values["."] - values[","]) this.#note("open number", text, row);
    else if ((values["."] || values[","]) % 1) this.#note("fraction", text, row);
    if (!this.first.grouped && /\d\D\d{3}\D|\d[^\d.,]\d/.test(digits))
      this.#note("grouped", text, row);
    const unit = (prefix + suffix).trim();
    if (unit === "") this.#note("bare number", text, row);
    else if (this.units.size < FEW && !this.units.has(unit)) {
      this.units.set(unit, { text: detached(text), row });
    }
  }
}
