import { checkLengths, type Labels, type Numbers, scoredRows, toFinite } from "../inputs.ts";
import { checkK } from "./precision-at-k.ts";

type Card = number | string;

export interface CardTransactions {
  readonly labels: Labels;
  readonly scores: Numbers;
  readonly cards: ArrayLike<Card>;
  /** The same number for every transaction of a day, rising with time. */
  readonly days: Numbers;
}

export interface CardPrecision {
  readonly mean: number;
  readonly daily: { readonly day: number; readonly precision: number }[];
}

const OWNER = "cardPrecisionAtK";

/** For each day in order, each card's highest score and label. */
function cardsByDay({
  labels,
  scores,
  cards,
  days,
}: CardTransactions): [number, Map<Card, { score: number; label: number }>][] {
  const rows = scoredRows(OWNER, labels, scores);
  checkLengths(OWNER, labels.length, { cards, days });
  const byDay = new Map<number, Map<Card, { score: number; label: number }>>();
  for (const [row, day] of toFinite(OWNER, days, "day").entries()) {
    const byCard = byDay.get(day) ?? new Map();
    byDay.set(day, byCard);
    const card = byCard.get(cards[row]) ?? { score: -Infinity, label: 0 };
    byCard.set(cards[row], {
      score: Math.max(card.score, rows.scores[row]),
      label: card.label | rows.labels[row],
    });
  }
  return [...byDay].sort(([a], [b]) => a - b);
}

/**
 * The Fraud Detection Handbook's card precision. Each day, investigators check the `k` cards with
 * the highest score, and the measure is the share of `k` that had a fraud that day. A compromised
 * card that they find is blocked, and left out of later days. Ties go to the card seen first.
 */
export function cardPrecisionAtK(transactions: CardTransactions, k: number): CardPrecision {
  checkK(OWNER, k);
  const blocked = new Set<Card>();
  const daily = cardsByDay(transactions).map(([day, byCard]) => {
    const found = [...byCard]
      .filter(([card]) => !blocked.has(card))
      .sort(([, a], [, b]) => b.score - a.score)
      .slice(0, k)
      .filter(([, { label }]) => label === 1);
    for (const [card] of found) blocked.add(card);
    return { day, precision: found.length / k };
  });
  return { mean: daily.reduce((sum, { precision }) => sum + precision, 0) / daily.length, daily };
}
