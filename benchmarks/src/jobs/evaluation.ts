import { randomStream } from "@fraudkit/core";
import { averagePrecision, rocAuc } from "@fraudkit/evaluation";
import type { Contest, Job } from "../job.ts";

const ROWS = 1_000_000;

const cases = [
  { name: "rare", title: "0.2% fraud", fraudShare: 0.002 },
  { name: "balanced", title: "balanced", fraudShare: 0.5 },
  { name: "rare-tied", title: "0.2% fraud, 101 distinct scores", fraudShare: 0.002, steps: 100 },
  { name: "balanced-tied", title: "balanced, 101 distinct scores", fraudShare: 0.5, steps: 100 },
];

export const jobs: Job[] = cases.map(({ name, title, fraudShare, steps }) => ({
  name: `ranking-${name}`,
  title: `ROC-AUC and average precision of a million simulated rows, ${title}`,
  target: 4,
  async prepare(): Promise<Contest<number>> {
    const random = randomStream(7, "ranking jobs");
    const labels = Uint8Array.from({ length: ROWS }, () => Number(random.uniform() < fraudShare));
    const scores = Float64Array.from(labels, (label) => {
      const score = 1 / (1 + Math.exp(2 - 4 * label - 2 * random.normal()));
      return steps ? Math.round(score * steps) / steps : score;
    });
    return {
      run: () => rocAuc(labels, scores) + averagePrecision(labels, scores),
      quality: { name: "sum of both", of: (sum) => sum },
      arrays: { labels, scores },
      peers: [{ name: "scikit-learn", function: "evaluation.areas" }],
    };
  },
}));
