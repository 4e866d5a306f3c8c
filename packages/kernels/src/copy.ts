type Numbers = ArrayBufferView &
  ArrayLike<number> & { set(values: ArrayLike<number>, offset: number): void };

/** Below this, making the views costs more than they save. */
const LEAST_BULK_BYTES = 1024;

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

/**
 * `target.set(source, offset)`, into or out of the kernels' memory. V8 copies shared memory one word at
 * a time, while filling a buffer from another is a plain memcpy, and up to four times quicker.
 */
export function copyInto<Values extends Numbers>(target: Values, source: Values, offset = 0): void {
  const { byteLength } = source;
  if (byteLength < LEAST_BULK_BYTES || source.constructor !== target.constructor)
    return target.set(source, offset);
  const start = offset * (byteLength / source.length);
  bytesOf(target).fill(bytesOf(source), start, start + byteLength);
}
