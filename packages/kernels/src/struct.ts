import type { Arena } from "./arena.ts";
import { type KernelArgument, toNumber } from "./engine.ts";

/** A kernel's struct of 32-bit numbers and pointers. List `fields` in the kernel's order. */
export function struct(
  arena: Arena,
  fields: Readonly<Record<string, KernelArgument>>,
): Uint32Array {
  return pointers(arena, Object.values(fields));
}

export function pointers(arena: Arena, items: readonly KernelArgument[]): Uint32Array {
  const words = arena.uninitialized(Uint32Array, items.length);
  for (let i = 0; i < items.length; i++) words[i] = toNumber(items[i]);
  return words;
}

export function roundUp(count: number, multiple: number): number {
  return Math.ceil(count / multiple) * multiple;
}
