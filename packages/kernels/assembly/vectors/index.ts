import { at, get, put } from "../shared/elements";

/** One chunk of `target = f32(source - centre)`. Centring first keeps small differences exact. */
export function centreToFloat32(
  task: i32,
  _thread: i32,
  source: usize,
  target: usize,
  centre: f64,
  length: i32,
  chunkLength: i32,
): void {
  const end = min(length, (task + 1) * chunkLength);
  const centres = f64x2.splat(centre);
  let i = task * chunkLength;
  for (; i + 2 <= end; i += 2) {
    const pair = f32x4.demote_f64x2_zero(f64x2.sub(v128.load(at<f64>(source, i)), centres));
    v128.store64_lane(at<f32>(target, i), pair, 0);
  }
  if (i < end) put<f32>(target, i, <f32>(get<f64>(source, i) - centre));
}
