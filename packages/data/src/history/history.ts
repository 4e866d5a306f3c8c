import { type Column, columnNamed, type Features, InputError, parseOptions } from "@fraudkit/core";
import { cellAddress } from "../reading/names.ts";
import type { Table } from "../reading/table.ts";
import { DAY, HOUR } from "./durations.ts";
import { type EntityFeature, entityFeatures, type Vantage } from "./entity-features.ts";
import { type EntityRows, groupByEntity, transactionIdentities } from "./entity-keys.ts";
import { EntityLog } from "./entity-log.ts";
import { type HistoryOptions, type HistorySpec, historyOptions } from "./spec.ts";

/** 1 January 1970 was a Thursday, and Monday is day 0. */
const FIRST_WEEKDAY = 3;

function numbersIn(rows: Features, name: string, role: string): Float64Array {
  const { kind, values } = columnNamed(rows, name);
  if (kind === "category")
    throw new InputError(`Column "${name}" holds text, so it cannot be the ${role}.`);
  return values;
}

/** @throws {InputError} If the column holds text, or a row has no time. */
export function timesIn(rows: Features | Table, name: string): Float64Array {
  const times = numbersIn(rows, name, "time");
  const row = times.findIndex((time) => !Number.isFinite(time));
  if (row < 0) return times;
  const place =
    "rowNumbers" in rows
      ? cellAddress(rows.path, rows.rowNumbers[row], name)
      : `Row ${row + 1}, column "${name}"`;
  throw new InputError(`${place}: the time is missing. Fill it in, or remove the row.`);
}

function checkLabels(labels: ArrayLike<number>, rowCount: number): void {
  if (labels.length !== rowCount)
    throw new InputError(`There are ${labels.length} labels for ${rowCount} rows.`);
  for (let row = 0; row < rowCount; row++) {
    const label = labels[row];
    if (label === 0 || label === 1 || label === -1) continue;
    throw new InputError(
      `Label ${row + 1} must be the number 1 (fraud), 0 (legitimate) or -1 (unknown).`,
    );
  }
}

function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/**
 * Past transactions by entity, and the features that they give a transaction: counts, spending,
 * departure from habit, and the fraud rate among labels that have had time to arrive.
 *
 * A transaction sees only strictly earlier ones. So its features are the same whether rows are
 * added in bulk or one at a time, in any order, once or twice.
 */
export class History {
  readonly spec: HistorySpec;
  readonly #features: readonly EntityFeature[];
  readonly #logs: readonly Map<string, EntityLog>[];

  constructor(options: HistoryOptions) {
    this.spec = parseOptions("History", historyOptions, options);
    this.#features = entityFeatures(this.spec);
    this.#logs = this.spec.entities.map(() => new Map());
  }

  /**
   * Records transactions. Rows with the same time, entities and amount are one transaction, so
   * a label that arrives later is recorded by adding its row again, and fraud overrides legitimate.
   * Fraud rates count only labelled rows. So a service that hears only of frauds adds each new
   * transaction as legitimate, which nothing reads until the label delay has passed.
   *
   * @param labels 1 for fraud, 0 for legitimate and -1 for unknown, which is the default.
   */
  add(rows: Features, labels?: ArrayLike<number>): void {
    if (labels) checkLabels(labels, rows.rowCount);
    const { times, amounts, entities } = this.#read(rows);
    const identities = transactionIdentities(entities, rows.rowCount);
    entities.forEach((groups, entity) => {
      for (const { key, rows: members } of groups) {
        const log = this.#logs[entity].get(key) ?? new EntityLog();
        this.#logs[entity].set(key, log);
        for (const row of members)
          log.add(times[row], amounts?.[row] ?? Number.NaN, identities[row], labels?.[row] ?? -1);
      }
    });
  }

  /** The derived columns for `rows`, which need not have been added. Hours and weekdays are UTC's. */
  featuresFor(rows: Features): Column[] {
    const { times, amounts, entities } = this.#read(rows);
    const { time } = this.spec;
    return [
      {
        name: `${time}: hour`,
        kind: "integer",
        values: times.map((t) => Math.floor(modulo(t, DAY) / HOUR)),
      },
      {
        name: `${time}: weekday`,
        kind: "integer",
        values: times.map((t) => modulo(Math.floor(t / DAY) + FIRST_WEEKDAY, 7)),
      },
      ...entities.flatMap((groups, entity) => this.#entityColumns(entity, groups, times, amounts)),
    ];
  }

  /** Frees transactions earlier than `time`. A service calls this with the present less `lookBack`. */
  forgetBefore(time: number): void {
    for (const logs of this.#logs) {
      for (const [key, log] of logs) {
        log.forgetBefore(time);
        if (log.length === 0) logs.delete(key);
      }
    }
  }

  #read(rows: Features): { times: Float64Array; amounts?: Float64Array; entities: EntityRows[][] } {
    const { time, amount, entities } = this.spec;
    return {
      times: timesIn(rows, time),
      amounts: amount === undefined ? undefined : numbersIn(rows, amount, "amount"),
      entities: entities.map((name) => groupByEntity(columnNamed(rows, name))),
    };
  }

  #entityColumns(
    entity: number,
    groups: readonly EntityRows[],
    times: Float64Array,
    amounts?: Float64Array,
  ): Column[] {
    const { windows, labelDelay, entities } = this.spec;
    const features = this.#features;
    // Rows are visited entity by entity, so writing them whole misses the cache once, not per column.
    const cells = new Float32Array(times.length * features.length).fill(Number.NaN);
    const vantage: Vantage = {
      log: new EntityLog(),
      time: 0,
      amount: 0,
      starts: new Int32Array(windows.length),
      end: 0,
      labelledStarts: new Int32Array(windows.length),
      labelledEnd: 0,
    };
    for (const { key, rows } of groups) {
      const log = this.#logs[entity].get(key) ?? new EntityLog();
      log.settle();
      vantage.log = log;
      for (const row of rows) {
        const time = times[row];
        vantage.time = time;
        vantage.amount = amounts?.[row] ?? Number.NaN;
        vantage.end = log.countBefore(time);
        vantage.labelledEnd = log.countBefore(time - labelDelay);
        for (let window = 0; window < windows.length; window++) {
          vantage.starts[window] = log.countBefore(time - windows[window]);
          vantage.labelledStarts[window] = log.countBefore(time - labelDelay - windows[window]);
        }
        for (let index = 0; index < features.length; index++)
          cells[row * features.length + index] = features[index].of(vantage);
      }
    }
    const columns = features.map(() => new Float64Array(times.length));
    for (let row = 0, cell = 0; row < times.length; row++) {
      for (let index = 0; index < columns.length; index++) columns[index][row] = cells[cell++];
    }
    return features.map(({ name }, index) => ({
      name: `${entities[entity]}: ${name}`,
      kind: "number",
      values: columns[index],
    }));
  }
}
