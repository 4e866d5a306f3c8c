import { InputError } from "@fraudkit/core";
import { growMemory, kernels, MOST_PAGES, memoryBuffer, PAGE_BYTES } from "./engine.ts";

export interface Block {
  readonly start: number;
  readonly end: number;
}

/** Blocks start on their own cache line, so threads that write neighbouring blocks do not clash. */
const ALIGNMENT = 64;
/** The doubles that the stage holds. They fit the second-level cache many times over. */
export const STAGE_LENGTH = 8192;
/** The first page holds the module's constant tables, and the stage follows it. */
const HEAP_START = PAGE_BYTES + 8 * STAGE_LENGTH + ALIGNMENT;
/** The last page stays free, so that no pointer or end pointer wraps round to zero. */
const HEAP_END = (MOST_PAGES - 1) * PAGE_BYTES;

/** The blocks in use, by address. There are few, so first fit is quick. */
const blocks: Block[] = [];
/** Memory past this point has never been handed out, and so is still zero. */
let highWater = HEAP_START;

let reclaim: (() => boolean) | undefined;

/** `free` is asked to give up memory before a request is refused, and says whether it had any. */
export function whenFull(free: () => boolean): void {
  reclaim = free;
}

function growTo(end: number): void {
  const pages = memoryBuffer().byteLength / PAGE_BYTES;
  const needed = Math.ceil(end / PAGE_BYTES);
  // Each growth interrupts every thread, while untouched pages cost nothing.
  if (needed > pages) growMemory(Math.min(MOST_PAGES, Math.max(needed, 2 * pages)) - pages);
}

let staged: Float64Array | undefined;

/** Where the calling thread puts a stretch of a column for one kernel call. */
export function stage(): Float64Array {
  if (!staged) {
    growTo(HEAP_START);
    staged = new Float64Array(memoryBuffer(), PAGE_BYTES, STAGE_LENGTH);
  }
  return staged;
}

/**
 * Reserves `bytes`, followed by at least 16 spare ones so that a vector load may pass the end.
 *
 * @throws {InputError} If WebAssembly's 4 GiB cannot hold the request.
 */
export function allocate(bytes: number, zeroed: boolean): Block {
  const size = Math.ceil((bytes + 16) / ALIGNMENT) * ALIGNMENT;
  let start = HEAP_START;
  let index = 0;
  while (index < blocks.length && blocks[index].start - start < size) start = blocks[index++].end;
  const end = start + size;
  if (!(end <= HEAP_END)) {
    if (reclaim?.()) return allocate(bytes, zeroed);
    const gibibytes = ((allocatedBytes() + size) / 2 ** 30).toFixed(1);
    throw new InputError(
      `This step needs ${gibibytes} GiB of working memory or more, and WebAssembly has 4 GiB in ` +
        "all. Use fewer rows or columns.",
    );
  }
  if (end > highWater) growTo(end);
  if (zeroed && start < highWater) kernels().columnsClear(start, Math.min(end, highWater) - start);
  highWater = Math.max(highWater, end);
  const block = { start, end };
  blocks.splice(index, 0, block);
  return block;
}

export function release(block: Block): void {
  blocks.splice(blocks.indexOf(block), 1);
}

export function bytesIn(some: readonly Block[]): number {
  return some.reduce((sum, { start, end }) => sum + end - start, 0);
}

export function allocatedBytes(): number {
  return bytesIn(blocks);
}
