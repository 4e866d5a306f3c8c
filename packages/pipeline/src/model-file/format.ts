import { createHash } from "node:crypto";
import { InputError } from "@fraudkit/core";

// A model file, in little-endian order:
//   "FRAUDKIT" | format version (u32) | SHA-256 of the rest | JSON length (u32) | JSON | array bytes
// In the JSON, a typed array is {"$array": type, offset, length} and a number that JSON cannot
// write is {"$number": "NaN"}.

const FORMAT_VERSION = 1;

const MAGIC = Buffer.from("FRAUDKIT");
const CHECKSUM_AT = MAGIC.length + 4;
const BODY_AT = CHECKSUM_AT + 32;

const ARRAY_TYPES = new Map(
  [
    Float64Array,
    Float32Array,
    Int32Array,
    Uint32Array,
    Int16Array,
    Uint16Array,
    Int8Array,
    Uint8Array,
  ].map((type) => [type.name, type as new (buffer: ArrayBufferLike) => ArrayBufferView]),
);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function checksum(body: Uint8Array): Buffer {
  return createHash("sha256").update(body).digest();
}

/** Packs JSON and typed arrays into the bytes of a model file. */
export function encodeModelFile(content: unknown): Buffer {
  const arrays: Uint8Array[] = [];
  let offset = 0;
  const json = JSON.stringify(content, (_key, value: unknown) => {
    if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
    if (!ArrayBuffer.isView(value)) return value;
    const reference = { $array: value.constructor.name, offset, length: value.byteLength };
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    offset += value.byteLength;
    return reference;
  });
  const text = Buffer.from(json);
  const body = Buffer.concat([uint32(text.length), text, ...arrays]);
  return Buffer.concat([MAGIC, uint32(FORMAT_VERSION), checksum(body), body]);
}

/** @throws {InputError} If the bytes are not a model file, are damaged, or are of a newer format. */
export function decodeModelFile(bytes: Buffer, path: string): unknown {
  if (!bytes.subarray(0, MAGIC.length).equals(MAGIC)) {
    throw new InputError(
      `${path} is not a fraudkit model file. Make one with "fraudkit train" or saveModel.`,
    );
  }
  const version = bytes.length >= CHECKSUM_AT ? bytes.readUInt32LE(MAGIC.length) : 0;
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `${path} has model format ${version}, and this fraudkit reads up to format ${FORMAT_VERSION}. Upgrade fraudkit.`,
    );
  }
  const body = bytes.subarray(BODY_AT);
  if (version === 0 || !checksum(body).equals(bytes.subarray(CHECKSUM_AT, BODY_AT))) {
    throw new InputError(
      `${path} is damaged or incomplete: its checksum does not match. Copy it again, or retrain.`,
    );
  }
  const arraysAt = 4 + body.readUInt32LE(0);
  return JSON.parse(body.toString("utf8", 4, arraysAt), (_key, value) => {
    if (typeof value?.$number === "string") return Number(value.$number);
    const ArrayType = ARRAY_TYPES.get(value?.$array);
    if (!ArrayType) return value;
    const start = arraysAt + value.offset;
    // The copy aligns the array, and lets the file's bytes go.
    return new ArrayType(new Uint8Array(body.subarray(start, start + value.length)).buffer);
  });
}
