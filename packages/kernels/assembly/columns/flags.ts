// Passes over labels and decisions, one byte for each row.

/** All the bits that are set in any of the bytes. */
export function columnsUnionOfBytes(bytes: usize, length: i32): i32 {
  let words: u64 = 0;
  let row = 0;
  for (; row + 8 <= length; row += 8) words |= load<u64>(bytes + row);
  for (; row < length; row++) words |= <u64>load<u8>(bytes + row);
  words |= words >> 32;
  words |= words >> 16;
  return <i32>(words | (words >> 8)) & 255;
}

/** The rows where `flags` equals the label and `others` does not. All three hold zeros and ones. */
export function columnsCountWins(labels: usize, flags: usize, others: usize, length: i32): i32 {
  let wins: u64 = 0;
  for (let row = 0; row < length; row += 8) {
    const other = load<u64>(others + row);
    const won = (other ^ load<u64>(flags + row)) & (other ^ load<u64>(labels + row));
    wins += popcnt(won << (8 * max(0, row + 8 - length)));
  }
  return <i32>wins;
}
