import {
  batchNorm,
  type DenseLayer,
  dense,
  type Layer,
  type Session,
  sequential,
  type Tensor,
} from "@fraudkit/neural";
import { markSlots, type Slot, slotsOf } from "./conditions.ts";
import { type Coding, encodedWidth } from "./encoding.ts";

const TEMPERATURE = 0.2;
const CRITIC_DROPOUT = 0.5;

export interface GeneratorShape {
  readonly codings: readonly Coding[];
  readonly noiseSize: number;
  readonly hidden: readonly number[];
}

/** Linear, batch norm and ReLU, with the result joined to the input. */
function residualBlock(session: Session, inputs: number, units: number): Layer {
  const block = sequential([
    dense(session, { inputs, units, initializer: "fan-in" }),
    batchNorm(session, { width: units, activation: "relu" }),
  ]);
  return { ...block, apply: (x, training) => session.ops.concat([block.apply(x, training), x], 1) };
}

export interface GeneratedBatch {
  readonly logits: Tensor;
  /** Encoded rows: tanh on the scalars, and Gumbel-softmax on the one-hot parts. */
  readonly rows: Tensor;
  /** The conditional vectors, in a list that is empty for a table without categories. */
  readonly vectors: Tensor[];
}

export interface RowGenerator {
  readonly layers: Layer;
  generate(rowCount: number, conditions: readonly Slot[], training: boolean): GeneratedBatch;
}

export function rowGenerator(session: Session, shape: GeneratorShape): RowGenerator {
  const { codings, noiseSize, hidden } = shape;
  const slotCount = slotsOf(codings).length;
  let inputs = noiseSize + slotCount;
  const blocks = hidden.map((units) => {
    inputs += units;
    return residualBlock(session, inputs - units, units);
  });
  const output = dense(session, { inputs, units: encodedWidth(codings), initializer: "fan-in" });
  const layers = sequential([...blocks, output]);
  const spans = codings.map(({ start, width }) => ({ start, width }));

  function generate(
    rowCount: number,
    conditions: readonly Slot[],
    training: boolean,
  ): GeneratedBatch {
    const marked = markSlots(new Float32Array(rowCount * slotCount), slotCount, 0, conditions);
    const vectors = slotCount > 0 ? [session.tensor(marked, slotCount)] : [];
    const input = session.ops.concat([session.noise(rowCount, noiseSize), ...vectors], 1);
    const logits = layers.apply(input, training);
    const seed = session.nextSeed();
    const rows = session.ops.heads(logits, {
      spans,
      activation: "tanh",
      temperature: TEMPERATURE,
      seed,
    });
    return { logits, rows, vectors };
  }
  return { layers, generate };
}

/** Gives one unbounded score to each pack of rows. */
export function criticLayers(
  session: Session,
  packWidth: number,
  hidden: readonly number[],
): DenseLayer[] {
  const widths = [packWidth, ...hidden];
  const initializer = "fan-in";
  const settings = { activation: "leaky-relu", dropout: CRITIC_DROPOUT, initializer } as const;
  return [
    ...hidden.map((units, index) => dense(session, { inputs: widths[index], units, ...settings })),
    dense(session, { inputs: widths[hidden.length], units: 1, initializer }),
  ];
}
