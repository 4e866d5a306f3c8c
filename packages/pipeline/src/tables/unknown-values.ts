import { columnNamed, type Features } from "@fraudkit/core";
import { DAY, formatDuration, timesIn } from "@fraudkit/data";
import { type Detector, layoutOf } from "../detector/state.ts";
import { distinctTexts, gapCount } from "./column-counts.ts";
import { withTrainedSpellings } from "./spellings.ts";

interface Tally {
  readonly name: string;
  readonly known: ReadonlySet<string>;
  /** Where the known values come from, and what follows for the others. */
  readonly source: string;
  readonly effect: string;
  rows: number;
  unknownRows: number;
  example?: string;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function tally(name: string, known: Set<string>, source: string, effect: string): Tally {
  return { name, known, source, effect, rows: 0, unknownRows: 0 };
}

/** Counts, batch by batch, what a model or its history has never seen. Such rows score badly. */
export class UnknownValues {
  readonly #model: Detector;
  readonly #tallies: Tally[];
  readonly #historyEnd?: number;
  readonly #gaps: { name: string; trainedShare: number; count: number }[];
  #rowCount = 0;
  #start = Infinity;

  /** @param past The rows of the history, if they are not the scored ones. */
  constructor(model: Detector, past?: Features) {
    const { formats, history } = layoutOf(model);
    this.#model = model;
    this.#gaps = model.state.summaries
      .filter(({ name }) => formats.some((format) => format.name === name))
      .map(({ name, counts }) => ({
        name,
        trainedShare: counts[counts.length - 1] / counts.reduce((a, b) => a + b),
        count: 0,
      }));
    this.#tallies = model.schema
      .filter(({ kind }) => kind === "category")
      .map(({ name, categories }) => tally(name, new Set(categories), "training", "count as gaps"));
    if (!past || !history) return;
    for (const name of history.entities) {
      const known = new Set(distinctTexts(columnNamed(past, name)));
      this.#tallies.push(tally(name, known, "the history", "are scored as newcomers"));
    }
    this.#historyEnd = timesIn(past, history.time).reduce((a, b) => Math.max(a, b), -Infinity);
  }

  add(rows: Features): void {
    this.#rowCount += rows.rowCount;
    for (const gaps of this.#gaps) gaps.count += gapCount(columnNamed(rows, gaps.name));
    const respelled = withTrainedSpellings(this.#model, rows);
    for (const counts of this.#tallies) {
      const { categories, values } = columnNamed(respelled, counts.name);
      for (const value of values) {
        if (Number.isNaN(value)) continue;
        counts.rows++;
        const text = categories?.[value] ?? String(value);
        if (counts.known.has(text)) continue;
        counts.unknownRows++;
        counts.example ??= text;
      }
    }
    const { history } = layoutOf(this.#model);
    if (history) {
      this.#start = timesIn(rows, history.time).reduce((a, b) => Math.min(a, b), this.#start);
    }
  }

  /** One for each column in which most rows are unknown or newly empty, and one if the history stops early. */
  notices(): string[] {
    const notices = this.#tallies
      .filter(({ rows, unknownRows }) => unknownRows > rows / 2)
      .map(({ name, known: [usual = ""], source, effect, rows, unknownRows, example }) => {
        return (
          `${percent(unknownRows / rows)} of the values in "${name}" were not in ${source}, and ${effect}. Check their ` +
          `spelling: here is "${example}", where ${source} had "${usual}".`
        );
      });
    for (const { name, trainedShare, count } of this.#gaps) {
      const share = count / this.#rowCount;
      if (!(share > trainedShare + 0.5)) continue;
      notices.push(
        `${percent(share)} of the rows have a gap in "${name}", against ${percent(trainedShare)} in training.`,
      );
    }
    const pause = this.#start - (this.#historyEnd ?? Infinity);
    if (pause > 2 * DAY && pause < Infinity) {
      notices.push(
        `The history ends ${formatDuration(DAY * Math.floor(pause / DAY))} before these rows begin, ` +
          "so that time looks idle. Give a --history that reaches up to them.",
      );
    }
    return notices;
  }
}
