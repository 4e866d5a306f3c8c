import { callKernel } from "@fraudkit/kernels";
import type { Operations, Tensor } from "../operations.ts";
import { valuesOf, type Workspace } from "./backend.ts";
import { copyRows, zeros } from "./blocks.ts";
import type { Recorder } from "./tape.ts";

type LayoutOperations = Pick<Operations, "concat" | "slice" | "reshape" | "blend">;
type Shape = readonly [number, number];

/** The operations that rearrange values. */
export function layoutOperations(workspace: Workspace, record: Recorder): LayoutOperations {
  /** The part of `whole` with the given shape that begins at element `offset`. */
  function cut(whole: Float32Array, stride: number, offset: number, shape: Shape): Float32Array {
    const [rows, width] = shape;
    if (width === stride) return whole.subarray(offset, offset + rows * width);
    const part = workspace.borrow(rows * width);
    copyRows(whole.subarray(offset), stride, part, width, width, rows);
    return part;
  }

  function paste(
    whole: Float32Array,
    stride: number,
    offset: number,
    part: Float32Array,
    width: number,
  ): void {
    copyRows(part, width, whole.subarray(offset), stride, width, part.length / width);
  }

  return {
    concat(parts, axis) {
      const across = parts[0].shape[1 - axis];
      if (parts.some((part) => part.shape[1 - axis] !== across)) {
        throw new RangeError(`Cannot join the shapes ${parts.map(describe).join(", ")}.`);
      }
      const whole = workspace.borrow(parts.reduce((sum, part) => sum + part.size, 0));
      const stride = axis === 0 ? across : whole.length / across;
      const offsets = [0];
      for (const [index, part] of parts.entries()) {
        paste(whole, stride, offsets[index], valuesOf(part), part.shape[1]);
        offsets.push(offsets[index] + (axis === 0 ? part.size : part.shape[1]));
      }
      return record(parts, whole, stride, (gradient) =>
        parts.map((part, index) => () => cut(gradient, stride, offsets[index], part.shape)),
      );
    },

    slice(x, axis, start, length) {
      if (!(start >= 0 && length > 0 && start + length <= x.shape[axis])) {
        throw new RangeError(`Cannot take ${length} from ${start} on, in ${describe(x)}.`);
      }
      const [rows, stride] = x.shape;
      const shape: Shape = axis === 0 ? [length, stride] : [rows, length];
      const offset = axis === 0 ? start * stride : start;
      return record([x], cut(valuesOf(x), stride, offset, shape), shape[1], (gradient) => {
        const whole = zeros(workspace, x.size);
        paste(whole, stride, offset, gradient, shape[1]);
        return [() => whole];
      });
    },

    reshape(x, columns) {
      if (x.size % columns !== 0) {
        throw new RangeError(`Cannot make rows of ${columns} from ${describe(x)}.`);
      }
      return record([x], valuesOf(x), columns, (gradient) => [() => gradient]);
    },

    blend(from, to, shares) {
      const blended = workspace.borrow(from.size);
      callKernel(
        "neuralBlend",
        valuesOf(from),
        valuesOf(to),
        valuesOf(shares),
        blended,
        ...from.shape,
      );
      return workspace.wrap(blended, from.shape[1]);
    },
  };
}

function describe({ shape }: Tensor): string {
  return shape.join(" × ");
}
