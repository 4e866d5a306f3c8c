import type { RandomStream } from "@fraudkit/core";
import { DAY } from "../history/durations.ts";
import { chance, hourNear, logNormal, toCents } from "./draws.ts";

/** A scenario's code is its index here. Fraudsters use 1 and 2 in concept 0, and 3 and 4 in concept 1. */
export const SCENARIOS = [
  "legitimate",
  "stolen card",
  "night shopping",
  "card testing",
  "corrupt terminal",
] as const;

export interface Card {
  readonly id: number;
  /** Terminals stand around a ring, and a card lives at one of them. */
  readonly home: number;
  readonly usualAmount: number;
  readonly onlineShare: number;
}

export interface Payment {
  readonly card: Card;
  readonly time: number;
  readonly terminal: number;
  readonly amount: number;
  readonly online: number;
  readonly scenario: number;
  readonly concept: number;
}

/** How a run of payments on one card looks. */
interface Behaviour {
  readonly longestRun: number;
  /** The typical amount, as a multiple of the card's usual one. */
  readonly spending: number;
  readonly amountSpread: number;
  readonly peakHour: number;
  readonly hourSpread: number;
  /** The typical distance from home, as a share of the ring. */
  readonly reach: number;
  readonly minutesApart: number;
  readonly onlineShare?: number;
  /** Uses only the few terminals that are corrupt that week. */
  readonly usesCorruptTerminal?: boolean;
}

const ORDINARY: Behaviour = {
  longestRun: 1,
  spending: 1,
  amountSpread: 0.55,
  peakHour: 14,
  hourSpread: 3.5,
  reach: 0.02,
  minutesApart: 60,
};
const SPREE: Behaviour = {
  ...ORDINARY,
  longestRun: 4,
  spending: 4,
  reach: 0.25,
  minutesApart: 25,
  onlineShare: 0.05,
};
const NIGHT_SHOPPING: Behaviour = {
  ...SPREE,
  spending: 3,
  peakHour: 2,
  hourSpread: 1.8,
  onlineShare: 0.95,
};
const CARD_TESTING: Behaviour = {
  ...ORDINARY,
  longestRun: 4,
  spending: 0.12,
  reach: 0.25,
  minutesApart: 3,
  onlineShare: 0.95,
};
const SKIMMING: Behaviour = {
  ...ORDINARY,
  longestRun: 4,
  spending: 1.6,
  amountSpread: 0.15,
  peakHour: 5,
  hourSpread: 1.2,
  minutesApart: 8,
  onlineShare: 0,
  usesCorruptTerminal: true,
};
const FRAUD_BEHAVIOURS = [SPREE, NIGHT_SHOPPING, CARD_TESTING, SKIMMING];

const DISGUISED_FRAUDS = 0.08;
const LOOKALIKES_PER_FRAUD = { current: 0.1, outdated: 1 };
const CORRUPT_TERMINALS = 3;

/** Chooses the scenario and behaviour of the next run, so that about `fraudShare` of payments are fraud. */
export function chooseBehaviour(
  random: RandomStream,
  concept: number,
  fraudShare: number,
): { scenario: number; behaviour: Behaviour } {
  // A run that is not ordinary has 2.5 payments on average.
  const { current, outdated } = LOOKALIKES_PER_FRAUD;
  const fraudRuns = fraudShare / 2.5;
  const ordinaryRuns = 1 - fraudShare * (1 + current + outdated);
  const draw =
    (random.uniform() * (ordinaryRuns + fraudRuns * (1 + current + outdated))) / fraudRuns;
  const variant = random.integer(2);
  const scheme = 2 * concept + variant;
  if (draw < 1) {
    const behaviour =
      draw < DISGUISED_FRAUDS ? { ...ORDINARY, longestRun: 4 } : FRAUD_BEHAVIOURS[scheme];
    return { scenario: scheme + 1, behaviour };
  }
  if (draw < 1 + current) return { scenario: 0, behaviour: FRAUD_BEHAVIOURS[scheme] };
  // What marks fraud in one concept is honest in the other, so old knowledge misleads.
  const isOutdated = draw < 1 + current + outdated;
  return { scenario: 0, behaviour: isOutdated ? FRAUD_BEHAVIOURS[(scheme + 2) % 4] : ORDINARY };
}

/** The payments of one run that starts on `day`. */
export function drawRun(
  random: RandomStream,
  behaviour: Behaviour,
  card: Card,
  day: number,
  terminals: number,
): Omit<Payment, "scenario" | "concept">[] {
  let time = day * DAY + hourNear(random, behaviour.peakHour, behaviour.hourSpread) * 3600;
  return Array.from({ length: 1 + random.integer(behaviour.longestRun) }, (_, index) => {
    if (index > 0) time += 60 * logNormal(random, behaviour.minutesApart, 0.7);
    const reach = chance(random, 0.06) ? 0.25 : behaviour.reach;
    const place = behaviour.usesCorruptTerminal
      ? 37 * (Math.floor(day / 7) * CORRUPT_TERMINALS + random.integer(CORRUPT_TERMINALS))
      : card.home + Math.round(terminals * reach * random.normal());
    const amount = logNormal(random, card.usualAmount * behaviour.spending, behaviour.amountSpread);
    return {
      card,
      time: Math.floor(time),
      terminal: ((place % terminals) + terminals) % terminals,
      amount: Math.max(toCents(amount), 0.01),
      online: chance(random, behaviour.onlineShare ?? card.onlineShare),
    };
  });
}
