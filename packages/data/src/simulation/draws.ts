import type { RandomStream } from "@fraudkit/core";

export function chance(random: RandomStream, probability: number): number {
  return random.uniform() < probability ? 1 : 0;
}

export function logNormal(random: RandomStream, median: number, spread: number): number {
  return median * Math.exp(spread * random.normal());
}

export function toCents(amount: number): number {
  return Math.round(amount * 100) / 100;
}

/** An hour of the day, from 0 up to 24, near `peak`. */
export function hourNear(random: RandomStream, peak: number, spread: number): number {
  return (((peak + spread * random.normal()) % 24) + 24) % 24;
}
