import { InputError } from "@fraudkit/core";
import {
  type Cell,
  convolution,
  dense,
  type Layer,
  maxPool,
  recurrent,
  type Session,
  sequential,
} from "@fraudkit/neural";

/** A network as JSON: convolutions or a recurrent layer, if any, then dense layers, then a logit. */
export interface Architecture {
  readonly convolutions?: { readonly filters: readonly number[]; readonly size: number };
  /** Without `steps`, each column is a step. */
  readonly recurrence?: { readonly cell: Cell; readonly units: number; readonly steps?: number };
  readonly hidden: readonly number[];
  readonly dropout?: number;
}

/** Layers, and the width of their output. */
interface Stage {
  readonly layers: Layer[];
  readonly width: number;
}

function convolutionStage(
  session: Session,
  inputs: number,
  { filters, size }: NonNullable<Architecture["convolutions"]>,
): Stage {
  const layers: Layer[] = [];
  let steps = inputs;
  let channels = 1;
  for (const count of filters) {
    // A table with few columns runs out of steps, and its filters then cover all that are left.
    const covered = Math.min(size, steps);
    layers.push(
      convolution(session, { channels, filters: count, size: covered, activation: "relu" }),
      maxPool(session, { channels: count }),
    );
    steps = Math.ceil((steps - covered + 1) / 2);
    channels = count;
  }
  return { layers, width: steps * channels };
}

function recurrentStage(
  session: Session,
  inputs: number,
  { cell, units, steps = inputs }: NonNullable<Architecture["recurrence"]>,
): Stage {
  if (inputs % steps !== 0) {
    throw new InputError(
      `${cell}: ${inputs} columns cannot be read as ${steps} steps. Make the rows with ` +
        `transactionWindows(data, { steps: ${steps} }), or leave "steps" out.`,
    );
  }
  return { layers: [recurrent(session, { cell, channels: inputs / steps, units })], width: units };
}

function firstStage(session: Session, architecture: Architecture, inputs: number): Stage {
  const { convolutions, recurrence } = architecture;
  if (convolutions) return convolutionStage(session, inputs, convolutions);
  return recurrence ? recurrentStage(session, inputs, recurrence) : { layers: [], width: inputs };
}

export function buildNetwork(
  session: Session,
  architecture: Architecture,
  inputs: number,
  initialLogit = 0,
): Layer {
  const { hidden, dropout } = architecture;
  const { layers, width } = firstStage(session, architecture, inputs);
  const widths = [width, ...hidden];
  return sequential([
    ...layers,
    ...hidden.map((units, index) =>
      dense(session, { inputs: widths[index], units, activation: "relu", dropout }),
    ),
    dense(session, { inputs: widths[hidden.length], units: 1, bias: initialLogit }),
  ]);
}
