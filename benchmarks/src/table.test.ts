import { expect, test } from "vitest";
import { tableRow } from "./table.ts";

const job = { name: "Job" };
const ours = { seconds: [4, 1, 2], quality: 0.9 };

test("the ratio is against the fastest peer's median, and a missed target is marked", () => {
  const peers = [
    { name: "slow", seconds: [10] },
    { name: "fast", seconds: [3, 3, 5], quality: 0.8 },
  ];
  expect(tableRow(job, { ours, peers, qualityName: "AP", peakBytes: 5e6 })).toBe(
    "| Job | 2 | 4 | fast: 3 | **1.5×** (1–2.7) | 2×, **short** | AP 0.9 / 0.8 | 5 |",
  );
});

test("quoted seconds count, and are named as quoted", () => {
  const peers = [{ name: "peer", seconds: [3], quotedSeconds: 5 }];
  expect(tableRow(job, { ours, peers, peakBytes: 0 })).toContain(
    "peer: 8, of which 5 quoted | **4×**",
  );
});

test("without peers, our time stands alone", () => {
  expect(tableRow(job, { ours, peers: [], peakBytes: 0 })).toBe(
    "| Job | 2 | 4 | – | – | – | – | 0 |",
  );
});
