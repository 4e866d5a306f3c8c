import { type RandomStream, randomStream } from "@fraudkit/core";
import type { DatasetName } from "../catalogue/entries.ts";
import { chance, hourNear, logNormal, toCents } from "./draws.ts";

/** Draws one row, in the order of the catalogue's features. A category is its code. */
type RowMaker = (random: RandomStream, isFraud: boolean) => number[];

export interface StandIn {
  readonly rowMaker: () => RowMaker;
  /** The share of frauds that behave exactly as legitimate rows do, so no model can be perfect. */
  readonly disguised: number;
  readonly categories?: Readonly<Record<string, readonly string[]>>;
  /** The share of each column's cells that are missing. */
  readonly gaps?: Readonly<Record<string, number>>;
  readonly sortedBy?: string;
}

const COMPONENTS = 28;

/** Components of falling spread, in which three kinds of fraud each stray in a few directions. */
function ulbRows(): RowMaker {
  // The population is the same for every seed; only the rows drawn from it differ.
  const population = randomStream(0, "ulb population");
  const centre = (share: number, size: number): number[] =>
    Array.from(
      { length: COMPONENTS },
      () => chance(population, share) * size * population.normal(),
    );
  const habits = Array.from({ length: 6 }, () => centre(1, 0.5));
  const schemes = Array.from({ length: 3 }, () => centre(0.3, 2));
  for (const scheme of schemes) {
    for (const component of [10, 12, 14, 17]) scheme[component - 1] -= 2.5;
    for (const component of [4, 11]) scheme[component - 1] += 2;
  }
  return (random, isFraud) => {
    const habit = habits[random.integer(habits.length)];
    const scheme = schemes[random.integer(schemes.length)];
    const boldness = isFraud ? logNormal(random, 1, 0.5) : 0;
    const spread = logNormal(random, 0.8, 0.25);
    const hour = hourNear(random, 14, isFraud ? 8 : 5);
    const row = [Math.floor((24 * random.integer(2) + hour) * 3600)];
    for (let index = 0; index < COMPONENTS; index++) {
      const deviation = habit[index] + spread * random.normal() + boldness * scheme[index];
      row.push(deviation * (1.8 - 0.052 * index));
    }
    row.push(toCents(logNormal(random, isFraud ? 12 : 22, isFraud ? 2 : 1.5)));
    return row;
  };
}

/** Each fraud is unusual in one respect: its price, or one of its distances. */
function cardRows(): RowMaker {
  return (random, isFraud) => {
    const oddity = isFraud ? random.integer(6) : -1;
    return [
      oddity === 0 || oddity === 1 ? logNormal(random, 170, 0.6) : logNormal(random, 9, 1),
      oddity === 2 ? logNormal(random, 90, 0.7) : logNormal(random, 1, 1.4),
      oddity >= 3 ? logNormal(random, 6.5, 0.4) : logNormal(random, 0.9, 0.7),
      chance(random, 0.88),
      chance(random, isFraud ? 0.25 : 0.36),
      chance(random, isFraud ? 0.01 : 0.11),
      chance(random, isFraud ? 0.95 : 0.62),
    ];
  };
}

const OCCUPATIONS = Array.from(
  { length: 19 },
  (_, index) => `occupation ${String.fromCharCode(65 + index)}`,
);

/** Defaulters have lower credit scores, use more of their limit, and have often defaulted before. */
function customerRows(): RowMaker {
  const within = (value: number, min: number, max: number): number =>
    Math.round(Math.min(Math.max(value, min), max));
  return (random, isFraud) => {
    const isRetired = chance(random, isFraud ? 0.12 : 0.18);
    const children = chance(random, 0.3) * (1 + random.integer(3));
    const income = logNormal(random, 170_000, 0.5);
    const earlierDefaults = chance(random, isFraud ? 0.6 : 0.005) * (1 + chance(random, 0.15));
    return [
      23 + random.integer(33),
      chance(random, isFraud ? 0.43 : 0.33),
      chance(random, 0.34),
      chance(random, 0.69),
      children,
      toCents(income),
      isRetired ? 365_240 + random.integer(12) : Math.round(logNormal(random, 1600, 0.9)),
      isRetired ? 0 : Math.floor(OCCUPATIONS.length * random.uniform() ** 2),
      children + 1 + chance(random, 0.73),
      chance(random, isFraud ? 0.22 : 0.18),
      toCents(logNormal(random, 70 * Math.sqrt(income), 0.45)),
      toCents(logNormal(random, income / 5, 0.35)),
      isFraud ? within(84 + 11 * random.normal(), 0, 99) : random.integer(100),
      within(isFraud ? 600 + 60 * random.normal() : 795 + 80 * random.normal(), 500, 949),
      earlierDefaults,
      Math.sign(earlierDefaults) * chance(random, 0.85),
    ];
  };
}

export const STAND_INS: Readonly<Record<DatasetName, StandIn>> = {
  ulb: { rowMaker: ulbRows, disguised: 0.1, sortedBy: "Time" },
  card_transdata: { rowMaker: cardRows, disguised: 0.02 },
  amexpert: {
    rowMaker: customerRows,
    disguised: 0.03,
    categories: {
      gender: ["F", "M"],
      owns_car: ["N", "Y"],
      owns_house: ["N", "Y"],
      occupation_type: OCCUPATIONS,
    },
    gaps: {
      owns_car: 0.012,
      no_of_children: 0.017,
      no_of_days_employed: 0.01,
      total_family_members: 0.002,
      migrant_worker: 0.002,
      yearly_debt_payments: 0.002,
      credit_score: 0.0002,
    },
  },
};
