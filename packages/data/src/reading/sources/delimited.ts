import { Readable } from "node:stream";
import { InputError } from "@fraudkit/core";
import type { ParseConfig, ParseResult } from "papaparse";
import { papaparse } from "../../papaparse.ts";
import { checkLimit } from "../limits.ts";
import type { ReadSettings } from "../options.ts";
import { decodedChunks } from "./decode.ts";
import type { Records } from "./source.ts";

type Dialect = Pick<ParseConfig, "delimiter" | "quoteChar" | "escapeChar">;

/** Splits text into cells, reading no further ahead than the caller has asked for. */
export async function* splitCells(
  path: string,
  chunks: Iterable<string> | AsyncIterable<string>,
  dialect: Dialect,
  firstRow = 1,
): AsyncGenerator<Records> {
  const input = Readable.from(chunks, { highWaterMark: 2 });
  const output = new Readable({ objectMode: true, highWaterMark: 1, read: () => input.resume() });
  let characters = 0;
  input.on("data", (text: string) => {
    characters += text.length;
  });
  papaparse().parse<string[]>(input, {
    ...dialect,
    newline: "\n",
    chunk(result) {
      if (!output.push({ ...result, unfinished: characters - result.meta.cursor })) input.pause();
    },
    complete: () => output.push(null),
    error: (error) => output.destroy(error),
  });
  let row = firstRow;
  try {
    for await (const result of output) {
      const { data, errors, meta, unfinished }: ParseResult<string[]> & { unfinished: number } =
        result;
      // An error in the unfinished last row may only be the chunk's edge.
      const fault = errors.find((error) => error.type === "Quotes" && data[error.row ?? 0]);
      if (fault) {
        throw new InputError(
          `${path}, row ${row + (fault.row ?? 0)}: a quote is not closed, or text follows it. ` +
            "Close it, and double any quote inside a quoted cell.",
        );
      }
      for (const cells of data) {
        const last = cells.length - 1;
        if (cells[last].endsWith("\r")) cells[last] = cells[last].slice(0, -1);
      }
      yield { rows: data, firstRow: row, delimiter: meta.delimiter };
      row += data.length;
      checkLimit(`${path}, row ${row}`, "rowCharacters", unfinished);
    }
  } finally {
    input.destroy();
  }
}

/**
 * Titles would mislead the parser's guess. They are the lines above a header that has separators
 * but no comma, or else those with no separator at all.
 */
const TITLE_LINES = /^[^;\t|"]*\n(?=[^,;\t|\n]*[;\t|][^,\n]*\n)|^[^,;\t|]*\n(?=.*[,;\t|])/;

export function readDelimited(path: string, settings: ReadSettings): AsyncIterable<Records> {
  const delimitersToGuess = [
    "\t",
    ";",
    "|",
    ",",
    ...(/\.(data|txt)(\.gz)?$/i.test(path) ? [" "] : []),
  ];
  // The parser guesses from a call of its own, since skipping blank rows would shift row numbers.
  const guess = (head: string): string =>
    papaparse().parse(head.replace(TITLE_LINES, ""), {
      delimitersToGuess,
      newline: "\n",
      preview: 1,
      skipEmptyLines: "greedy",
    }).meta.delimiter;
  return splitCells(path, decodedChunks(path, settings.encoding), {
    delimiter: settings.delimiter ?? guess,
  });
}
