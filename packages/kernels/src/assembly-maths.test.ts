import asc from "assemblyscript/asc";
import { beforeAll, expect, test } from "vitest";

// The shared functions are inlined into kernels, so the test compiles a module that exposes them.
const PROBE = `
import { expF32x4, expF64x2, logF32x4, logF64x2 } from "./assembly/shared/exponential";
import { uniformF32x4 } from "./assembly/shared/random";
export function exp32(x: f32): f32 { return f32x4.extract_lane(expF32x4(f32x4.splat(x)), 3); }
export function log32(x: f32): f32 { return f32x4.extract_lane(logF32x4(f32x4.splat(x)), 3); }
export function exp64(x: f64): f64 { return f64x2.extract_lane(expF64x2(f64x2.splat(x)), 1); }
export function log64(x: f64): f64 { return f64x2.extract_lane(logF64x2(f64x2.splat(x)), 1); }
export function uniform(seed: u32, i: u32): f32 { return f32x4.extract_lane(uniformF32x4(seed, i), 1); }
`;

let probe;
beforeAll(async () => {
  const { readFile } = await import("node:fs/promises");
  let binary;
  const { error } = await asc.main(
    ["probe.ts", "-o", "probe.wasm", "--enable", "simd", "--runtime", "stub"],
    {
      readFile: (name) =>
        name === "probe.ts"
          ? PROBE
          : readFile(new URL(`../${name}`, import.meta.url), "utf8").catch(() => null),
      writeFile: (_, contents) => void (binary = contents),
    },
  );
  expect(error).toBeNull();
  probe = (await WebAssembly.instantiate(binary)).instance.exports;
});

const spread = (from, to) =>
  Array.from({ length: 5001 }, (_, i) => from + ((to - from) * i) / 5000);
const worstError = (xs, ours, exact) =>
  Math.max(...xs.map((x) => Math.abs(ours(x) - exact(x)) / (Math.abs(exact(x)) || 1)));

test("exp and log agree with Math's over their whole range", () => {
  const singles = spread(-87, 88).map(Math.fround);
  const doubles = spread(-708, 709);
  expect(worstError(singles, probe.exp32, Math.exp)).toBeLessThan(5e-7);
  expect(worstError(doubles, probe.exp64, Math.exp)).toBeLessThan(1e-15);
  expect(
    worstError(
      [...singles.map(Math.exp), ...spread(0.5, 2)].map(Math.fround),
      probe.log32,
      Math.log,
    ),
  ).toBeLessThan(5e-7);
  expect(
    worstError([...doubles.map(Math.exp), ...spread(0.5, 2)], probe.log64, Math.log),
  ).toBeLessThan(1e-15);
});

test("uniform draws are evenly spread, and unrelated across indices and seeds", () => {
  const count = 40_000;
  const draws = (seed, offset) =>
    Array.from({ length: count }, (_, i) => probe.uniform(seed, i + offset));
  const first = draws(7, 0);
  for (const second of [draws(7, 1), draws(8, 0)]) {
    const cells = new Float64Array(100);
    first.forEach((u, i) => cells[Math.floor(u * 10) * 10 + Math.floor(second[i] * 10)]++);
    const chiSquared = cells.reduce(
      (sum, seen) => sum + (seen - count / 100) ** 2 / (count / 100),
      0,
    );
    // The 99.9th percentile with 99 degrees of freedom.
    expect(chiSquared).toBeLessThan(148.2);
  }
});
