export type ColumnKind = "number" | "integer" | "category";

/** What a column holds, without its values. */
export interface ColumnSchema {
  readonly name: string;
  readonly kind: ColumnKind;
  /** For a category column, the text of each code. */
  readonly categories?: readonly string[];
  /** For a number column with a fixed precision, such as money: synthetic rows keep to it. */
  readonly decimals?: number;
}

/** A gap is NaN, and a category is its index in `categories`. Values are shared: never edit them. */
export interface Column extends ColumnSchema {
  readonly values: Float64Array;
}

/** Rows without labels: all that scoring needs. */
export interface Features {
  readonly rowCount: number;
  readonly columns: readonly Column[];
}

export interface Source {
  /** A fingerprint of the content, so that the same file read twice is the same source. */
  readonly id: string;
  readonly name: string;
}

/** Where each row came from. A synthetic row points at the row it was made from, or at -1. */
export interface Origins {
  readonly sources: readonly Source[];
  /** Index into `sources`. */
  readonly source: Int32Array;
  /** Index of the row within its source. */
  readonly row: Int32Array;
  /** 1 for a row that a sampler added, copies included. */
  readonly synthetic: Uint8Array;
}

/** A set of real rows: for each source id, one bit per row. */
export type RowSet = Readonly<Record<string, Uint8Array>>;

/** Labelled rows. */
export interface Dataset extends Features {
  /** 1 for fraud, 0 for legitimate. */
  readonly labels: Uint8Array;
  /** Row weights. Without them, every row counts once. */
  readonly weights?: Float64Array;
  readonly origins: Origins;
  /** The rows that earlier steps (a scaler, an imputer, a sampler) learned from. */
  readonly shapedBy: RowSet;
}
