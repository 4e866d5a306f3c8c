import { checkpoint, type Features, type RunOptions, type Scorer, sigmoid } from "@fraudkit/core";
import { type Layer, loadWeights, type Session, type Tensor, withSession } from "@fraudkit/neural";
import { type Architecture, buildNetwork } from "./architectures.ts";
import { inputMatrix, type Scalings } from "./inputs.ts";

const BLOCK_ROWS = 128;

export interface NetworkState {
  readonly architecture: Architecture;
  readonly scalings: Scalings;
  readonly weights: readonly Float32Array[];
  /** The mean loss in each epoch. `heldOut` is empty when no rows were held out. */
  readonly losses: { readonly training: readonly number[]; readonly heldOut: readonly number[] };
}

export async function runNetwork(
  session: Session,
  network: Layer,
  scalings: Scalings,
  features: Features,
  run: RunOptions,
): Promise<Float64Array> {
  const logits = new Float64Array(features.rowCount);
  for (let start = 0; start < logits.length; start += BLOCK_ROWS) {
    const block = inputMatrix(
      features,
      scalings,
      start,
      Math.min(logits.length, start + BLOCK_ROWS),
    );
    const forward = (): Tensor => network.apply(session.tensor(block, scalings.length), false);
    logits.set(session.evaluate(forward), start);
    await checkpoint(run);
  }
  return logits;
}

/** Always on the WebAssembly back end, so that a model needs nothing more wherever it is loaded. */
export function networkLogits(
  { architecture, scalings, weights }: NetworkState,
  features: Features,
  run: RunOptions,
): Promise<Float64Array> {
  return withSession({ backend: "wasm", blank: true }, (session) => {
    const network = session.step(() => buildNetwork(session, architecture, scalings.length));
    loadWeights(session, network, weights);
    return runNetwork(session, network, scalings, features, run);
  });
}

export function networkScorer(state: NetworkState): Scorer {
  return async (features, run) => (await networkLogits(state, features, run)).map(sigmoid);
}
