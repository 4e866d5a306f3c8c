import { copyInto } from "./copy.ts";
import { memoryBuffer } from "./engine.ts";
import { allocate, type Block, bytesIn, release } from "./heap.ts";

type NumberArray =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array;

interface ArrayType<Values> {
  readonly BYTES_PER_ELEMENT: number;
  readonly prototype: Values;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): unknown;
}

/**
 * Arrays in the kernels' memory that are freed together. They stay valid when the memory grows.
 * Whatever must outlive the arena is copied out with `slice()`.
 */
export class Arena {
  readonly #blocks: Block[] = [];

  get byteLength(): number {
    return bytesIn(this.#blocks);
  }

  /** @example arena.zeros(Float32Array, rowCount) */
  zeros<Values extends ArrayBufferView>(type: ArrayType<Values>, length: number): Values {
    return this.#reserve(type, length, true);
  }

  /** An array with arbitrary contents, for a kernel that writes all of it. */
  uninitialized<Values extends ArrayBufferView>(type: ArrayType<Values>, length: number): Values {
    return this.#reserve(type, length, false);
  }

  /** A copy of `values`, of the same type. */
  copy<Values extends NumberArray>(values: Values): Values {
    // A Buffer's own constructor is deprecated.
    const type = values instanceof Uint8Array ? Uint8Array : values.constructor;
    const copy = this.uninitialized(type as unknown as ArrayType<Values>, values.length);
    copyInto(copy, values);
    return copy;
  }

  free(): void {
    for (const block of this.#blocks.splice(0)) release(block);
  }

  #reserve<Values>(type: ArrayType<Values>, length: number, zeroed: boolean): Values {
    if (!Number.isInteger(length) || length < 0) throw new RangeError(`Invalid length: ${length}`);
    const block = allocate(length * type.BYTES_PER_ELEMENT, zeroed);
    this.#blocks.push(block);
    return new type(memoryBuffer(), block.start, length) as Values;
  }
}

/** Runs `work` with an arena, and frees it when the work returns, throws or, if async, settles. */
export function withArena<Result>(work: (arena: Arena) => Result): Result {
  const arena = new Arena();
  let pending = false;
  try {
    const result = work(arena);
    if (!(result instanceof Promise)) return result;
    pending = true;
    return result.finally(() => arena.free()) as Result;
  } finally {
    if (!pending) arena.free();
  }
}
