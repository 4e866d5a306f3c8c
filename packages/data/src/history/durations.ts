import { InputError } from "@fraudkit/core";

export const HOUR = 3600;
export const DAY: number = 24 * HOUR;

const UNITS = new Map([
  ["d", DAY],
  ["h", HOUR],
  ["m", 60],
  ["s", 1],
]);

/** Seconds in a text such as "7d", "36h", "90m" or "30s". */
export function parseDuration(text: string): number {
  const [, count, unit] = /^(\d+(?:\.\d+)?)\s*([a-z]?)$/.exec(text.trim()) ?? [];
  const seconds = Number(count) === 0 ? 0 : Number(count) * (UNITS.get(unit) ?? Number.NaN);
  if (Number.isNaN(seconds)) {
    throw new InputError(
      `"${text}" is not a duration. Write a number and a unit: 7d, 36h, 90m or 30s.`,
    );
  }
  return seconds;
}

export function formatDuration(seconds: number): string {
  const [unit, size] = [...UNITS].find(([, length]) => seconds % length === 0) ?? ["s", 1];
  return `${seconds / size}${unit}`;
}
