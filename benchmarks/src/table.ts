import { max, median, min } from "simple-statistics";
import type { Job } from "./job.ts";
import type { JobResult, PeerTiming } from "./job-process.ts";

const COLUMNS = [
  "Job",
  "Ours (s)",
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

/** One Markdown row. The ratio is of medians, and its range pairs the extreme runs of each side. */
export function tableRow(job: Pick<Job, "title" | "target">, result: JobResult): string {
  const ours = [...result.ours.seconds];
  const [peer] = result.peers.toSorted((a, b) => median(peerSeconds(a)) - median(peerSeconds(b)));
  const qualities = [result.ours.quality, peer?.quality].map((value) =>
    value === undefined ? "–" : figure(value, 4),
  );
  const quality = result.qualityName ? `${result.qualityName}: ${qualities.join(" / ")}` : "–";
  const peak = (result.peakBytes / 1e6).toFixed(0);
  if (!peer)
    return markdownRow([
      job.title,
      figure(median(ours)),
      "–",
      "–",
      `${job.target}×`,
      quality,
      peak,
    ]);

  const theirs = peerSeconds(peer);
  const ratio = median(theirs) / median(ours);
  const range = `${figure(min(theirs) / max(ours), 2)}–${figure(max(theirs) / min(ours), 2)}`;
  const quoted = peer.quotedSeconds ? `, of which ${peer.quotedSeconds} quoted` : "";
  return markdownRow([
    job.title,
    figure(median(ours)),
    `${peer.name}: ${figure(median(theirs))}${quoted}`,
    `**${figure(ratio)}×** (${range})`,
    `${job.target}×${ratio >= job.target ? "" : ", **short**"}`,
    quality,
    peak,
  ]);
}
