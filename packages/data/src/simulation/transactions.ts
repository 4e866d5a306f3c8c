import {
  type Column,
  createDataset,
  type Dataset,
  InputError,
  numberColumn,
  parseOptions,
  randomStream,
  seedOption,
} from "@fraudkit/core";
import { z } from "zod";
import { DAY } from "../history/durations.ts";
import { chance, logNormal } from "./draws.ts";
import { DRIFT_PATTERNS, DRIFTS } from "./drift.ts";
import { type Card, chooseBehaviour, drawRun, type Payment } from "./payments.ts";

const transactionOptions = z.object({
  cards: z.int().min(1).default(250).describe("Number of cards. Each pays about twice a day"),
  terminals: z.int().min(1).max(1_000_000).default(200).describe("Number of terminals"),
  days: z.int().min(1).default(60).describe("Length of the period"),
  fraudShare: z.number().gt(0).max(0.4).default(0.02).describe("Expected share of fraud"),
  drift: z.enum(DRIFTS).default("none").describe("How the kinds of fraud change over time"),
  seed: seedOption,
});

export type TransactionOptions = z.input<typeof transactionOptions>;

/** Made-up payments in time order. Every array has one entry for each row of `data`. */
export interface SimulatedTransactions {
  /** What is known of a payment when it is made. It holds no time, card or terminal. */
  readonly data: Dataset;
  /** Seconds from the start of the period. */
  readonly times: Float64Array;
  readonly cards: Int32Array;
  readonly terminals: Int32Array;
  /** Indices into `SCENARIOS`: 0 is legitimate. */
  readonly scenarios: Uint8Array;
  /** Which of the two concepts, 0 or 1, produced the row. */
  readonly concepts: Uint8Array;
  /** When the concept switches or, for gradual drift, starts and finishes changing. */
  readonly changeTimes: readonly number[];
}

const RUNS_PER_DAY = 2;
const MOST_CARD_DAYS = 2_500_000;
const RING_KILOMETRES = 400;

function drawPayments(options: z.output<typeof transactionOptions>): Payment[] {
  const { terminals, days, fraudShare, drift, seed } = options;
  const random = randomStream(seed, "transactions");
  const cards = Array.from(
    { length: options.cards },
    (_, id): Card => ({
      id,
      home: random.integer(terminals),
      usualAmount: logNormal(random, 35, 0.6),
      onlineShare: 0.6 * random.uniform(),
    }),
  );
  const payments: Payment[] = [];
  const runs = cards.length * days * RUNS_PER_DAY;
  for (let run = 0; run < runs; run++) {
    const day = Math.floor((run * days) / runs);
    const concept = chance(random, DRIFT_PATTERNS[drift].secondConcept(day / days));
    const { scenario, behaviour } = chooseBehaviour(random, concept, fraudShare);
    const card = cards[random.integer(cards.length)];
    for (const payment of drawRun(random, behaviour, card, day, terminals)) {
      if (payment.time < days * DAY) payments.push({ ...payment, scenario, concept });
    }
  }
  return payments.sort((a, b) => a.time - b.time);
}

function featureColumns(payments: readonly Payment[], terminals: number): Column[] {
  const lastTimes = new Map<Card, number>();
  const features: Record<string, (payment: Payment) => number> = {
    amount: ({ amount }) => amount,
    ratio_to_usual_amount: ({ amount, card }) => amount / card.usualAmount,
    hour: ({ time }) => (time % DAY) / 3600,
    hours_since_last({ card, time }) {
      const last = lastTimes.get(card) ?? time - DAY / RUNS_PER_DAY;
      lastTimes.set(card, time);
      return (time - last) / 3600;
    },
    distance_from_home({ card, terminal }) {
      const steps = Math.abs(terminal - card.home);
      return (Math.min(steps, terminals - steps) * RING_KILOMETRES) / terminals;
    },
    online: ({ online }) => online,
  };
  return Object.entries(features).map(([name, feature]) =>
    numberColumn(name, Float64Array.from(payments, feature)),
  );
}

/** Simulates cards paying at terminals, with four kinds of fraud that may change over time. */
export function simulateTransactions(given?: TransactionOptions): SimulatedTransactions {
  const options = parseOptions("simulateTransactions", transactionOptions, given);
  const { cards, days, terminals, drift } = options;
  if (cards * days > MOST_CARD_DAYS) {
    throw new InputError(
      `simulateTransactions: cards × days may be at most ${MOST_CARD_DAYS}. Lower one.`,
    );
  }
  const payments = drawPayments(options);
  const scenarios = Uint8Array.from(payments, ({ scenario }) => scenario);
  return {
    data: createDataset({
      columns: featureColumns(payments, terminals),
      labels: scenarios.map(Math.sign),
      name: "simulated transactions",
    }),
    times: Float64Array.from(payments, ({ time }) => time),
    cards: Int32Array.from(payments, ({ card }) => card.id),
    terminals: Int32Array.from(payments, ({ terminal }) => terminal),
    scenarios,
    concepts: Uint8Array.from(payments, ({ concept }) => concept),
    changeTimes: DRIFT_PATTERNS[drift].changes.map((share) => Math.ceil(share * days) * DAY),
  };
}
