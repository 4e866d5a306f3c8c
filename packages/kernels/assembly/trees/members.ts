// A boosted node's rows are one bit each. These kernels list, divide and settle several nodes' rows.
import { at, get, put } from "../shared/elements";
import { BoostingRows } from "./gradients";

/** `boosting-rows.ts` writes these fields. */
@unmanaged class Partition {
  members: usize;
  left: usize;
  bins: usize;
  lastLeftBin: i32;
  gapsGoLeft: i32;
}

/** `boosting-rows.ts` writes these fields. */
@unmanaged class Leaf {
  members: usize;
  node: i32;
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

/**
 * For one stretch of rows, puts each leaf's members in it, and totals their hessians and gradients
 * in double precision, as `sums[task][leaf]`. Each thread's scratch holds a stretch's rows, and 4.
 */
export function treesSettleLeaves(
  task: i32,
  thread: i32,
  rowsAt: usize,
  leaves: usize,
  leafCount: i32,
  scratch: usize,
  sums: usize,
): void {
  const rows = changetype<BoostingRows>(rowsAt);
  const pairs = rows.pairs;
  const leafOfRow = rows.leaves;
  const list = at<i32>(scratch, thread * (rows.rowsPerTask + 4));
  const endWord = rows.endOf(task) >> 6;
  for (let index = 0; index < leafCount; index++) {
    const members = item<Leaf>(leaves, index).members;
    const node = item<Leaf>(leaves, index).node;
    let listEnd = list;
    for (let word = (task * rows.rowsPerTask) >> 6; word < endWord; word++) {
      listEnd = listRows(listEnd, word << 6, get<u64>(members, word));
    }
    let total = f64x2.splat(0);
    for (let next = list; next < listEnd; next += 4) {
      const row = load<i32>(next);
      put<i32>(leafOfRow, row, node);
      total = f64x2.add(total, f64x2.promote_low_f32x4(v128.load64_zero(at<u64>(pairs, row))));
    }
    v128.store(at<v128>(sums, task * leafCount + index), total);
  }
}

@inline function atOrBelow(bins: usize, shift: v128, limit: v128): u64 {
  return <u64>(<u32>i8x16.bitmask(i8x16.le_u(i8x16.add(v128.load(bins), shift), limit)));
}

/**
 * For one of a partition's `stretches`, moves the members that go left, and counts them in
 * `counts[task]`. Adding 1 wraps the gaps' bin round to the front.
 */
export function treesPartition(
  task: i32,
  _thread: i32,
  partitions: usize,
  wordCount: i32,
  stretches: i32,
  counts: usize,
): void {
  const partition = item<Partition>(partitions, task / stretches);
  const members = partition.members;
  const left = partition.left;
  const bins = partition.bins;
  const shift = i8x16.splat(<i8>partition.gapsGoLeft);
  const limit = i8x16.splat(<i8>(partition.lastLeftBin + partition.gapsGoLeft));
  const words = (wordCount + stretches - 1) / stretches;
  const end = min(wordCount, ((task % stretches) + 1) * words);
  let count: u64 = 0;
  for (let word = (task % stretches) * words; word < end; word++) {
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
  put<i32>(counts, task, <i32>count);
}
