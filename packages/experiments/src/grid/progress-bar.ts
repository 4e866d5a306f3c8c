import cliProgress from "cli-progress";
import type { GridProgress } from "./run-grid.ts";

const MS_BETWEEN_LOG_LINES = 10_000;

export interface ProgressBar {
  readonly update: (progress: GridProgress) => void;
  readonly stop: () => void;
}

/** Shows a grid's progress on standard error: a bar in a terminal, and a line now and then in a log. */
export function progressBar(): ProgressBar {
  const bar = new cliProgress.SingleBar({
    stream: process.stderr,
    format: "[{bar}] {value}/{total} cells{failures}, {duration_formatted} so far{estimate}",
    barsize: 24,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: MS_BETWEEN_LOG_LINES,
  });
  let start: { done: number; time: number } | undefined;
  return {
    update({ done, failed, total }) {
      if (start === undefined) {
        start = { done, time: performance.now() };
        if (done > 0) process.stderr.write(`Resuming: ${done} of ${total} cells are finished.\n`);
        if (done < total) bar.start(total, done, { failures: "", estimate: "" });
        return;
      }
      // Cells differ too much in cost for the bar's own estimate, which looks at the last few.
      const secondsEach = (performance.now() - start.time) / 1000 / (done - start.done);
      const left = cliProgress.Format.TimeFormat(
        Math.ceil(secondsEach * (total - done)),
        { autopaddingChar: "" },
        5,
      );
      bar.update(done, {
        failures: failed > 0 ? ` (${failed} failed)` : "",
        estimate: done < total ? `, about ${left} left` : "",
      });
    },
    stop: () => bar.stop(),
  };
}
