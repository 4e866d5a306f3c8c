// Typed reads and writes by element index. Kernels take pointers and never allocate: every
// thread has its own instance on the one shared memory, so their allocators would collide.

/** Element `index` of the array of T at `array`. */
@inline export function get<T>(array: usize, index: i32): T {
  return load<T>(array + (<usize>index << alignof<T>()));
}

@inline export function put<T>(array: usize, index: i32, value: T): void {
  store<T>(array + (<usize>index << alignof<T>()), value);
}

/** The address of element `index`, for vector loads and for stepping through rows. */
@inline export function at<T>(array: usize, index: i32): usize {
  return array + (<usize>index << alignof<T>());
}
