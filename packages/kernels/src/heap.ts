import { InputError } from "@fraudkit/core";
import { engine, MOST_PAGES, PAGE_BYTES } from "./engine.ts";

export interface Block {
  readonly start: number;
  readonly end: number;
}

/** Blocks start on their own cache line, so threads that write neighbouring blocks do not clash. */
const ALIGNMENT = 64;
/** The first page holds the module's constant tables. */
const HEAP_START = PAGE_BYTES;
/** The last page stays free, so that no pointer or end pointer wraps round to zero. */
const HEAP_END = (MOST_PAGES - 1) * PAGE_BYTES;

/** The blocks in use, by address. There are few, so first fit is quick. */
const blocks: Block[] = [];
/** Memory past this point has never been handed out, and so is still zero. */
let highWater = HEAP_START;

function growTo(end: number): void {
  const { memory } = engine();
  const pages = memory.buffer.byteLength / PAGE_BYTES;
  const needed = Math.ceil(end / PAGE_BYTES);
  // Each growth interrupts every thread, while untouched pages cost nothing.
  if (needed > pages) memory.grow(Math.min(MOST_PAGES, Math.max(needed, 2 * pages)) - pages);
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
    const gibibytes = ((memoryInUse() + size) / 2 ** 30).toFixed(1);
    throw new InputError(
      `This step needs ${gibibytes} GiB of working memory or more, and WebAssembly has 4 GiB in ` +
        "all. Use fewer rows or columns.",
    );
  }
  if (end > highWater) growTo(end);
  if (zeroed && start < highWater) {
    // Shared memory is filled an element at a time, so the widest element is the quickest.
    new Float64Array(engine().memory.buffer, start, (Math.min(end, highWater) - start) / 8).fill(0);
  }
  highWater = Math.max(highWater, end);
  const block = { start, end };
  blocks.splice(index, 0, block);
  return block;
}

export function release(block: Block): void {
  blocks.splice(blocks.indexOf(block), 1);
}

/** Bytes of WebAssembly memory that arenas hold now. It is zero whenever no work is running. */
export function memoryInUse(): number {
  return blocks.reduce((sum, { start, end }) => sum + end - start, 0);
}
