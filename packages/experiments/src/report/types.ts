import type { JudgedClaim } from "../claims/verdict.ts";
import type { Figure } from "../figures/charts.ts";
import type { Measurement } from "../results/runs.ts";
import type { Table } from "../results/tables.ts";

interface Prose {
  readonly kind: "heading" | "paragraph" | "code";
  readonly text: string;
  /** Also goes in the Markdown summary. */
  readonly main?: boolean;
}

/** A part of a report. All text is plain, and is escaped for each format. */
export type Block = Prose | Table | Figure;

export function heading(text: string): Prose {
  return { kind: "heading", text };
}

export function paragraph(text: string, { main }: Pick<Prose, "main"> = {}): Prose {
  return { kind: "paragraph", text, main };
}

/** A command, shown as it is typed. */
export function code(text: string): Prose {
  return { kind: "code", text };
}

export interface Failure {
  readonly label: string;
  readonly error: string;
}

/** One study. */
export interface Section {
  /** Names its files. */
  readonly name: string;
  readonly title: string;
  readonly citation?: string;
  readonly summary?: string;
  /** Which data and seeds the results come from. */
  readonly dataStatement: string;
  /** What to type to repeat it. */
  readonly command?: string;
  /** Follows every verdict, and the title of every table and figure: "simulated", for example. */
  readonly scope?: string;
  readonly claims?: readonly JudgedClaim[];
  readonly blocks: readonly Block[];
  readonly failures?: readonly Failure[];
  /** How methods had to adapt to the data. */
  readonly notices?: readonly string[];
}

export interface Report {
  readonly title: string;
  readonly sections: readonly Section[];
  readonly measurements: readonly Measurement[];
  /** Versions, settings and checksums, as JSON. */
  readonly manifest: object;
  /** Ends the page: how and where it was made. */
  readonly footer?: string;
}
