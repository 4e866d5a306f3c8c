import { at, get, put } from "../shared/elements";
import { keyOf } from "./keys";

const MOST_BITS = 11;
const LONGEST_INSERTION = 32;
/** A level of recursion settles at least 5 of a key's 64 bits. */
const MOST_LEVELS = 14;

/** The 32-bit counters that one task of `rankingSort` needs. */
export function rankingSortScratchLength(): i32 {
  return MOST_LEVELS << MOST_BITS;
}

function insertionSort(keys: usize, weights: usize, start: i32, end: i32): void {
  for (let i = start + 1; i < end; i++) {
    const key = get<u64>(keys, i);
    if (get<u64>(keys, i - 1) <= key) continue;
    let slot = i;
    do {
      put<u64>(keys, slot, get<u64>(keys, slot - 1));
      slot--;
    } while (slot > start && get<u64>(keys, slot - 1) > key);
    put<u64>(keys, slot, key);
    if (!weights) continue;
    const weight = get<f64>(weights, i);
    for (let j = i; j > slot; j--) put<f64>(weights, j, get<f64>(weights, j - 1));
    put<f64>(weights, slot, weight);
  }
}

/**
 * Most-significant-digit radix sort. Each level spreads its buckets over the range that its keys
 * really cover, so crowded scores cost few extra passes and a run of ties costs one read.
 */
function radixSort(
  keys: usize,
  weights: usize,
  spareKeys: usize,
  spareWeights: usize,
  ends: usize,
  start: i32,
  end: i32,
): void {
  const length = end - start;
  let lowest = u64.MAX_VALUE;
  let highest: u64 = 0;
  for (let i = start; i < end; i++) {
    lowest = min(lowest, get<u64>(keys, i));
    highest = max(highest, get<u64>(keys, i));
  }
  if (lowest >= highest) return;
  const shift = <u64>max(0, 64 - <i32>clz(highest - lowest) - min(MOST_BITS, 32 - clz(length)));
  const bucketCount = <i32>((highest - lowest) >> shift) + 1;

  for (let bucket = 0; bucket < bucketCount; bucket++) put<i32>(ends, bucket, 0);
  for (let i = start; i < end; i++) {
    const key = get<u64>(keys, i);
    const counter = at<i32>(ends, <i32>((key - lowest) >> shift));
    store<i32>(counter, load<i32>(counter) + 1);
    put<u64>(spareKeys, i, key);
    if (weights) put<f64>(spareWeights, i, get<f64>(weights, i));
  }
  for (let bucket = 0, next = start; bucket < bucketCount; bucket++) {
    const count = get<i32>(ends, bucket);
    put<i32>(ends, bucket, next);
    next += count;
  }
  for (let i = start; i < end; i++) {
    const key = get<u64>(spareKeys, i);
    const counter = at<i32>(ends, <i32>((key - lowest) >> shift));
    const slot = load<i32>(counter);
    store<i32>(counter, slot + 1);
    put<u64>(keys, slot, key);
    if (weights) put<f64>(weights, slot, get<f64>(spareWeights, i));
  }
  if (shift == 0) return;

  // Neighbouring small buckets share one insertion sort: no key moves beyond its own bucket.
  let unsorted = start;
  for (let bucket = 0, from = start; bucket < bucketCount; bucket++) {
    const to = get<i32>(ends, bucket);
    if (to - from > LONGEST_INSERTION) {
      insertionSort(keys, weights, unsorted, from);
      radixSort(keys, weights, spareKeys, spareWeights, at<i32>(ends, 1 << MOST_BITS), from, to);
      unsorted = to;
    }
    from = to;
  }
  insertionSort(keys, weights, unsorted, end);
}

/**
 * Turns one class's scores into keys and sorts them, with their weights unless that pointer is 0.
 * Task 0 takes the frauds, which come first, and task 1 the rest.
 */
export function rankingSort(
  task: i32,
  _thread: i32,
  scores: usize,
  weights: usize,
  spareKeys: usize,
  spareWeights: usize,
  scratch: usize,
  fraudCount: i32,
  rowCount: i32,
): void {
  const start = task == 0 ? 0 : fraudCount;
  const end = task == 0 ? fraudCount : rowCount;
  for (let i = start; i < end; i++) put<u64>(scores, i, keyOf(get<f64>(scores, i)));
  const ends = at<i32>(scratch, task * rankingSortScratchLength());
  radixSort(scores, weights, spareKeys, spareWeights, ends, start, end);
}
