import type { Arena, KernelArgument } from "@fraudkit/kernels";

/** A kernel's struct of 32-bit numbers and pointers. List `fields` in the kernel's order. */
export function struct(
  arena: Arena,
  fields: Readonly<Record<string, KernelArgument>>,
): Uint32Array {
  return pointers(arena, Object.values(fields));
}

export function pointers(arena: Arena, items: readonly KernelArgument[]): Uint32Array {
  return arena.copy(
    Uint32Array.from(items, (item) => (typeof item === "number" ? item : item.byteOffset)),
  );
}

export function roundUp(count: number, multiple: number): number {
  return Math.ceil(count / multiple) * multiple;
}

/** The kernels' `Split`, as indices into doubles. */
export const SPLIT = {
  worth: 0,
  column: 1,
  bin: 2,
  gapsGoLeft: 3,
  leftWeight: 4,
  weight: 5,
  sum: 6,
  length: 8,
} as const;

/** The kernels' `Prefix`. */
export const PREFIX_BYTES = 32;
