import {
  codeVersion,
  type GridOptions,
  progressBar,
  redisQueue,
  runGrid,
  type Section,
  workerCount,
  writeReport,
} from "@fraudkit/experiments";
import { type CellOutput, jobsOf } from "./jobs.ts";
import { manifestOf } from "./manifest.ts";
import type { Settings } from "./options.ts";
import { type SettledCell, sectionOf } from "./section.ts";
import { prepareStudies, type Study } from "./study.ts";

/** @returns The cells of each study. */
async function runStudies(
  studies: readonly Study[],
  { outFolder, workers }: Settings,
  options: Pick<GridOptions, "codeVersion" | "queue" | "signal">,
): Promise<SettledCell[][]> {
  const jobsByStudy = studies.map(jobsOf);
  // One seed of every paper runs first, so that the estimate of the time left is soon a fair one.
  const jobs = jobsByStudy
    .flatMap((ofStudy, index) =>
      ofStudy.map((job) => ({ job, turn: studies[index].plan.seeds.indexOf(job.input.cell.seed) })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ job }) => job);
  const datasets = studies.flatMap((study) => study.datasets);
  if (workers !== undefined && workerCount(workers) < workers) {
    console.error(`Using ${workerCount(workers)} workers, one for each core.`);
  }
  const bar = progressBar();
  const outcomes = await runGrid<CellOutput>({
    ...options,
    jobs,
    module: new URL("./worker.js", import.meta.url),
    folder: outFolder,
    provided: Object.fromEntries(datasets.map(({ name, data }) => [name, data])),
    workers,
    onProgress: bar.update,
  }).finally(bar.stop);
  return jobsByStudy.map((ofStudy) =>
    ofStudy.map((job) => ({ job, outcome: outcomes[jobs.indexOf(job)] })),
  );
}

/** Runs the chosen papers' cells and writes their report. */
export async function runBench(settings: Settings, signal: AbortSignal): Promise<Section[]> {
  const queue = settings.redis === undefined ? undefined : await redisQueue(settings.redis);
  const code = await codeVersion(new URL("..", import.meta.url));
  const studies = await prepareStudies(settings, signal);
  const cells = await runStudies(studies, settings, { codeVersion: code.hash, queue, signal });
  const sections = studies.map((study, index) => sectionOf(study, cells[index]));
  const finished = studies.map((study, index) => ({
    ...study,
    cells: cells[index],
    section: sections[index],
  }));
  await writeReport(settings.outFolder, {
    title: "Which claims about fraud detection hold?",
    sections,
    measurements: sections.flatMap(({ runs }) => runs.rows),
    manifest: manifestOf(finished, settings, code),
    footer:
      `Made by fraudkit (build ${code.hash.slice(0, 12)}) on Node ${process.versions.node}. ` +
      "Beside this file, runs.csv has every measurement, and manifest.json the versions, " +
      "settings and checksums.",
  });
  return sections;
}
