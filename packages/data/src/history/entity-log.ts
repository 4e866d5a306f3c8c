// Fields of an entry. The first four describe a transaction; the rest run over all entries up to it.
const TIME = 0;
const AMOUNT = 1;
const IDENTITY = 2;
const LABEL = 3;
export const PRICED = 4;
export const SPENT = 5;
export const LOG_SUM = 6;
export const LOG_SQUARES = 7;
export const LABELLED = 8;
export const FRAUDS = 9;
/** How many entries there are up to and including the latest one with that label. */
export const THROUGH_LAST_FRAUD = 10;
export const THROUGH_LAST_LEGITIMATE = 11;
const WIDTH = 12;
const NO_TOTALS = Array.from({ length: WIDTH - PRICED }, () => 0);
/** Not NaN, because a missing amount must still compare equal to itself. */
const NO_AMOUNT = Number.MAX_VALUE;

// Running sums are of whole numbers, so a window's total is exact however much came before it.
export const MONEY_UNITS = 10_000;
const LOG_UNITS = 1024;

export function inMoneyUnits(amount: number): number {
  return Math.round(amount * MONEY_UNITS);
}

/** Spending habits are multiplicative. Refunds keep their sign. */
export function inLogUnits(amount: number): number {
  return Math.round(Math.sign(amount) * Math.log1p(Math.abs(amount)) * LOG_UNITS);
}

export const ONE_LOG_UNIT: number = 1 / LOG_UNITS;

/** One card's or terminal's transactions, in time order, with running totals. */
export class EntityLog {
  #entries: number[] = [];
  #inOrder = true;
  /** Entries before this one are in their final order, and have their running totals. */
  #settled = 0;

  get length(): number {
    return this.#entries.length / WIDTH;
  }

  /** `identity` tells apart transactions of the same time and amount. `label` is 1, 0 or -1. */
  add(time: number, amount: number, identity: number, label: number): void {
    const entries = this.#entries;
    entries.push(time, Number.isNaN(amount) ? NO_AMOUNT : amount, identity, label, ...NO_TOTALS);
    const last = entries.length - WIDTH;
    if (last > 0 && this.#compare(last - WIDTH, last) >= 0) this.#inOrder = false;
    // A late row unsettles only what follows it, which spares a busy shop's whole log.
    if (!this.#inOrder) this.#settled = this.countBefore(time);
  }

  /** Call after adding and before reading. */
  settle(): void {
    if (!this.#inOrder) this.#sortAndMerge();
    const entries = this.#entries;
    for (; this.#settled < this.length; this.#settled++) {
      const index = this.#settled;
      const at = index * WIDTH;
      for (let field = PRICED; field < WIDTH; field++)
        entries[at + field] = this.upTo(index, field);
      const [amount, label] = [entries[at + AMOUNT], entries[at + LABEL]];
      if (amount !== NO_AMOUNT) {
        const logged = inLogUnits(amount);
        entries[at + PRICED]++;
        entries[at + SPENT] += inMoneyUnits(amount);
        entries[at + LOG_SUM] += logged;
        entries[at + LOG_SQUARES] += logged * logged;
      }
      if (label < 0) continue;
      entries[at + LABELLED]++;
      entries[at + FRAUDS] += label;
      entries[at + (label ? THROUGH_LAST_FRAUD : THROUGH_LAST_LEGITIMATE)] = index + 1;
    }
  }

  /** How many settled entries are strictly earlier than `time`. */
  countBefore(time: number): number {
    let low = 0;
    let high = this.#settled;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.timeOf(middle) < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  timeOf(index: number): number {
    return this.#entries[index * WIDTH + TIME];
  }

  /** A running field over the first `count` entries. */
  upTo(count: number, field: number): number {
    return count === 0 ? 0 : this.#entries[(count - 1) * WIDTH + field];
  }

  between(start: number, end: number, field: number): number {
    return this.upTo(end, field) - this.upTo(start, field);
  }

  forgetBefore(time: number): void {
    this.settle();
    this.#entries = this.#entries.slice(this.countBefore(time) * WIDTH);
    this.#settled = 0;
  }

  #compare(a: number, b: number): number {
    const entries = this.#entries;
    return (
      entries[a + TIME] - entries[b + TIME] ||
      entries[a + AMOUNT] - entries[b + AMOUNT] ||
      entries[a + IDENTITY] - entries[b + IDENTITY]
    );
  }

  /** A transaction given twice counts once. A known label beats none, and fraud beats legitimate. */
  #sortAndMerge(): void {
    const entries = this.#entries;
    const first = this.#settled;
    const starts = Array.from(
      { length: this.length - first },
      (_, index) => (first + index) * WIDTH,
    );
    starts.sort((a, b) => this.#compare(a, b));
    const merged: number[] = [];
    starts.forEach((start, rank) => {
      if (rank > 0 && this.#compare(starts[rank - 1], start) === 0) {
        const label = merged.length - WIDTH + LABEL;
        merged[label] = Math.max(merged[label], entries[start + LABEL]);
      } else {
        for (let field = 0; field < WIDTH; field++) merged.push(entries[start + field]);
      }
    });
    for (let cell = 0; cell < merged.length; cell++) entries[first * WIDTH + cell] = merged[cell];
    entries.length = first * WIDTH + merged.length;
    this.#inOrder = true;
  }
}
