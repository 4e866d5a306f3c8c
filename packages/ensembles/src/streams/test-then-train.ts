import {
  checkpoint,
  type Dataset,
  type Features,
  gather,
  InputError,
  type Model,
  parseOptions,
  type RunOptions,
  rowRange,
  takeRows,
} from "@fraudkit/core";
import { z } from "zod";
import { memberRun } from "../members.ts";

/** All that a learner may know at one moment. */
export interface StreamView {
  /** How many labels have arrived. */
  readonly verifiedCount: number;
  /** The rows whose labels arrived last, at most `count` of them, in order of arrival. */
  verified(count?: number): Dataset;
  /** The latest rows whose labels have not arrived, at most `count` of them. */
  pending(count?: number): Features;
}

/** Called before each chunk. Returns the model that scores it, if there is one yet. */
export type StreamUpdate = (view: StreamView, run: RunOptions) => Promise<Model | undefined>;

export interface StreamLearner {
  /** Begins with nothing learned, so one learner can serve many streams. */
  start(): StreamUpdate;
}

export interface StreamChunk {
  readonly start: number;
  readonly end: number;
  /** The labels that had arrived when it was scored. */
  readonly verifiedCount: number;
  /** If not, its rows were all given the fraud share among those labels. */
  readonly hasModel: boolean;
}

export interface StreamResult {
  /** One score for each row; NaN during the warm-up. */
  readonly scores: Float64Array;
  readonly chunks: readonly StreamChunk[];
}

const perRow = z.union([
  z.custom<Float64Array | Int32Array>(
    (value) => value instanceof Float64Array || value instanceof Int32Array,
  ),
  z.array(z.number()),
]);

const options = z.object({
  times: perRow.optional().describe("Each row's time, ascending; by default its index"),
  delay: z
    .union([z.number().min(0), perRow])
    .default(0)
    .describe(
      "How long labels take to arrive, in the unit of `times`: one value, or one for each row",
    ),
  chunkRows: z.int().min(1).default(1000).describe("Rows scored between two updates"),
  warmUpRows: z
    .int()
    .min(0)
    .optional()
    .describe("Leading rows that are not scored; one chunk by default"),
});

export type TestThenTrainOptions = z.input<typeof options>;

function checkTimes(rowCount: number, times: ArrayLike<number>, delays: ArrayLike<number>): void {
  if (times.length !== rowCount || delays.length !== rowCount) {
    throw new InputError(
      `testThenTrain: "times" and "delay" need a value for each of the ${rowCount} rows.`,
    );
  }
  for (let row = 0; row < rowCount; row++) {
    if (!(Number.isFinite(times[row]) && times[row] >= times[Math.max(0, row - 1)])) {
      throw new InputError(
        `testThenTrain: row ${row + 1} has no time, or is out of order. Sort the rows by time.`,
      );
    }
    if (!(delays[row] >= 0)) {
      throw new InputError(
        `testThenTrain: row ${row + 1} has the delay ${delays[row]}. Use 0 or more.`,
      );
    }
  }
}

function viewOf(stream: Dataset, verified: Int32Array, pending: () => Int32Array): StreamView {
  const last = (rows: Int32Array, count = Infinity): Int32Array =>
    rows.subarray(Math.max(0, rows.length - count));
  return {
    verifiedCount: verified.length,
    verified: (count) => takeRows(stream, last(verified, count)),
    pending: (count) => takeRows(unlabelled(stream), last(pending(), count)),
  };
}

function unlabelled({ rowCount, columns }: Features): Features {
  return { rowCount, columns };
}

function fraudShare(labels: Uint8Array): number {
  return labels.reduce((sum, label) => sum + label, 0) / Math.max(1, labels.length);
}

/**
 * Replays a stream in time order. Before each chunk the learner sees the earlier rows, but a label
 * only if its delay has passed by the chunk's first row; its model then scores the chunk.
 *
 * @throws {InputError} If the rows are not in time order, are synthetic, or end within the warm-up.
 */
export async function testThenTrain(
  learner: StreamLearner,
  stream: Dataset,
  given?: TestThenTrainOptions,
  run: RunOptions = {},
): Promise<StreamResult> {
  const { rowCount } = stream;
  const parsed = parseOptions("testThenTrain", options, given);
  const { times = rowRange(0, rowCount), delay, chunkRows, warmUpRows = chunkRows } = parsed;
  const delays = typeof delay === "number" ? new Float64Array(rowCount).fill(delay) : delay;
  checkTimes(rowCount, times, delays);
  if (warmUpRows >= rowCount) {
    throw new InputError(`testThenTrain: all ${rowCount} rows are warm-up. Lower "warmUpRows".`);
  }
  if (stream.origins.synthetic.includes(1)) {
    throw new InputError(
      "testThenTrain: the stream has synthetic rows. Resample inside the learner.",
    );
  }
  const arrival = (row: number): number => times[row] + delays[row];
  const byArrival = rowRange(0, rowCount).sort((a, b) => arrival(a) - arrival(b) || a - b);
  const update = learner.start();
  const scores = new Float64Array(rowCount).fill(Number.NaN);
  const chunks: StreamChunk[] = [];
  let verifiedCount = 0;
  for (let start = warmUpRows; start < rowCount; start += chunkRows) {
    const end = Math.min(rowCount, start + chunkRows);
    const hasArrived = (row: number): boolean => row < start && arrival(row) <= times[start];
    while (hasArrived(byArrival[verifiedCount])) verifiedCount++;
    const verified = byArrival.subarray(0, verifiedCount);
    const pending = (): Int32Array =>
      byArrival
        .subarray(verified.length)
        .filter((row) => row < start)
        .sort();
    const model = await update(viewOf(stream, verified, pending), memberRun(run));
    if (model) {
      scores.set(
        await model.score(takeRows(unlabelled(stream), rowRange(start, end)), memberRun(run)),
        start,
      );
    } else scores.fill(fraudShare(gather(stream.labels, verified)), start, end);
    chunks.push({ start, end, verifiedCount, hasModel: model !== undefined });
    await checkpoint(run, { stage: "rows", done: end, total: rowCount });
  }
  return { scores, chunks };
}
