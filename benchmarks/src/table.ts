import { median, quantile } from "simple-statistics";
import type { Job } from "./job.ts";
import type { JobResult, PeerTiming } from "./job-process.ts";

const USUAL_TARGET = 2;

const COLUMNS = [
  "Job",
  "Ours (s)",
  "First run (s)",
  "Fastest peer (s)",
  "Ratio (range)",
  "Target",
  "Quality: ours / peer",
  "Our peak (MB)",
];

export function markdownRow(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}

export function markdownHead(columns: readonly string[]): string {
  return `${markdownRow(columns)}\n${markdownRow(columns.map(() => "---"))}`;
}

export const TABLE_HEAD: string = markdownHead(COLUMNS);

function figure(value: number, digits = 3): string {
  return String(Number(value.toPrecision(digits)));
}

function peerSeconds({ seconds, quotedSeconds = 0 }: PeerTiming): number[] {
  return seconds.map((measured) => measured + quotedSeconds);
}

function comparison(ours: number[], peer: PeerTiming, target: number): string[] {
  const theirs = peerSeconds(peer);
  const ratio = median(theirs) / median(ours);
  const range = [0.25, 0.75]
    .map((share) => figure(quantile(theirs, share) / quantile(ours, 1 - share), 2))
    .join("–");
  const quoted = peer.quotedSeconds ? `, of which ${peer.quotedSeconds} quoted` : "";
  return [
    `${peer.name}: ${figure(median(theirs))}${quoted}`,
    `**${figure(ratio)}×** (${ours.length + theirs.length > 2 ? range : "one run"})`,
    target > 0 ? `${target}×${ratio >= target ? "" : ", **short**"}` : "–",
  ];
}

/** One Markdown row. The ratio is of medians, and its range pairs the quartiles of each side. */
export function tableRow(
  { name, target = USUAL_TARGET }: Pick<Job, "name" | "target">,
  result: JobResult,
): string {
  const ours = [...result.ours.seconds];
  const [peer] = result.peers.toSorted((a, b) => median(peerSeconds(a)) - median(peerSeconds(b)));
  const qualities = [result.ours.quality, peer?.quality].map((value) =>
    value === undefined ? "–" : figure(value, value > 1000 ? 8 : 3),
  );
  return markdownRow([
    name,
    figure(median(ours)),
    figure(ours[0], 2),
    ...(peer ? comparison(ours, peer, target) : ["–", "–", "–"]),
    result.qualityName ? `${result.qualityName} ${qualities.join(" / ")}` : "–",
    (result.peakBytes / 1e6).toFixed(0),
  ]);
}
