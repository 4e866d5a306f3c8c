import { type Kernels, MODULE_BASE64 } from "./generated/module.ts";

// @types/node leaves WebAssembly's types to the DOM library, which nothing else here needs.
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

interface Memory {
  readonly buffer: SharedArrayBuffer;
  grow(pages: number): number;
}

export const PAGE_BYTES = 65_536;
export const MOST_PAGES = 65_536;

interface Engine {
  readonly module: object;
  readonly memory: Memory;
  readonly kernels: Kernels;
}

let loaded: Engine | undefined;

/** The compiled module, its memory and this thread's instance, made on first use. */
export function engine(): Engine {
  if (!loaded) {
    const module = new WebAssembly.Module(Buffer.from(MODULE_BASE64, "base64"));
    const memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true });
    loaded = {
      module,
      memory,
      kernels: new WebAssembly.Instance(module, { env: { memory } }).exports,
    };
  }
  return loaded;
}

let buffer: SharedArrayBuffer | undefined;

/** All of the memory. Asking the memory itself each time would cost more than a small kernel. */
export function memoryBuffer(): SharedArrayBuffer {
  buffer ??= engine().memory.buffer;
  return buffer;
}

export function growMemory(pages: number): void {
  engine().memory.grow(pages);
  buffer = undefined;
}

/** A number, or an array from an `Arena`, which the kernel receives as a pointer. */
export type KernelArgument = number | ArrayBufferView;

export type KernelArguments<Parameters extends readonly unknown[]> = {
  [Index in keyof Parameters]: KernelArgument;
};

export function toNumber(argument: KernelArgument): number {
  if (typeof argument === "number") return argument;
  if (!(argument.buffer instanceof SharedArrayBuffer)) {
    throw new TypeError("A kernel can only be given arrays that come from an Arena.");
  }
  return argument.byteOffset;
}

/** The raw exports, for hot loops. A pointer is an arena array's `byteOffset`. */
export function kernels(): Kernels {
  return engine().kernels;
}

/** Runs one kernel on this thread. */
export function callKernel<Name extends keyof Kernels>(
  name: Name,
  ...args: KernelArguments<Parameters<Kernels[Name]>>
): ReturnType<Kernels[Name]> {
  const kernel = kernels()[name] as (...numbers: number[]) => ReturnType<Kernels[Name]>;
  return kernel(...(args as KernelArgument[]).map(toNumber));
}
