import type { Features, RunOptions, Transformer } from "@fraudkit/core";
import { checkCsvName, findColumn, writeImputed } from "@fraudkit/data";
import { gapCount } from "@fraudkit/pipeline";
import { checkOutput, readFile, withoutIds } from "../files.ts";
import type { CommonFlags, MethodFlags, ReadFlags, RoleFlags } from "../flags.ts";
import { aligned, count } from "../format.ts";
import { findMethod, MethodChoice } from "../method-choice.ts";
import { printResult } from "../terminal.ts";

interface ImputeFlags
  extends CommonFlags,
    ReadFlags,
    MethodFlags,
    Partial<Pick<RoleFlags, "label" | "ignore" | "use">> {
  readonly imputer: string;
  readonly out: string;
}

/** For one file as it comes: keep each column's precision, and do not let its units rule distances. */
const FILE_SETTINGS = { round: true, skipComplete: true, scale: "standard" };

export default async function impute(
  path: string,
  flags: ImputeFlags,
  run: RunOptions,
): Promise<void> {
  const { out, label, ignore = [], use = [] } = flags;
  const choice = new MethodChoice(flags);
  const imputer = choice.make<Transformer>(findMethod("imputer", flags.imputer), FILE_SETTINGS);
  choice.checkAllUsed();
  checkCsvName(out);
  await checkOutput(out, [path]);
  const table = await readFile(path, flags, run);
  const excluded = [label ?? [], ignore].flat().map((name) => findColumn(table, name));
  const columns = table.columns.filter((column) => !excluded.includes(column));
  const kept = use.map((name) => findColumn(table, name).name);
  const features = withoutIds<Features>({ rowCount: table.rowCount, columns }, kept, run);
  await writeImputed(out, table, await (await imputer.fit(features, run)).transform(features, run));

  const filled = features.columns
    .map((column) => ({ column: column.name, cells: gapCount(column) }))
    .filter(({ cells }) => cells > 0);
  printResult(flags.json, { out, rows: table.rowCount, filled }, [
    `Wrote ${count(table.rowCount)} rows to ${out}, with ${count(filled.reduce((sum, { cells }) => sum + cells, 0))} gaps filled.`,
    aligned(filled.map(({ column, cells }) => [column, count(cells)])),
  ]);
}
