import { randomStream } from "@fraudkit/core";
import { describe, expect, test } from "vitest";
import {
  copyInto,
  fillGaps,
  momentsOf,
  narrowInto,
  rescaled,
  totalsOf,
  withArena,
  withQuantilesInPlace,
} from "./index.ts";

// Around the vectors' widths, the switch to bulk copies, and the length of a stretch.
const LENGTHS = [1, 2, 3, 7, 8, 9, 127, 128, 129, 8191, 8192, 8193, 20_001];

const DRAWS = {
  "normal values with gaps": (random, row) =>
    row > 0 && random.uniform() < 0.2 ? NaN : random.normal(),
  ties: (random) => random.integer(3) + 1,
  "ascending values": (_, row) => row + 1,
  "descending values": (_, row) => -row - 1,
};

describe.each(Object.entries(DRAWS))("%s", (name, draw) => {
  const columns = LENGTHS.map((length) => {
    const random = randomStream(length, name);
    // A view that does not start its buffer.
    const values = new Float64Array(length + 1).map((_, row) => draw(random, row - 1)).subarray(1);
    return { values, sorted: values.filter((value) => !Number.isNaN(value)).sort() };
  });

  test("totals and moments are those of the known values", () => {
    for (const { values, sorted } of columns) {
      const mean = sorted.reduce((sum, value) => sum + value, 0) / sorted.length;
      const totals = totalsOf(values);
      expect(totals).toEqual({
        count: sorted.length,
        lowest: sorted[0],
        highest: sorted.at(-1),
        mean: expect.closeTo(mean, 10),
      });
      if (totals.lowest === totals.highest) continue;
      const variance = sorted.reduce((sum, value) => sum + (value - mean) ** 2, 0) / sorted.length;
      expect(momentsOf(values, totals).deviation).toBeCloseTo(Math.sqrt(variance), 9);
    }
  });

  test("filling and rescaling match a plain loop", () => {
    for (const { values } of columns) {
      expect(fillGaps(values, 7)).toEqual(values.map((value) => (Number.isNaN(value) ? 7 : value)));
      expect(rescaled(values, 0.3, 1.7).join()).toBe(values.map((v) => (v - 0.3) / 1.7).join());
    }
  });

  test("the values on both sides of each quantile are in their sorted places", () => {
    const shares = [0, 0.25, 0.5, 0.5001, 0.75, 1];
    for (const { values, sorted } of columns) {
      const around = (known) =>
        shares.flatMap((share) =>
          [Math.floor, Math.ceil].map((round) => known[round(share * (known.length - 1))]),
        );
      expect(withQuantilesInPlace(values, shares, around)).toEqual(around(sorted));
    }
  });

  test("narrowing writes its runs and nothing else, and finds the largest magnitude", () => {
    for (const { values } of columns) {
      const runs = { length: 256, stride: 300 };
      const expected = new Float32Array(2 * values.length + 400).fill(-1);
      values.forEach((value, row) => {
        expected[5 + 300 * (row >> 8) + (row & 255)] = value - 0.5;
      });
      withArena((arena) => {
        const target = arena.uninitialized(Float32Array, expected.length).fill(-1);
        const largest = narrowInto(target, values, { offset: 5, centre: 0.5, runs });
        expect(target.join()).toBe(expected.join());
        expect(largest).toBe(Math.max(...values.map((v) => Math.abs(Math.fround(v - 0.5)) || 0)));
      });
    }
  });
});

test("a large offset or a tiny scale costs the moments no digits", () => {
  const pattern = (low, high) => new Float64Array(30_000).map((_, row) => (row % 2 ? high : low));
  const moments = (values) => momentsOf(values, totalsOf(values));
  expect(moments(pattern(1e15 + 0.125, 1e15 + 0.375))).toEqual({
    mean: 1e15 + 0.25,
    deviation: 0.125,
  });
  expect(moments(pattern(1e-200, 3e-200)).deviation / 1e-200).toBeCloseTo(1, 12);
});

test("a column of gaps has no values", () => {
  expect(totalsOf(new Float64Array(5).fill(NaN))).toMatchObject({ count: 0, mean: NaN });
});

test.each([3, 3000])(
  "a copy of %i values lands at its offset, or throws if it overruns",
  (length) => {
    const source = Int32Array.from({ length }, (_, i) => i + 1);
    withArena((arena) => {
      const target = arena.zeros(Int32Array, length + 3);
      copyInto(target, source, 2);
      expect([...target]).toEqual([0, 0, ...source, 0]);
      expect(() => copyInto(target, source, 4)).toThrow(RangeError);
    });
  },
);

test("values of another type are converted, and never read as raw doubles", () => {
  const values = Float32Array.from({ length: 3000 }, (_, i) => i);
  expect(totalsOf(values)).toEqual({ count: 3000, lowest: 0, highest: 2999, mean: 1499.5 });
  expect(withQuantilesInPlace(values, [1], (known) => known[2999])).toBe(2999);
});

test("narrowing refuses to write past its target", () => {
  const narrow = (arena) =>
    narrowInto(arena.zeros(Float32Array, 10), new Float64Array(8), { offset: 3 });
  expect(() => withArena(narrow)).toThrow(RangeError);
});
