// A boosted node's rows are one bit each. These kernels list and divide several nodes' rows.
import { at, get, put } from "../shared/elements";

/** `boosting-rows.ts` writes these fields. */
@unmanaged class Partition {
  members: usize;
  left: usize;
  bins: usize;
  lastLeftBin: i32;
  gapsGoLeft: i32;
}

/** Item `index` of an array of structs. */
@inline export function item<T>(array: usize, index: i32): T {
  return changetype<T>(array + <usize>index * offsetof<T>());
}

/** Appends the rows of one word. Writing four at a time spares most mispredicted branches. */
@inline export function listRows(list: usize, firstRow: i32, bits: u64): usize {
  const end = at<i32>(list, <i32>popcnt(bits));
  do {
    store<i32>(list, firstRow + <i32>ctz(bits));
    bits &= bits - 1;
    store<i32>(list, firstRow + <i32>ctz(bits), 4);
    bits &= bits - 1;
    store<i32>(list, firstRow + <i32>ctz(bits), 8);
    bits &= bits - 1;
    store<i32>(list, firstRow + <i32>ctz(bits), 12);
    bits &= bits - 1;
    list += 16;
  } while (bits != 0);
  return end;
}

@inline function atOrBelow(bins: usize, shift: v128, limit: v128): u64 {
  return <u64>(<u32>i8x16.bitmask(i8x16.le_u(i8x16.add(v128.load(bins), shift), limit)));
}

/** Moves the members that go left, and counts them. Adding 1 wraps the gaps' bin round to the front. */
function divide(partition: Partition, firstWord: i32, endWord: i32): i32 {
  const members = partition.members;
  const left = partition.left;
  const bins = partition.bins;
  const shift = i8x16.splat(<i8>partition.gapsGoLeft);
  const limit = i8x16.splat(<i8>(partition.lastLeftBin + partition.gapsGoLeft));
  let count: u64 = 0;
  for (let word = firstWord; word < endWord; word++) {
    const present = get<u64>(members, word);
    const source = bins + (<usize>word << 6);
    const chosen =
      present &
      (atOrBelow(source, shift, limit) |
        (atOrBelow(source + 16, shift, limit) << 16) |
        (atOrBelow(source + 32, shift, limit) << 32) |
        (atOrBelow(source + 48, shift, limit) << 48));
    put<u64>(left, word, chosen);
    put<u64>(members, word, present ^ chosen);
    count += popcnt(chosen);
  }
  return <i32>count;
}

/** Takes one stretch of rows through every partition, and writes `counts[task][partition]`. */
export function treesPartition(
  task: i32,
  _thread: i32,
  partitions: usize,
  partitionCount: i32,
  wordCount: i32,
  stretchWords: i32,
  counts: usize,
): void {
  const end = min(wordCount, (task + 1) * stretchWords);
  for (let i = 0; i < partitionCount; i++) {
    put<i32>(counts, task * partitionCount + i, divide(item<Partition>(partitions, i), task * stretchWords, end));
  }
}
