import {
  codeVersion,
  progressBar,
  runGrid,
  type Section,
  workerCount,
  writeReport,
} from "@fraudkit/experiments";
import { datasetKey, openDatasets } from "./datasets.ts";
import { type CellOutput, jobsOf, type Study } from "./jobs.ts";
import { manifestOf } from "./manifest.ts";
import type { Settings } from "./options.ts";
import { protocolNamed } from "./papers.ts";
import { type SettledCell, sectionOf } from "./section.ts";

const QUICK_SEEDS = 2;

async function prepareStudies(settings: Settings, signal: AbortSignal): Promise<Study[]> {
  const { quick, backend } = settings;
  const protocols = await Promise.all(settings.papers.map(protocolNamed));
  if (backend === "tensorflow") {
    // Stops now, and not in every cell, if tfjs-node is not installed.
    const { withSession } = await import("@fraudkit/neural");
    await withSession({ backend, seed: 0 }, async () => {});
  }
  const names = [...new Set(protocols.flatMap(({ datasets }) => datasets))];
  const opened = await openDatasets(names, settings.dataFolder, signal);
  return protocols.map((protocol) => {
    const seeds = settings.seeds ?? protocol.seeds.slice(0, quick ? QUICK_SEEDS : undefined);
    const datasets = protocol.datasets.map((name) => opened[names.indexOf(name)]);
    return { protocol, plan: { seeds, quick, backend }, datasets };
  });
}

/** @returns The cells of each study. */
async function runStudies(
  studies: readonly Study[],
  { outFolder, dataFolder, workers }: Settings,
  codeHash: string,
  signal: AbortSignal,
): Promise<SettledCell[][]> {
  const jobsByStudy = studies.map(jobsOf);
  // One seed of every paper runs first, so that the estimate of the time left is soon a fair one.
  const jobs = jobsByStudy
    .flatMap((ofStudy, index) =>
      ofStudy.map((job) => ({ job, turn: studies[index].plan.seeds.indexOf(job.input.cell.seed) })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ job }) => job);
  const datasets = [...new Set(studies.flatMap((study) => study.datasets))];
  if (workers !== undefined && workerCount(workers) < workers) {
    console.error(`Using ${workerCount(workers)} workers, one for each core.`);
  }
  const bar = progressBar();
  const outcomes = await runGrid<CellOutput>({
    jobs,
    module: new URL("./worker.js", import.meta.url),
    codeVersion: codeHash,
    folder: outFolder,
    local: { dataFolder },
    provided: datasets.map(({ name, data }) => ({ key: datasetKey(name), value: data })),
    workers,
    signal,
    onProgress: bar.update,
  }).finally(bar.stop);
  return jobsByStudy.map((ofStudy) =>
    ofStudy.map((job) => ({ job, outcome: outcomes[jobs.indexOf(job)] })),
  );
}

/** Runs the chosen papers' cells and writes their report. */
export async function runBench(settings: Settings, signal: AbortSignal): Promise<Section[]> {
  const code = await codeVersion(new URL("..", import.meta.url));
  const studies = await prepareStudies(settings, signal);
  const cells = await runStudies(studies, settings, code.hash, signal);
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
