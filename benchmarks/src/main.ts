import { fork } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { suggestName } from "@fraudkit/core";
import { threadCount } from "@fraudkit/kernels";
import { Command, Option } from "commander";
import { allJobs } from "./catalogue.ts";
import type { JobRequest, JobResult } from "./job-process.ts";
import { scratchFolder } from "./python.ts";
import { TABLE_HEAD, tableRow } from "./table.ts";

interface PerfOptions extends Pick<JobRequest, "file" | "data" | "python" | "kerasPython"> {
  readonly seconds: number;
  readonly peers: boolean;
  readonly long?: boolean;
}

const MOST_RUNS = 5000;

async function runInProcess(request: JobRequest): Promise<JobResult | undefined> {
  let result: JobResult | undefined;
  const child = fork(join(import.meta.dirname, "job-process.js"), [JSON.stringify(request)]);
  child.on("message", (message: JobResult) => {
    result = message;
  });
  await once(child, "close");
  return result;
}

function describeRun({ file, data, python, peers }: PerfOptions): string {
  return [
    `${cpus()[0].model.trim()}, ${threadCount()} threads, Node ${process.versions.node}.`,
    `Full-size jobs: ${file ? basename(file) : "simulated data"}.`,
    `Jobs on public datasets: ${data ? "real" : "simulated"} data.`,
    ...(python && peers ? [] : ["No Python was given (--python), so its peers are left out."]),
  ].join(" ");
}

const program = new Command("pnpm perf")
  .description("Times each job beside its Python peers, on the same data and cores.")
  .argument("[job...]", "run only the jobs whose names contain one of these")
  .option("--file <csv>", "a ULB-shaped file for the full-size jobs (default: simulated)")
  .option("--data <folder>", "the papers' datasets and taiwan/ (default: simulated)")
  .addOption(
    new Option("--python <path>", "a Python with the peers installed").env("FRAUDKIT_PYTHON"),
  )
  .addOption(
    new Option("--keras-python <path>", "a Python with Keras").env("FRAUDKIT_KERAS_PYTHON"),
  )
  .option("--long", "include the whole studies, which take Python many minutes")
  .option("--no-peers", "time our side alone")
  .option("--seconds <number>", "repeat each side until it has run this long", Number, 2)
  .parse();

const options = program.opts<PerfOptions>();
if (!(options.seconds > 0)) program.error("--seconds must be a positive number.", { exitCode: 2 });
const jobs = await allJobs();
const names = jobs.map(({ name }) => name);
for (const part of program.args) {
  if (names.some((name) => name.includes(part))) continue;
  const words = [...new Set(names.flatMap((name) => name.split("/")))];
  program.error(`No job's name contains "${part}". ${suggestName(part, words)}`, { exitCode: 2 });
}
const chosen = jobs.filter(({ name, long }) =>
  program.args.length > 0
    ? program.args.some((part) => name.includes(part))
    : options.long || !long,
);

const folder = scratchFolder();
console.log(`${describeRun(options)}\n\n${TABLE_HEAD}`);
for (const job of chosen) {
  const result = await runInProcess({
    name: job.name,
    folder,
    file: options.file,
    data: options.data,
    budget: { seconds: options.seconds, mostRuns: MOST_RUNS },
    ...(options.peers && { python: options.python, kerasPython: options.kerasPython }),
  });
  console.log(result ? tableRow(job, result) : `| ${job.name} | failed | | | | | | |`);
  if (!result) process.exitCode = 1;
}
