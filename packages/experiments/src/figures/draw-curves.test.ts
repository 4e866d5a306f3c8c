import { expect, test } from "vitest";
import { atLogSteps } from "./draw-curves.ts";

test("an ROC curve is read along its straight segments, and at the top of its steps", () => {
  // Tied scores give the slopes, and untied frauds the steps.
  const points = atLogSteps({ x: [0, 0, 0.02, 0.02, 1], y: [0, 0.2, 0.6, 0.9, 1] }, 0.0001);
  expect([points[0][0], points.at(-1)]).toEqual([0.0001, [1, 1]]);
  for (const [x, y] of points)
    expect(y).toBeCloseTo(x < 0.02 ? 0.2 + 20 * x : 0.9 + (x - 0.02) / 9.8, 12);
});
