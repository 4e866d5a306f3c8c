import { join } from "node:path";
import type { Dataset } from "@fraudkit/core";
import { readTable, stratifiedSample } from "@fraudkit/data";
import { prepareTable } from "@fraudkit/pipeline";

export interface PublicTable {
  readonly name: string;
  /** Within the data folder. */
  readonly file: string;
  readonly label: string;
  readonly ignore?: string[];
  /** A stratified sample of this many rows stands in for a table too large for the peers. */
  readonly rows?: number;
}

export const PUBLIC_TABLES: readonly PublicTable[] = [
  { name: "ULB", file: "ulb/creditcard.csv.gz", label: "Class" },
  { name: "AmExpert", file: "amexpert/train.csv.gz", label: "credit_card_default" },
  { name: "card_transdata", file: "card_transdata/card_transdata.csv.gz", label: "fraud" },
  {
    name: "Handbook (simulated; a sample, without history)",
    file: "handbook/transactions.csv.gz",
    label: "TX_FRAUD",
    ignore: ["TX_FRAUD_SCENARIO"],
    rows: 50_000,
  },
  { name: "electricity", file: "electricity/elec.csv.gz", label: "class" },
  { name: "weather", file: "weather/weather.csv.gz", label: "target" },
  {
    name: "Taiwan",
    file: "taiwan/default_of_credit_card_clients.csv.gz",
    label: "default payment next month",
  },
  { name: "mammography", file: "mammography/mammography.csv.gz", label: "x7" },
  { name: "German", file: "german/german.csv.gz", label: "x21" },
  { name: "abalone9-18", file: "keel/abalone9-18.dat", label: "Class" },
  { name: "ecoli3", file: "keel/ecoli3.dat", label: "Class" },
  { name: "yeast4", file: "keel/yeast4.dat", label: "Class" },
];

/** The columns that `fraudkit train` would use. The peers get the same ones. */
export async function loadPublicTable(
  folder: string,
  { file, label, ignore, rows }: PublicTable,
): Promise<Dataset> {
  const { data } = await prepareTable(await readTable(join(folder, file), { text: [label] }), {
    label,
    ignore,
  });
  return rows ? stratifiedSample(data, { rows }) : data;
}
