import { expect, test } from "vitest";
import {
  betterThanChance,
  competenceWeights,
  longestOracle,
  unionOfOracles,
} from "./competence.ts";

const weightsOf = (region, prune) =>
  [betterThanChance, longestOracle, unionOfOracles].map((rule) =>
    competenceWeights(region, rule, prune),
  );

test("DES-P, KNORA-E and KNORA-U on a hand-worked table", () => {
  const correct = [
    [1, 1, 1, 0, 0, 0, 0],
    [0, 1, 1, 1, 1, 1, 1],
    [1, 1, 1, 0, 1, 0, 0],
    [1, 1, 0, 1, 1, 1, 0],
  ];
  expect(weightsOf({ labels: [0, 1, 0, 0, 1, 0, 0], correct }, false)).toEqual([
    [0, 1, 1, 1],
    [1, 0, 1, 0],
    [3, 6, 4, 5],
  ]);
});

test("exactly half right does not beat chance, and a full oracle beats a long run", () => {
  const correct = [
    [1, 1, 0, 0],
    [1, 1, 1, 0],
    [1, 1, 1, 1],
  ];
  expect(weightsOf({ labels: [0, 1, 0, 1], correct }, false).slice(0, 2)).toEqual([
    [0, 1, 1],
    [0, 0, 1],
  ]);
});

test.each([false, true])("when nobody qualifies, all count equally (prune: %s)", (prune) => {
  const correct = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  expect(weightsOf({ labels: [0, 1, 0], correct }, prune)).toEqual([
    [1, 1],
    [1, 1],
    [1, 1],
  ]);
});

test("pruning removes members that only ever give one answer", () => {
  // Always legitimate, always fraud, and a member that tells them apart but errs on the nearest.
  const region = {
    labels: [0, 0, 0, 1],
    correct: [
      [1, 1, 1, 0],
      [0, 0, 0, 1],
      [0, 1, 0, 1],
    ],
  };
  expect(weightsOf(region, false)).toEqual([
    [1, 0, 0],
    [1, 0, 0],
    [3, 1, 2],
  ]);
  expect(weightsOf(region, true)).toEqual([
    [0, 0, 1],
    [0, 0, 1],
    [0, 0, 2],
  ]);
});
