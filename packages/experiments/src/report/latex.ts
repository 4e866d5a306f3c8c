import type { TableText } from "./table-text.ts";

const COMMANDS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // At the start of a row, these two would be read as options of the line break before them.
  "[": "{[}",
  "*": "{*}",
  "±": "$\\pm$",
  "−": "$-$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  α: "$\\alpha$",
  ε: "$\\epsilon$",
  ρ: "$\\rho$",
  φ: "$\\phi$",
  Δ: "$\\Delta$",
};

function escapeLatex(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/./gu, (sign) => COMMANDS[sign] ?? ("&%$#_{}".includes(sign) ? `\\${sign}` : sign));
}

/** A float that needs no LaTeX package. */
export function latexTable({ title, note, columns, numeric, rows }: TableText): string {
  const line = (cells: readonly string[]): string => `${cells.map(escapeLatex).join(" & ")} \\\\`;
  return [
    "\\begin{table}",
    "\\centering",
    `\\caption{${escapeLatex(note ? `${title}. ${note}` : title)}}`,
    `\\begin{tabular}{${numeric.map((right) => (right ? "r" : "l")).join("")}}`,
    "\\hline",
    line(columns),
    "\\hline",
    ...rows.map(line),
    "\\hline",
    "\\end{tabular}",
    "\\end{table}",
    "",
  ].join("\n");
}
