import { createHash } from "node:crypto";
import { basename } from "node:path";
import {
  classCounts,
  type Features,
  FraudkitError,
  type RunOptions,
  schemaOf,
  selectColumns,
} from "@fraudkit/core";
import { formatDuration } from "@fraudkit/data";
import {
  codeVersion,
  type Failure,
  type Measurement,
  machineName,
  type Outcome,
  progressBar,
  runGrid,
} from "@fraudkit/experiments";
import { prepareTable } from "@fraudkit/pipeline";
import {
  type Cell,
  type CellResult,
  COMPARISON_KEY,
  type Comparison,
  splitOf,
} from "../compare/cell.ts";
import {
  conclusion,
  LEGEND,
  rankingRows,
  reportBlocks,
  trainCommand,
} from "../compare/presentation.ts";
import { type Finished, rank } from "../compare/ranking.ts";
import { nameOf, type Setup, type SetupFlags, setupsOf, worthRunning } from "../compare/setups.ts";
import { rowsAndFrauds } from "../figures.ts";
import { readFile, rolesOf } from "../files.ts";
import type { CommonFlags, ReadFlags, RoleFlags } from "../flags.ts";
import { aligned } from "../format.ts";
import { checkReportFolder, saveReport } from "../report.ts";
import { printResult } from "../terminal.ts";

interface CompareFlags extends CommonFlags, ReadFlags, RoleFlags, SetupFlags {
  readonly repeats: number;
  readonly workers?: number;
  readonly out: string;
}

async function prepare(path: string, flags: CompareFlags, run: RunOptions): Promise<Comparison> {
  const roles = rolesOf(flags);
  const table = await readFile(path, flags, run);
  const {
    data,
    layout: { history },
  } = await prepareTable(table, roles, run);
  const { rowCount, columns } = selectColumns<Features>(table, history ? [history.time] : []);
  const comparison = {
    data,
    clock: { rowCount, columns },
    history,
    repeats: flags.repeats,
    seed: flags.seed ?? 0,
  };
  // Data that cannot be split is the user's to fix, and should not show up as failed cells.
  splitOf(comparison, 0);
  return comparison;
}

function checksumOf({ data, clock, ...settings }: Comparison): string {
  const hash = createHash("sha256")
    .update(JSON.stringify([schemaOf(data), settings]))
    .update(data.labels);
  for (const { values } of [...data.columns, ...clock.columns]) hash.update(values);
  return hash.digest("hex");
}

/** For each setup, the outcome of each split. */
async function runSetups(
  setups: readonly Setup[],
  comparison: Comparison,
  { out, workers }: CompareFlags,
  version: { readonly checksum: string; readonly hash: string },
  signal?: AbortSignal,
): Promise<Outcome<CellResult>[][]> {
  const { repeats } = comparison;
  const jobs = setups.flatMap((setup) =>
    Array.from({ length: repeats }, (_, repeat) => ({
      label: nameOf(setup),
      input: { spec: setup.spec, repeat, tunesThreshold: setup.sampler === "none" } satisfies Cell,
      // CBPM compares times, so another machine's cells are not reused.
      key: [version.checksum, machineName()],
    })),
  );
  const bar = progressBar();
  const outcomes = await runGrid<CellResult>({
    jobs,
    module: new URL("compare-worker.js", import.meta.url),
    codeVersion: version.hash,
    folder: out,
    provided: [{ key: COMPARISON_KEY, value: comparison }],
    workers,
    signal,
    onProgress: bar.update,
  }).finally(bar.stop);
  return setups.map((_, index) => outcomes.slice(index * repeats, (index + 1) * repeats));
}

function measurementsOf(
  finished: readonly Finished[],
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

function statementOf(path: string, { data, history, repeats }: Comparison): string {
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
  const allSetups = setupsOf(flags);
  await checkReportFolder(flags.out, [path]);
  const comparison = await prepare(path, flags, run);
  const setups = worthRunning(allSetups, classCounts(comparison.data), run);
  const version = {
    ...(await codeVersion(new URL("..", import.meta.url))),
    checksum: checksumOf(comparison),
  };
  const outcomes = await runSetups(setups, comparison, flags, version, run.signal);

  const finished: Finished[] = [];
  const failures: Failure[] = [];
  setups.forEach((setup, index) => {
    const failure = outcomes[index].find((outcome) => outcome.status === "failed");
    if (failure) failures.push({ label: nameOf(setup), error: failure.error });
    else
      finished.push({
        setup,
        results: outcomes[index].flatMap((outcome) =>
          outcome.status === "finished" ? outcome.output : [],
        ),
      });
  });
  if (finished.length > 0) {
    const ranking = rank(finished);
    const command = trainCommand(path, flags, ranking[0].setup);
    const dataStatement = statementOf(path, comparison);
    const section = {
      name: "comparison",
      title: `What works on ${basename(path)}`,
      dataStatement,
      failures,
      blocks: reportBlocks(ranking, command),
    };
    const measurements = measurementsOf(finished, basename(path), comparison.seed);
    await saveReport(flags.out, section, measurements, {
      ...version,
      rows: comparison.data.rowCount,
      machine: machineName(),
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
    printResult(flags.json, { ranking: entries, failures, command, out: flags.out }, [
      dataStatement,
      aligned(rankingRows(ranking)),
      LEGEND,
      `${conclusion(ranking)} The report is in ${flags.out}. To train the winner:`,
      command,
    ]);
  }
  if (failures.length > 0) {
    throw new FraudkitError(
      `${failures.length} setups failed:\n${failures.map(({ label, error }) => `  ${label}: ${error}`).join("\n")}`,
    );
  }
}
