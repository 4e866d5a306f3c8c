export const TEST_FRACTION = 0.3;
export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** The sizes that the paper leaves open. */
interface Budget {
  /** Feature selection and tuning see at most this many real training rows of each class. */
  readonly searchRows: { readonly legitimate: number; readonly fraud: number };
  readonly folds: number;
  /** Trees of the forest, and of the boosting that selects features or follows a stream. */
  readonly trees: number;
  readonly swarm: { readonly budget: number; readonly particles: number };
  readonly boostingRows: number;
  readonly svmRows: number;
  readonly poolMembers: number;
  readonly keptMembers: number;
  readonly recurrent: { readonly steps: number; readonly units: number; readonly epochs: number };
  readonly recurrentRows: number;
  readonly stream: { readonly cards: number; readonly terminals: number; readonly days: number };
  readonly chunks: number;
}

const FULL: Budget = {
  searchRows: { legitimate: 10_000, fraud: 1000 },
  folds: 3,
  trees: 100,
  swarm: { budget: 30, particles: 6 },
  boostingRows: 200_000,
  svmRows: 3000,
  poolMembers: 10,
  keptMembers: 6,
  recurrent: { steps: 5, units: 32, epochs: 10 },
  recurrentRows: 40_000,
  stream: { cards: 400, terminals: 400, days: 90 },
  chunks: 18,
};

const QUICK: Budget = {
  searchRows: { legitimate: 600, fraud: 100 },
  folds: 2,
  trees: 10,
  swarm: { budget: 3, particles: 3 },
  boostingRows: 2000,
  svmRows: 300,
  poolMembers: 4,
  keptMembers: 3,
  recurrent: { steps: 3, units: 8, epochs: 2 },
  recurrentRows: 2000,
  stream: { cards: 40, terminals: 40, days: 90 },
  chunks: 6,
};

export function budgetFor({ quick }: { readonly quick: boolean }): Budget {
  return quick ? QUICK : FULL;
}

/** The comparison runs on each of these. Results carry `dataset` as their dataset's name. */
export const TABLES = [
  { dataset: "ulb", source: "ulb", title: "ULB", without: [] },
  { dataset: "card_transdata", source: "card_transdata", title: "card_transdata", without: [] },
  {
    dataset: "card_transdata-five-features",
    source: "card_transdata",
    title: "card_transdata with five features",
    without: ["distance_from_last_transaction", "online_order"],
  },
] as const;

export const BY_TIME = "ulb-by-time";

export const DRIFTS = ["abrupt", "gradual", "recurring"] as const;
export type Drift = (typeof DRIFTS)[number];

export const SELECTORS = ["des-p", "knora-e", "knora-u"];
export const RECURRENT = ["gru", "lstm", "recurrent-ensemble"];
export const POOL_VOTE = "classifier-pool";

export const POOL_KINDS = ["heterogeneous", "boosting", "svm"] as const;
export type PoolKind = (typeof POOL_KINDS)[number];

/** The name in the results of a vote or selector over one kind of pool. */
export function poolModel(name: string, kind: PoolKind): string {
  return kind === "heterogeneous" ? name : `${name}-${kind}-only`;
}

export const ULB_STREAM = "ulb-stream";

export function simulatedStream(drift: Drift): string {
  return `simulated-${drift}`;
}
