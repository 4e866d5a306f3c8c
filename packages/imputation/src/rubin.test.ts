import { expect, test } from "vitest";
import reference from "../../../fixtures/imputation/reference.json" with { type: "json" };
import { poolByRubin } from "./rubin.ts";

const draws = [1, 2, 3].map((estimate) => ({ estimate, variance: estimate / 2 }));

test("pools a hand-worked case", () => {
  // Within 1, between 1, total 1 + 4/3; the gaps' share is 4/7, so 2 / (4/7)² degrees of freedom.
  const pooled = poolByRubin(draws);
  expect(pooled).toMatchObject({ estimate: 2, within: 1, between: 1 });
  expect(pooled.variance).toBeCloseTo(7 / 3, 12);
  expect(pooled.degreesOfFreedom).toBeCloseTo(6.125, 12);
  expect(pooled.missingInformation).toBeCloseTo((4 / 3 + 2 / 9.125) / (7 / 3), 12);
  expect(pooled.high).toBeCloseTo(2 + reference["tQuantileAt6.125"] * Math.sqrt(7 / 3), 8);
});

test("a small sample lowers the degrees of freedom", () => {
  const observed = (10 / 12) * 9 * (3 / 7);
  expect(poolByRubin(draws, { completeDegreesOfFreedom: 9 }).degreesOfFreedom).toBeCloseTo(
    (6.125 * observed) / (6.125 + observed),
    12,
  );
});

test("draws that agree give the normal interval", () => {
  const { low, missingInformation } = poolByRubin([draws[1], draws[1]]);
  expect(low).toBeCloseTo(2 - 1.959964, 5);
  expect(missingInformation).toBe(0);
});

test("refuses one draw, and a negative variance", () => {
  expect(() => poolByRubin([draws[0]])).toThrow("at least 2 draws");
  expect(() => poolByRubin([draws[0], { estimate: 1, variance: -1 }])).toThrow("draw 2");
});
