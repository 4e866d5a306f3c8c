import { expect, test } from "vitest";
import { deriveSeed, randomStream } from "./random.ts";

const firstDraws = (random) => Array.from({ length: 4 }, () => random.uniform());

test("a stream depends on its seed and labels, and on nothing else", () => {
  expect(firstDraws(randomStream(1, "tree", 2))).toEqual(firstDraws(randomStream(1, "tree", 2)));
  const others = [
    [2, "tree", 2],
    [1, "tree", 3],
    [1, "tree2"],
    [1 + 2 ** 32, "tree", 2],
  ];
  for (const other of others) {
    expect(firstDraws(randomStream(...other))).not.toEqual(firstDraws(randomStream(1, "tree", 2)));
    expect(deriveSeed(...other)).not.toBe(deriveSeed(1, "tree", 2));
  }
});

test("normal draws have the moments of a standard normal", () => {
  const random = randomStream(3);
  const draws = Array.from({ length: 100_000 }, () => random.normal());
  const moment = (power) => draws.reduce((sum, x) => sum + x ** power, 0) / draws.length;
  expect(Math.abs(moment(1))).toBeLessThan(0.01);
  expect(Math.abs(moment(2) - 1)).toBeLessThan(0.02);
  expect(Math.abs(moment(4) - 3)).toBeLessThan(0.1);
});

test("every order of three items is equally likely", () => {
  const random = randomStream(4);
  const counts = new Map();
  for (let i = 0; i < 12_000; i++) {
    const order = random.shuffle([0, 1, 2]).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
});
