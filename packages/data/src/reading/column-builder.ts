import { type Column, categoryColumn, gather, InputError, numberColumn } from "@fraudkit/core";
import {
  type ColumnFormat,
  categoryIn,
  parseValue,
  type TextStyle,
  WHOLE_NUMBER,
} from "../values/formats.ts";
import { cleanCell, detached, isGap, isGapAmongValues, quoted } from "../values/text.ts";
import { type TimeUnit, toSeconds } from "../values/time-units.ts";
import { checkLimit } from "./limits.ts";
import { cellAddress } from "./names.ts";

/** Collects one column's values, or its text, as rows arrive. */
export class ColumnBuilder {
  readonly #path: string;
  readonly #name: string;
  readonly #where: string;
  readonly #missing: readonly string[];
  readonly #codes = new Map<string, number>();
  #values = new Float64Array(256);
  #length = 0;

  constructor(path: string, name: string, missing: readonly string[]) {
    this.#path = path;
    this.#name = name;
    this.#where = `${path}, column ${quoted(name)}`;
    this.#missing = missing;
  }

  get distinctCount(): number {
    return this.#codes.size;
  }

  /** Makes room for this many rows in all. Room that stays empty is never resident. */
  reserve(rowCount: number): void {
    if (rowCount <= this.#values.length) return;
    const larger = new Float64Array(rowCount);
    larger.set(this.#values.subarray(0, this.#length));
    this.#values = larger;
  }

  push(value: number): void {
    if (this.#length === this.#values.length) this.reserve(2 * this.#length);
    this.#values[this.#length++] = value;
  }

  /** Returns the cell's code. Codes count up from 0 as cells first appear. */
  pushText(cell: string): number {
    let code = this.#codes.get(cell);
    if (code === undefined) {
      code = this.#codes.size;
      this.#codes.set(detached(cell), code);
      checkLimit(this.#where, "categories", code + 1);
    }
    this.push(code);
    return code;
  }

  /** @throws {InputError} If the cell is neither a gap nor written in `format`. */
  pushCell(cell: string, row: number, format: ColumnFormat): void {
    if (format.type === "text") return void this.pushText(cell);
    const text = cleanCell(cell);
    if (isGapAmongValues(text, this.#missing)) return this.push(Number.NaN);
    const value = parseValue(text, format);
    if (Number.isFinite(value)) return this.push(value);
    throw new InputError(
      `${cellAddress(this.#path, row, this.#name)}: ${quoted(text)} is not a ${format.type}. ` +
        "Correct it, or make it a gap with --missing.",
    );
  }

  /** How the text so far is written. */
  textStyle(): TextStyle {
    const zeros = this.#zerosOfFirstWholeNumber();
    return {
      ...(this.#holdsTwoLetterCodes() && { twoLetterCodes: true }),
      ...(zeros && { zeros }),
    };
  }

  #zerosOfFirstWholeNumber(): string | undefined {
    for (const cell of this.#codes.keys()) {
      const match = WHOLE_NUMBER.exec(cleanCell(cell));
      if (match) return match[2];
    }
    return undefined;
  }

  #holdsTwoLetterCodes(): boolean {
    let codes = 0;
    for (const cell of this.#codes.keys()) {
      const text = cleanCell(cell);
      if (isGap(text, this.#missing)) continue;
      if (!/^[A-Z]{2}$/.test(text)) return false;
      codes++;
    }
    return codes >= 2;
  }

  dropLast(count: number): void {
    this.#length -= count;
  }

  clear(): void {
    this.#values = new Float64Array(256);
    this.#length = 0;
    this.#codes.clear();
  }

  #inSeconds(values: Float64Array, unit: TimeUnit, rowNumbers: Int32Array): Float64Array {
    return values.map((value, row) => {
      const seconds = toSeconds(value, unit);
      if (!Number.isNaN(seconds) || Number.isNaN(value)) return seconds;
      throw new InputError(
        `${cellAddress(this.#path, rowNumbers[row], this.#name)}: ${value} cannot be a time in ` +
          `the unit "${unit}". Correct it, or train with another --time-unit.`,
      );
    });
  }

  /** The rows since the last call, as a column. */
  take(format: ColumnFormat, rowNumbers: Int32Array): Column {
    const values = this.#values.subarray(0, this.#length);
    const cells = [...this.#codes.keys()];
    this.clear();
    if (format.type === "number" && format.timeUnit) {
      return numberColumn(format.name, this.#inSeconds(values, format.timeUnit, rowNumbers));
    }
    if (format.type !== "text") return numberColumn(format.name, values);
    const texts = cells.map((cell) => categoryIn(cell, format, this.#missing));
    const distinct = categoryColumn(format.name, texts);
    return { ...distinct, values: gather(distinct.values, values) };
  }
}
