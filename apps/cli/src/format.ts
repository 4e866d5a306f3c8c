export function count(value: number): string {
  // `toLocaleString` takes longer to start than a small file takes to score.
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function figure(value: number, digits = 3): string {
  return Number.isNaN(value) ? "–" : value.toFixed(digits);
}

export function percent(share: number): string {
  return Number.isNaN(share) ? "–" : `${Number((100 * share).toPrecision(3))}%`;
}

/** Rows of cells as indented, aligned columns. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return rows
    .map((row) =>
      `  ${row.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`.trimEnd(),
    )
    .join("\n");
}
