/** An integer that falls as the score rises, so that ascending keys list the best scores first. */
@inline export function keyOf(score: f64): u64 {
  // Adding zero turns -0 into 0, which must tie with it.
  return flip(reinterpret<u64>(score + 0.0));
}

@inline export function scoreOf(key: u64): f64 {
  return reinterpret<f64>(flip(key));
}

/** Inverts all but the sign bit of a positive number, and leaves a negative one. Its own inverse. */
@inline function flip(bits: u64): u64 {
  return bits ^ (~<u64>(<i64>bits >> 63) >> 1);
}
