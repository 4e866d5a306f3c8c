import {
  type Activation,
  batchNorm,
  dense,
  type Layer,
  type Session,
  sequential,
  type Tensor,
} from "@fraudkit/neural";
import type { RowCoding } from "./encoding.ts";

/** Low enough that the discriminator cannot tell generated categories by their softness. */
const TEMPERATURE = 0.2;

export interface GeneratorShape {
  readonly coding: RowCoding;
  readonly noiseSize: number;
  readonly hidden: readonly number[];
  readonly dropout: number;
}

export interface RowGenerator extends Layer {
  generate(rowCount: number, training: boolean): Tensor;
}

/** Dense layers from the first width to the last, all but the last with dropout and batch norm. */
export function denseStack(
  session: Session,
  widths: readonly number[],
  activation: Activation,
  dropout: number,
): Layer {
  return sequential(
    widths.slice(1).flatMap((units, index) => {
      const inputs = widths[index];
      return index === widths.length - 2
        ? [dense(session, { inputs, units })]
        : [
            dense(session, { inputs, units, activation, dropout }),
            batchNorm(session, { width: units }),
          ];
    }),
  );
}

export function rowGenerator(session: Session, shape: GeneratorShape): RowGenerator {
  const { coding, noiseSize, hidden, dropout } = shape;
  const stack = denseStack(session, [noiseSize, ...hidden, coding.width], "selu", dropout);
  const heads = {
    spans: coding.categories,
    activation: "sigmoid",
    temperature: TEMPERATURE,
  } as const;
  return {
    ...stack,
    generate(rowCount, training) {
      const logits = stack.apply(session.noise(rowCount, noiseSize), training);
      return session.ops.heads(logits, { ...heads, seed: session.nextSeed() });
    },
  };
}
