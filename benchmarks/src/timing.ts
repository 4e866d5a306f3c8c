import { Bench } from "tinybench";

/** Both sides repeat a job until either limit is reached, and their medians are compared. */
export interface Budget {
  readonly seconds: number;
  readonly mostRuns: number;
}

export interface Timing {
  readonly seconds: readonly number[];
  readonly quality?: number;
}

/** Times `run` by the rule that peers/harness.py follows, so neither side gets a warm-up. */
export async function timeRuns<Output>(
  run: () => Output | Promise<Output>,
  budget: Budget,
): Promise<{ seconds: number[]; output: Output }> {
  const seconds: number[] = [];
  let output!: Output;
  const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true });
  bench.add(
    "job",
    async () => {
      output = await run();
    },
    { async: true },
  );
  let spent = 0;
  while (seconds.length < budget.mostRuns && spent < budget.seconds) {
    bench.reset();
    const [{ result }] = await bench.run();
    if (result.state !== "completed") throw new Error(`The job ended as "${result.state}".`);
    seconds.push(result.latency.mean / 1000);
    spent += result.latency.mean / 1000;
  }
  return { seconds, output };
}
