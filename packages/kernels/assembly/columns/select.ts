import { get, put } from "../shared/elements";

/** Moves the values below `pivot`, or up to it, to the front without a branch, and returns where they end. */
@inline function partition(values: usize, start: i32, end: i32, pivot: f64, inclusive: bool): i32 {
  let boundary = start;
  for (let i = start; i < end; i++) {
    const value = get<f64>(values, i);
    put<f64>(values, i, get<f64>(values, boundary));
    put<f64>(values, boundary, value);
    boundary += <i32>(inclusive ? value <= pivot : value < pivot);
  }
  return boundary;
}

/** Moves the known values to the front, and returns their number. */
export function columnsDropGaps(values: usize, length: i32): i32 {
  return partition(values, 0, length, Infinity, true);
}

/** Quickselect: puts the value of `rank` in its sorted place, with none greater before it and none less after. */
export function columnsSelect(values: usize, start: i32, end: i32, rank: i32): void {
  for (let state = <u32>rank; ; ) {
    state = state * 1664525 + 1013904223;
    let pivot = get<f64>(values, start + <i32>((<u64>state * <u64>(end - start)) >> 32));
    // The neighbour of a rank that is already in place is simply the least of the rest.
    for (let i = start; rank == start && i < end; i++) if (get<f64>(values, i) < pivot) pivot = get<f64>(values, i);
    const below = rank == start ? start : partition(values, start, end, pivot, false);
    if (rank < below) end = below;
    else if (below > start) start = below;
    else {
      start = partition(values, start, end, pivot, true);
      if (rank < start) return;
    }
  }
}
