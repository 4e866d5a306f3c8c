import { join } from "node:path";
import { checkNotInput } from "@fraudkit/data";
import { type Measurement, type Section, writeReport } from "@fraudkit/experiments";

/** @throws {InputError} If an input sits in the folder under a name that the report uses. */
export async function checkReportFolder(folder: string, inputs: string[]): Promise<void> {
  for (const name of ["runs.csv", "manifest.json", "report.html"])
    await checkNotInput(join(folder, name), inputs);
}

export function saveReport(
  folder: string,
  section: Section,
  measurements: readonly Measurement[],
  manifest: object,
): Promise<void> {
  return writeReport(folder, { title: section.title, sections: [section], measurements, manifest });
}
