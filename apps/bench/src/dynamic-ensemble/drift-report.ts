import { describeValues } from "@fraudkit/evaluation";
import { type Block, heading, lineChart, meanTable, paragraph } from "@fraudkit/experiments";
import { type Study, streamsOf } from "./cells.ts";
import { STUDY_NAMES, streamScope } from "./names.ts";
import { DRIFTS, simulatedStream, ULB_STREAM } from "./settings.ts";

interface Streams {
  readonly name: string;
  readonly title: string;
  readonly datasets: readonly string[];
  readonly note: string;
  readonly caption: string;
  readonly scope?: string;
}

function timelinesOf(study: Study, dataset: string): Parameters<typeof lineChart>[0]["series"] {
  const seeds = streamsOf(study, dataset).map(({ timelines }) => timelines);
  return Object.entries(seeds[0] ?? {}).map(([model, timeline]) => ({
    name: STUDY_NAMES[model],
    panel: STUDY_NAMES[dataset],
    points: timeline.flatMap((_, chunk) => {
      const { count, mean } = describeValues(seeds.map((each) => each[model][chunk] ?? Number.NaN));
      return count > 0 ? { x: chunk + 1, y: mean } : [];
    }),
  }));
}

function streamBlocks(study: Study, { title, datasets, caption, ...look }: Streams): Block[] {
  return [
    meanTable(study.runs.where({ dataset: datasets }), {
      ...look,
      title: `${title}: test-then-train with late labels`,
      rows: ["dataset", "model"],
      columns: ["metric"],
      names: STUDY_NAMES,
      percent: true,
      main: true,
    }),
    lineChart({
      title: `${title}: average precision over time`,
      caption: `The mean over seeds. ${caption}`,
      scope: look.scope,
      x: "Chunk after the warm-up",
      y: "Average precision",
      series: datasets.flatMap((dataset) => timelinesOf(study, dataset)),
      events: datasets.flatMap((dataset) =>
        // Chunk n is drawn at n, and so begins at n − 0.5.
        (streamsOf(study, dataset)[0]?.changes ?? []).map((chunks) => ({
          panel: STUDY_NAMES[dataset],
          x: Math.max(1, chunks + 0.5),
        })),
      ),
    }),
  ];
}

export function driftBlocks(study: Study): Block[] {
  return [
    heading("Drift and late labels"),
    paragraph("The paper measures neither. Here, each chunk is scored before it is learned from."),
    ...streamBlocks(study, {
      name: "drift",
      title: "Drift",
      datasets: DRIFTS.map(simulatedStream),
      note: "Labels take 7 days to arrive. After drift means from the first change on.",
      caption: "Grey rules mark the first seed's changes, or where a gradual one starts and ends.",
      scope: streamScope(study),
    }),
    ...streamBlocks(study, {
      name: ULB_STREAM,
      title: "ULB in time order",
      datasets: [ULB_STREAM],
      note: "At the natural fraud share. Labels take 2 hours to arrive. ULB spans two days, and has no known drift.",
      caption: "A chunk holds few frauds, so the lines are noisy.",
    }),
  ];
}
