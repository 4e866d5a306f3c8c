export type DecimalMark = "." | ",";

/** How a column writes its numbers. */
export interface NumberStyle {
  readonly decimal: DecimalMark;
  /** The thousands separator, if any. */
  readonly group?: string;
  /** A currency or percent sign, with its spacing. */
  readonly prefix?: string;
  readonly suffix?: string;
  /** Decimals that are written even when they are zeros. */
  readonly fewestDecimals?: number;
}

/** A cell that is a number under at least one decimal mark. */
export interface WrittenNumber {
  /** Its value under each mark, or NaN where the mark does not fit. */
  readonly values: Readonly<Record<DecimalMark, number>>;
  /** Its digits and separators. */
  readonly digits: string;
  readonly prefix: string;
  readonly suffix: string;
}

const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const PLAIN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/;
const LONGEST_NUMBER = 400;

const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;

/** From 0 to 9 for a digit, and larger for anything else. */
function digitAt(text: string, at: number): number {
  return text.charCodeAt(at) ^ ZERO;
}

/** A number as programs write it, such as `-12.5` or `1e+05`. Anything else is NaN. */
export function parsePlainNumber(text: string): number {
  const { length } = text;
  const start = Number(text.charCodeAt(0) === MINUS);
  let digits = 0;
  let point = -1;
  for (let at = start; at < length; at++) {
    const digit = digitAt(text, at);
    if (digit <= 9) {
      digits = digits * 10 + digit;
      continue;
    }
    if (digit !== (POINT ^ ZERO) || point >= 0) return PLAIN.test(text) ? Number(text) : Number.NaN;
    // Decimals run long, and four at a time do not each wait for the one before.
    for (point = at; at + 4 < length; at += 4) {
      const a = digitAt(text, at + 1);
      const b = digitAt(text, at + 2);
      const c = digitAt(text, at + 3);
      const d = digitAt(text, at + 4);
      if (a > 9 || b > 9 || c > 9 || d > 9) break;
      digits = digits * 10_000 + (a * 1000 + b * 100 + c * 10 + d);
    }
  }
  if (length - start <= (point < 0 ? 0 : 1)) return Number.NaN;
  const decimals = point < 0 ? 0 : length - point - 1;
  if (digits > Number.MAX_SAFE_INTEGER || decimals >= POWERS_OF_TEN.length) return Number(text);
  // Both operands are exact, so this rounds as `Number` does, at half the cost. Adding 0 turns -0 into 0.
  return (digits / POWERS_OF_TEN[decimals]) * (1 - 2 * start) + 0;
}

const SIGN = "[-+−–]";
const SYMBOL = String.raw`[A-Z]{0,2}\p{Sc}`;
const WRITTEN = new RegExp(
  String.raw`^(?<sign>${SIGN})?(?<prefix>${SYMBOL}\s*|[A-Z]{3}\s+)?(?<innerSign>${SIGN})?` +
    String.raw`(?<digits>[.,]?\d(?:[\d.,'’\s]*\d)?\.?)(?<exponent>[eE][-+]?\d+)?` +
    String.raw`(?<suffix>\s*(?:${SYMBOL}|%|[A-Z]{3}|kr\.?|zł|Kč))?(?<lastSign>-)?$`,
  "u",
);
const BRACKETED = /^(\p{Sc}?\s*)\((.*)\)$/u;
const INFINITE = /^[-+−]?(?:inf|infinity|∞)$/i;
const LAYOUTS: Readonly<Record<DecimalMark, RegExp>> = {
  // The second form is the Indian one: 12,34,567.
  ".": /^(?:[1-9]\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}|\d*)(?:\.\d*)?$/,
  ",": /^(?:[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*|\d*)(?:,\d+)?$/,
};
let currencyCodes: ReadonlySet<string> | undefined;

function isUnknownCode(unit: string): boolean {
  if (!/^[A-Z]{3}$/.test(unit)) return false;
  currencyCodes ??= new Set(Intl.supportedValuesOf("currency"));
  return !currencyCodes.has(unit);
}

function valueUnder(mark: DecimalMark, digits: string, power: number): number {
  if (!LAYOUTS[mark].test(digits)) return Number.NaN;
  const bare = digits.replace(mark === "." ? /[^\d.]/g : /[^\d,]/g, "").replace(",", ".");
  return power === 0 ? parsePlainNumber(bare) : Number(`${bare}e${power}`);
}

/** Reads a number as people write it: `$1,234.50`, `1.234,5 €`, `(20.00)`, `12%`. */
export function parseWrittenNumber(text: string): WrittenNumber | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  if (INFINITE.test(text)) {
    return { values: { ".": Infinity, ",": Infinity }, digits: "", prefix: "", suffix: "" };
  }
  const parts = WRITTEN.exec(text.endsWith(")") ? text.replace(BRACKETED, "-$1$2") : text)?.groups;
  if (!parts) return undefined;
  const { digits, prefix = "", suffix = "", exponent = "e0" } = parts;
  const signs = (parts.sign ?? "") + (parts.innerSign ?? "") + (parts.lastSign ?? "");
  if (signs.length > 1 || isUnknownCode(prefix.trim()) || isUnknownCode(suffix.trim())) {
    return undefined;
  }
  const power = Number(exponent.slice(1)) - (suffix.endsWith("%") ? 2 : 0);
  const signed = (value: number): number => (signs === "" || signs === "+" ? value : 0 - value);
  const values = {
    ".": signed(valueUnder(".", digits, power)),
    ",": signed(valueUnder(",", digits, power)),
  };
  if (Number.isNaN(values["."]) && Number.isNaN(values[","])) return undefined;
  return { values, digits, prefix, suffix };
}

/** Writes numbers in a column's style, with no loss of precision. */
export function numberWriter(style: NumberStyle): (value: number) => string {
  const { decimal, group, prefix = "", suffix = "", fewestDecimals = 0 } = style;
  const isPercent = suffix.endsWith("%");
  const isPlain = decimal === "." && !group && !prefix && !suffix;
  return (value) => {
    const size = isPercent ? Number((value * 100).toPrecision(15)) : value;
    // `String` gives the same text more slowly, since it keeps each one in a cache.
    const text = JSON.stringify(size);
    if (isPlain && fewestDecimals === 0) return text;
    const exponentAt = text.includes("e") ? text.indexOf("e") : text.length;
    const point = text.includes(".") ? text.indexOf(".") : exponentAt;
    if (isPlain && exponentAt - point > fewestDecimals) return text;
    const whole = text.slice(value < 0 ? 1 : 0, point);
    const decimals = text.slice(point + 1, exponentAt).padEnd(fewestDecimals, "0");
    const grouped = group ? whole.replace(/\B(?=(\d{3})+$)/g, group) : whole;
    const digits = grouped + (decimals && decimal + decimals) + text.slice(exponentAt);
    return (value < 0 ? "-" : "") + prefix + digits + suffix;
  };
}
