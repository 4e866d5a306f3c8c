// Runs one job and its peers. A process of its own keeps one job's heap and threads out of the next.
import { allJobs } from "./catalogue.ts";
import { type InputPaths, Inputs } from "./inputs.ts";
import { timePython } from "./python.ts";
import { type Budget, type Timing, timeRuns } from "./timing.ts";

export interface JobRequest extends InputPaths {
  readonly name: string;
  readonly budget: Budget;
  readonly python?: string;
  readonly kerasPython?: string;
}

export interface PeerTiming extends Timing {
  readonly name: string;
  readonly quotedSeconds?: number;
}

export interface JobResult {
  readonly ours: Timing;
  readonly qualityName?: string;
  readonly peakBytes: number;
  readonly peers: readonly PeerTiming[];
}

async function runJob(request: JobRequest): Promise<JobResult> {
  const [job] = (await allJobs()).filter(({ name }) => name === request.name);
  const contest = await job.prepare(new Inputs(request));
  const { seconds, output } = await timeRuns(() => contest.run(), request.budget);
  const peakBytes = contest.peakBytes?.() ?? process.resourceUsage().maxRSS * 1024;
  const ours = { seconds, quality: await contest.quality?.of(output) };
  const peers: PeerTiming[] = [];
  for (const peer of contest.peers) {
    if ("run" in peer) {
      peers.push({
        name: peer.name,
        seconds: (await timeRuns(() => peer.run(), request.budget)).seconds,
      });
      continue;
    }
    const python = peer.environment === "keras" ? request.kerasPython : request.python;
    if (!python) continue;
    const timing = timePython(python, peer, contest.arrays, request);
    peers.push({ name: peer.name, quotedSeconds: peer.quotedSeconds, ...timing });
  }
  return { ours, qualityName: contest.quality?.name, peakBytes, peers };
}

process.send?.(await runJob(JSON.parse(process.argv[2])), () => process.disconnect());
