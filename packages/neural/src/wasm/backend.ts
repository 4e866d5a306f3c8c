import { Arena, copyInto } from "@fraudkit/kernels";
import type { KernelBackend } from "@tensorflow/tfjs-core";
import type { Tensor, TensorFlow } from "../operations.ts";

export const BACKEND_NAME = "fraudkit-wasm";

/** What TensorFlow.js knows as a tensor's `dataId`. */
interface Storage {
  readonly values: Float32Array;
}

export function valuesOf(tensor: Tensor): Float32Array {
  return (tensor.dataId as Storage).values;
}

/**
 * Tensors in the kernels' own memory, so that threads work on them without a copy. Training repeats
 * one step, so arrays are lent for a whole step and the next one gets the same ones again.
 */
export class Workspace {
  readonly arena = new Arena();
  readonly #tf: TensorFlow;
  readonly #pools = new Map<number, { arrays: Float32Array[]; lent: number }>();
  #scratch: Float32Array = new Float32Array(0);

  constructor(tf: TensorFlow) {
    this.#tf = tf;
  }

  /** An array with arbitrary contents, valid until the step ends. */
  borrow(length: number): Float32Array {
    let pool = this.#pools.get(length);
    if (!pool) {
      pool = { arrays: [], lent: 0 };
      this.#pools.set(length, pool);
    }
    pool.arrays[pool.lent] ??= this.arena.uninitialized(Float32Array, length);
    return pool.arrays[pool.lent++];
  }

  borrowCopy(values: Float32Array): Float32Array {
    const copy = this.borrow(values.length);
    copyInto(copy, values);
    return copy;
  }

  /** Space for one kernel call, which the next may overwrite. */
  scratch(length: number): Float32Array {
    if (this.#scratch.length < length)
      this.#scratch = this.arena.uninitialized(Float32Array, length);
    return this.#scratch;
  }

  endStep(): void {
    for (const pool of this.#pools.values()) pool.lent = 0;
  }

  wrap(values: Float32Array, columns: number): Tensor {
    const shape = [values.length / columns, columns];
    const dataId: Storage = { values };
    return this.#tf
      .engine()
      .makeTensorFromTensorInfo({ dataId, shape, dtype: "float32" }) as Tensor;
  }

  /** The face that the TensorFlow.js engine sees. */
  asBackend(): KernelBackend {
    return Object.assign(new this.#tf.KernelBackend(), {
      workspace: this,
      write: (values: Float32Array): Storage => ({ values: this.borrowCopy(values) }),
      readSync: ({ values }: Storage): Float32Array => values,
      disposeData: (): boolean => true,
      numDataIds: (): number => 0,
    });
  }
}
