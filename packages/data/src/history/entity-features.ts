import { DAY, formatDuration, HOUR } from "./durations.ts";
import {
  type EntityLog,
  FRAUDS,
  inLogUnits,
  inMoneyUnits,
  LABELLED,
  LOG_SQUARES,
  LOG_SUM,
  MONEY_UNITS,
  ONE_LOG_UNIT,
  PRICED,
  SPENT,
  THROUGH_LAST_FRAUD,
  THROUGH_LAST_LEGITIMATE,
} from "./entity-log.ts";
import type { HistorySpec } from "./spec.ts";

/** One transaction's view of its entity's log. Windows are ranges of entries, the longest last. */
export interface Vantage {
  log: EntityLog;
  time: number;
  amount: number;
  /** Entries from `starts[w]` up to `end` are in window `w`. */
  readonly starts: Int32Array;
  end: number;
  /** The same windows moved back by the label delay: only their labels have arrived. */
  readonly labelledStarts: Int32Array;
  labelledEnd: number;
}

export interface EntityFeature {
  readonly name: string;
  /** NaN when the history cannot tell. */
  readonly of: (vantage: Vantage) => number;
}

/** Keeps a habit of a few near-equal amounts from making any other amount look extreme. */
const LEAST_LOG_SPREAD = 0.1;

/** The mean over a window, with the transaction itself. */
function meanAmount({ log, amount, starts, end }: Vantage, window: number): number {
  const spent = log.between(starts[window], end, SPENT) + inMoneyUnits(amount);
  return spent / (log.between(starts[window], end, PRICED) + 1) / MONEY_UNITS;
}

function earlierMean({ log, starts, end }: Vantage, window: number, field: number): number {
  return log.between(starts[window], end, field) / log.between(starts[window], end, PRICED);
}

function logSpread(vantage: Vantage, window: number): number {
  const variance =
    earlierMean(vantage, window, LOG_SQUARES) - earlierMean(vantage, window, LOG_SUM) ** 2;
  return Math.sqrt(Math.max(0, variance)) * ONE_LOG_UNIT;
}

function ratio(value: number, base: number): number {
  return base > 0 ? value / base : Number.NaN;
}

function spendingFeatures(amount: string, spans: readonly string[]): EntityFeature[] {
  const longest = spans.length - 1;
  const habit = (vantage: Vantage): number => earlierMean(vantage, longest, SPENT) / MONEY_UNITS;
  return [
    ...spans.flatMap((span, window): EntityFeature[] => [
      { name: `mean ${amount} in ${span}`, of: (vantage) => meanAmount(vantage, window) },
      { name: `spread of ${amount} in ${span}`, of: (vantage) => logSpread(vantage, window) },
    ]),
    ...spans.slice(0, longest).map(
      (span, window): EntityFeature => ({
        name: `mean ${amount} in ${span} / usual`,
        of: (vantage) => ratio(meanAmount(vantage, window), habit(vantage)),
      }),
    ),
    { name: `${amount} / usual`, of: (vantage) => ratio(vantage.amount, habit(vantage)) },
    {
      name: `${amount} in deviations from usual`,
      of: (vantage) =>
        ((inLogUnits(vantage.amount) - earlierMean(vantage, longest, LOG_SUM)) * ONE_LOG_UNIT) /
        (logSpread(vantage, longest) + LEAST_LOG_SPREAD),
    },
  ];
}

function labelFeatures(spans: readonly string[]): EntityFeature[] {
  const longest = spans.length - 1;
  const daysSince = (
    { log, time, labelledStarts, labelledEnd }: Vantage,
    field: number,
  ): number => {
    const through = log.upTo(labelledEnd, field);
    return through > labelledStarts[longest] ? (time - log.timeOf(through - 1)) / DAY : Number.NaN;
  };
  return [
    ...spans.map(
      (span, window): EntityFeature => ({
        name: `known fraud rate in ${span}`,
        of: ({ log, labelledStarts, labelledEnd }) =>
          log.between(labelledStarts[window], labelledEnd, FRAUDS) /
          log.between(labelledStarts[window], labelledEnd, LABELLED),
      }),
    ),
    {
      name: "known frauds in a row",
      of: ({ log, labelledStarts, labelledEnd }) =>
        log.between(
          Math.max(labelledStarts[longest], log.upTo(labelledEnd, THROUGH_LAST_LEGITIMATE)),
          labelledEnd,
          FRAUDS,
        ),
    },
    { name: "days since known fraud", of: (vantage) => daysSince(vantage, THROUGH_LAST_FRAUD) },
    {
      name: "days since known legitimate",
      of: (vantage) => daysSince(vantage, THROUGH_LAST_LEGITIMATE),
    },
  ];
}

/** What is derived for each entity. Nothing looks further back than the longest window. */
export function entityFeatures({ windows, amount }: HistorySpec): EntityFeature[] {
  const spans = windows.map(formatDuration);
  return [
    ...spans.map(
      (span, window): EntityFeature => ({
        name: `transactions in ${span}`,
        of: ({ starts, end }) => end - starts[window],
      }),
    ),
    {
      name: "hours since previous",
      of: ({ log, time, starts, end }) =>
        end > starts[starts.length - 1] ? (time - log.timeOf(end - 1)) / HOUR : Number.NaN,
    },
    ...(amount === undefined ? [] : spendingFeatures(amount, spans)),
    ...labelFeatures(spans),
  ];
}
