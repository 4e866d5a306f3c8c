import fc from "fast-check";
import { expect, test } from "vitest";
import { numberWriter, parsePlainNumber, parseWrittenNumber } from "./numbers.ts";
import { parseTime, timeWriter } from "./times.ts";

test("plain numbers round exactly as the language's own parser does", () => {
  const decimal = fc.stringMatching(/^-?[1-9]\d{0,18}\.\d{0,24}$|^0\.0{0,9}\d{1,17}$/);
  fc.assert(
    fc.property(decimal, (text) => parsePlainNumber(text) === Number(text)),
    { seed: 1, numRuns: 3000 },
  );
  for (const text of [
    "",
    "-",
    ".",
    "-.",
    "1.2.3",
    "1e",
    " 1",
    "0x1f",
    "Infinity",
    "1.23:45",
    "1.2345.678",
  ]) {
    expect(parsePlainNumber(text)).toBeNaN();
  }
});

test.each([
  [{ decimal: ",", group: ".", suffix: " €", fewestDecimals: 2 }, "-1.234.567,50 €"],
  [{ decimal: ".", group: ",", prefix: "$" }, "-$1,234,567.5"],
])("numbers are written in a style, and read back", (style, written) => {
  const write = numberWriter(style);
  expect(write(-1_234_567.5)).toBe(written);
  const roundTrip = (value) => parseWrittenNumber(write(value)).values[style.decimal] === value;
  fc.assert(fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), roundTrip), {
    seed: 1,
  });
});

test.each([
  ["2001-02-03T04:05:06+02:00", undefined, "2024-12-09T17:04:05+02:00"],
  ["2/13/01 4:05:06 AM", "mdy", "12/9/24 3:04:05 PM"],
  ["13.02.2001 04:05:06", "dmy", "09.12.2024 15:04:05"],
  ["Sat, 03 February 2001 04:05:06", undefined, "Mon, 09 December 2024 15:04:05"],
])("times are written like %s, and read back", (example, order, written) => {
  const write = timeWriter(example, order);
  expect(write(Date.UTC(2024, 11, 9, 15, 4, 5) / 1000)).toBe(written);
  fc.assert(
    fc.property(fc.nat(2e9), (time) => parseTime(write(time), order) === time),
    { seed: 1 },
  );
});
