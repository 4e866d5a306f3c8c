import { type RandomStream, randomStream } from "@fraudkit/core";
import { callKernel, withArena } from "@fraudkit/kernels";
import { z } from "zod";
import { loadTfjsNode } from "./native/load.ts";
import { standardRuntime } from "./native/runtime.ts";
import type { Operations, Parameter, Runtime, Tensor } from "./operations.ts";
import { wasmRuntime } from "./wasm/runtime.ts";

/** The `backend` option of every method that trains a network. */
export const backendOption = z
  .enum(["wasm", "tensorflow"])
  .default("wasm")
  .describe('Where to train: "wasm", or "tensorflow" with @tensorflow/tfjs-node installed');

export type Backend = z.output<typeof backendOption>;

/** The engine's own fields. */
interface CurrentBackend {
  backendName: string;
  backendInstance: unknown;
}

/** Owns the parameters and random numbers of some networks. Get one from {@link withSession}. */
export class Session {
  readonly runtime: Runtime;
  readonly ops: Operations;
  readonly #seed: number;
  readonly #isBlank: boolean;
  readonly #parameters: Parameter[] = [];
  #random?: RandomStream;
  #inStep = false;

  constructor(runtime: Runtime, seed: number, isBlank: boolean) {
    this.#isBlank = isBlank;
    this.runtime = runtime;
    this.ops = runtime.ops;
    this.#seed = seed;
  }

  /** Made on first use, because scoring draws nothing. */
  get random(): RandomStream {
    this.#random ??= randomStream(this.#seed, "network");
    return this.#random;
  }

  /** A seed for an operation that draws random numbers. */
  nextSeed(): number {
    return this.random.integer(2 ** 31);
  }

  /** A copy of `values` as rows of `columns`. It lasts until the current step ends. */
  tensor(values: Float32Array, columns: number): Tensor {
    if (!this.#inStep) throw new Error("Tensors can only be made inside evaluate or minimize.");
    if (values.length % columns !== 0) {
      throw new RangeError(`Cannot make rows of ${columns} from ${values.length} values.`);
    }
    return this.runtime.tensor(values, columns);
  }

  /** Standard normal draws. */
  noise(rows: number, columns: number): Tensor {
    return withArena((arena) => {
      const values = arena.uninitialized(Float32Array, rows * columns);
      callKernel("neuralNormalNoise", values, values.length, this.nextSeed());
      return this.tensor(values, columns);
    });
  }

  parameter(values: Float32Array, columns: number): Parameter {
    return this.#keep(values.length / columns, columns, values);
  }

  /** A parameter that starts from `draw`'s values, unless the session is blank. */
  drawn(rows: number, columns: number, draw: (length: number) => Float32Array): Parameter {
    return this.#keep(rows, columns, this.#isBlank ? undefined : draw(rows * columns));
  }

  #keep(rows: number, columns: number, values?: Float32Array): Parameter {
    const parameter = this.step(() => this.runtime.parameter(rows, columns, values));
    this.#parameters.push(parameter);
    return parameter;
  }

  /** The values of a tensor, row after row. */
  evaluate(compute: () => Tensor): Float32Array {
    return this.step(() => compute().dataSync<"float32">().slice());
  }

  /**
   * Runs `work` on this session's back end and frees the tensors that it makes. TensorFlow.js has
   * one current back end for the whole process, so it is changed only while nothing else can run.
   * `tf.setBackend` cannot do that: it is asynchronous, and cannot go back to having none.
   */
  step<Result>(work: () => Result): Result {
    if (this.#inStep) return work();
    const { tf, backendName, backend } = this.runtime;
    const engine = tf.engine();
    const current = engine as unknown as CurrentBackend;
    const { backendName: previousName, backendInstance: previous } = current;
    current.backendName = backendName;
    current.backendInstance = backend;
    engine.startScope();
    this.#inStep = true;
    try {
      return work();
    } finally {
      this.#inStep = false;
      engine.endScope();
      current.backendName = previousName;
      current.backendInstance = previous;
      this.runtime.endStep?.();
    }
  }

  close(): void {
    for (const { value } of this.#parameters.splice(0)) value.dispose();
    this.runtime.close?.();
  }
}

interface SessionOptions {
  readonly backend?: Backend;
  readonly seed?: number;
  /** Leaves weights arbitrary, for networks whose saved ones are about to be loaded. */
  readonly blank?: boolean;
}

/**
 * Loads TensorFlow.js if need be, runs `work`, and frees all that it made. Sessions may overlap.
 *
 * @throws {InputError} If the back end is "tensorflow" and tfjs-node cannot be loaded.
 */
export async function withSession<Result>(
  { backend = "wasm", seed = 0, blank = false }: SessionOptions,
  work: (session: Session) => Result | Promise<Result>,
): Promise<Result> {
  const runtime = backend === "wasm" ? wasmRuntime() : standardRuntime(loadTfjsNode(), backend);
  const session = new Session(runtime, seed, blank);
  try {
    return await work(session);
  } finally {
    session.close();
  }
}
