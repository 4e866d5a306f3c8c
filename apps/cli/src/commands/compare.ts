import { basename } from "node:path";
import { classCounts, FraudkitError, type RunOptions } from "@fraudkit/core";
import { formatDuration } from "@fraudkit/data";
import { codeVersion, type Measurement, redisQueue } from "@fraudkit/experiments";
import { type Comparison, checksumOf, prepareComparison } from "../compare/comparison.ts";
import {
  conclusion,
  LEGEND,
  rankingRows,
  reportBlocks,
  trainCommand,
} from "../compare/presentation.ts";
import { type FinishedSetup, rank } from "../compare/ranking.ts";
import { runSetups } from "../compare/run-setups.ts";
import { checkEnoughRows } from "../compare/scarcity.ts";
import { type SetupFlags, setupsOf, worthRunning } from "../compare/setups.ts";
import { rowsAndFrauds } from "../figures.ts";
import { readFile, rolesOf } from "../files.ts";
import type { CommonFlags, ReadFlags, RoleFlags } from "../flags.ts";
import { aligned } from "../format.ts";
import { checkReportFolder, saveReport } from "../report.ts";
import { printResult } from "../terminal.ts";

interface CompareFlags extends CommonFlags, ReadFlags, RoleFlags, SetupFlags {
  readonly repeats: number;
  readonly workers?: number;
  readonly redis?: string;
  readonly out: string;
}

function measurementsOf(
  finished: readonly FinishedSetup[],
  dataset: string,
  firstSeed: number,
): Measurement[] {
  const labels = {
    paper: "compare",
    mode: "leak-free",
    dataset,
    imputer: "none",
    split: "test",
  } as const;
  return finished.flatMap(({ setup: { model, sampler, ratio }, results }) =>
    results.flatMap(({ metrics }, repeat) =>
      Object.entries(metrics).map(([metric, value]) => ({
        ...labels,
        sampler,
        ratio,
        model,
        seed: firstSeed + repeat,
        metric,
        value,
      })),
    ),
  );
}

function statementOf(path: string, { data, history }: Comparison, repeats: number): string {
  const splits = history
    ? `that roll forward in time, with a gap of ${formatDuration(history.labelDelay)}`
    : "of 80/20, stratified";
  return `${basename(path)}: ${rowsAndFrauds({ rows: data.rowCount, frauds: classCounts(data).fraud })}, over ${repeats} splits ${splits}.`;
}

export default async function compare(
  path: string,
  flags: CompareFlags,
  run: RunOptions,
): Promise<void> {
  const { out, workers, redis, repeats, seed = 0 } = flags;
  const allSetups = setupsOf(flags);
  const roles = rolesOf(flags);
  await checkReportFolder(out, [path]);
  const queue = redis === undefined ? undefined : await redisQueue(redis);

  const comparison = await prepareComparison(await readFile(path, flags, run), roles, run);
  const setups = worthRunning(allSetups, classCounts(comparison.data), run);
  checkEnoughRows(comparison, { repeats, seed }, setups);
  const code = await codeVersion(new URL("..", import.meta.url));
  const checksum = checksumOf(comparison);
  const { finished, failures, machines } = await runSetups(
    { setups, comparison, checksum, repeats, seed },
    { codeVersion: code.hash, folder: out, workers, queue, signal: run.signal },
  );

  if (finished.length > 0) {
    const ranking = rank(finished);
    const command = trainCommand(path, flags, ranking[0].setup);
    const dataStatement = statementOf(path, comparison, repeats);
    const section = {
      name: "comparison",
      title: `What works on ${basename(path)}`,
      dataStatement,
      failures,
      blocks: reportBlocks(ranking, command),
    };
    const measurements = measurementsOf(finished, basename(path), seed);
    await saveReport(out, section, measurements, {
      ...code,
      checksum,
      rows: comparison.data.rowCount,
      machines,
      setups,
    });
    const entries = ranking.map(
      ({ setup: { model, sampler, ratio }, results: _results, ...figures }) => ({
        model,
        sampler,
        ratio,
        ...figures,
      }),
    );
    printResult(flags.json, { ranking: entries, failures, command, out }, [
      dataStatement,
      aligned(rankingRows(ranking)),
      LEGEND,
      `${conclusion(ranking)} The report is in ${out}. To train the winner:`,
      command,
    ]);
  }
  if (failures.length > 0) {
    throw new FraudkitError(
      `${failures.length} of ${setups.length} setups failed:\n${failures.map(({ label, error }) => `  ${label}: ${error}`).join("\n")}`,
    );
  }
}
