import { glorotLimit, orthogonalRows, uniformValues } from "./initializers.ts";
import { dense, type Layer } from "./layers.ts";
import type { Activation, Cell } from "./operations.ts";
import type { Session } from "./session.ts";

export interface ConvolutionOptions {
  /** The values in each step of the input. */
  readonly channels: number;
  readonly filters: number;
  /** The steps that a filter covers. There is no padding, so the output has `size - 1` fewer. */
  readonly size: number;
  readonly activation?: Activation;
}

/** A one-dimensional convolution: the same dense layer, on every window of steps. */
export function convolution(session: Session, options: ConvolutionOptions): Layer {
  const { channels, filters, size, activation } = options;
  const { ops } = session;
  const inputs = size * channels;
  const initializer = { limit: glorotLimit(inputs, size * filters) };
  const filter = dense(session, { inputs, units: filters, activation, initializer });
  return {
    parameters: filter.parameters,
    apply(x, training) {
      const output = filter.apply(ops.windows(x, channels, size), training);
      return ops.reshape(output, output.size / x.shape[0]);
    },
  };
}

/** Halves the number of steps, rounding up. */
export function maxPool(session: Session, { channels }: { readonly channels: number }): Layer {
  return { parameters: [], apply: (x) => session.ops.maxPool(x, channels) };
}

export interface RecurrentOptions {
  readonly cell: Cell;
  /** The values in each step of the input. */
  readonly channels: number;
  readonly units: number;
}

/** An LSTM or a GRU that gives its last state. Equations and initial weights are those of Keras. */
export function recurrent(session: Session, { cell, channels, units }: RecurrentOptions): Layer {
  const width = (cell === "lstm" ? 4 : 3) * units;
  const limit = glorotLimit(channels, width);
  const input = session.drawn(channels, width, (length) => uniformValues(session, length, limit));
  const state = session.drawn(units, width, () => orthogonalRows(session, units, width));
  // An LSTM starts with its forget gate open.
  const biases = new Float32Array(4 * units).fill(cell === "lstm" ? 1 : 0, units, 2 * units);
  const bias = session.parameter(biases, 4 * units);
  return {
    parameters: [input, state, bias],
    apply: (x) =>
      session.ops.recur(x, cell, { input: input.value, state: state.value, bias: bias.value }),
  };
}
