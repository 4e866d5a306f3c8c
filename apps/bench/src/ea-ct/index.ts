import { defineProtocol } from "../protocol.ts";
import { claims } from "./claims.ts";
import type { Details } from "./details.ts";
import { type Arm, arms, MODES, TEST_FRACTION } from "./grid.ts";
import { runLeakFree } from "./leak-free.ts";
import { runPublished } from "./published.ts";
import { report } from "./report.ts";

export default defineProtocol<Arm, Details>({
  name: "ea-ct",
  title: "EA-CT: ADASYN, then CTGAN",
  citation:
    "Umar, Zango, Galadima and Bagiwa, “Ensemble of synthetic and balancing techniques for " +
    "credit card fraud detection”, UMYU Scientifica.",
  summary:
    "ADASYN balances the classes, a CTGAN doubles the result, and six classifiers learn from a " +
    "tenth of it. From the paper's row counts we infer that it did this before splitting, so that " +
    "most of its test rows were synthetic. That order runs as the published mode, and is judged " +
    "on its own balanced test rows. The leak-free mode splits first and tests on real rows at " +
    "their natural fraud share. It adds an ablation, the paper's variant with several CTGANs, " +
    "its rival ESMOTE-GAN, and the untouched data with a tuned threshold.",
  datasets: ["ulb"],
  modes: MODES,
  testFraction: TEST_FRACTION,
  cells: arms,
  run: (arm, bench) => (arm.mode === "published" ? runPublished : runLeakFree)(arm, bench),
  claims,
  report,
});
