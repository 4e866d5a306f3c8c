import { defineProtocol } from "../protocol.ts";
import type { Cell, Details } from "./cells.ts";
import { claims } from "./claims.ts";
import { runComparison } from "./comparison.ts";
import { runDrift } from "./drift.ts";
import { report } from "./report.ts";
import { runRivals } from "./rivals.ts";
import { BY_TIME, DRIFTS, simulatedStream, TABLES, TEST_FRACTION, ULB_STREAM } from "./settings.ts";

export default defineProtocol<Cell, Details>({
  name: "dynamic-ensemble",
  title: "An adaptive heterogeneous ensemble",
  citation:
    "Museba and Vanhoof, “An adaptive heterogeneous ensemble learning model for credit card fraud " +
    "detection”, ASTESJ 9(3), 2024.",
  summary:
    "After SMOTE, forward feature selection and swarm tuning, a pool of boosting and SVM members is " +
    "pruned for accuracy and diversity, and DES-P, KNORA-E and KNORA-U choose among them for each " +
    "transaction. The paper tests on real rows, so there is one mode. We add homogeneous pools, " +
    "and the experiment on drift and late labels that it leaves out.",
  datasets: ["ulb", "card_transdata"],
  testFraction: TEST_FRACTION,
  seeds: [42, 1952, 1980, 1986, 2013],
  cells: ({ seeds }) =>
    seeds.flatMap((seed): Cell[] => [
      ...TABLES.map(({ dataset }) => ({
        part: "comparison" as const,
        dataset,
        seed,
        withOverview: seed === seeds[0],
      })),
      { part: "rivals", dataset: BY_TIME, seed },
      { part: "drift", dataset: ULB_STREAM, seed },
      ...DRIFTS.map((drift) => ({
        part: "drift" as const,
        dataset: simulatedStream(drift),
        drift,
        seed,
      })),
    ]),
  run(cell, bench) {
    if (cell.part === "comparison") return runComparison(cell, bench);
    return cell.part === "rivals" ? runRivals(cell, bench) : runDrift(cell, bench);
  },
  claims,
  report,
});
