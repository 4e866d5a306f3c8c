import { readdirSync } from "node:fs";
import type { Job } from "./job.ts";

/** Every job that a built file in `jobs/` exports. */
export async function allJobs(): Promise<Job[]> {
  const folder = new URL("jobs/", import.meta.url);
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(".js"))
    .sort();
  const modules: { jobs?: Job[] }[] = await Promise.all(
    files.map((file) => import(new URL(file, folder).href)),
  );
  return modules.flatMap(({ jobs = [] }) => jobs);
}
