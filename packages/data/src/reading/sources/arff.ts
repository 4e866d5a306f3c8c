import { stat } from "node:fs/promises";
import { InputError } from "@fraudkit/core";
import { cleanCell, quoted } from "../../values/text.ts";
import { checkLimit } from "../limits.ts";
import { cellAddress } from "../names.ts";
import type { ReadSettings } from "../options.ts";
import { CHUNK_BYTES, decodedChunks } from "./decode.ts";
import { splitCells } from "./delimited.ts";
import type { Records } from "./source.ts";

interface Attribute {
  readonly name: string;
  readonly isText: boolean;
}

const ATTRIBUTE = /^@attribute\s+('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^\s{]+)\s*(\{|[a-z]*)/i;
const OTHER_DECLARATION = /^@(relation|inputs?|outputs?)\b/i;
const TEXT_TYPES = ["{", "string"];
const VALUE_TYPES = ["numeric", "real", "integer", "date"];

/** The parser removes only single quotes that directly follow a comma. */
function unquoted(cell: string): string {
  const text = cell.trim();
  return text.length > 1 && text[0] === '"' && text.at(-1) === '"'
    ? text.slice(1, -1)
    : cleanCell(text);
}

function parseAttribute(where: string, line: string): Attribute {
  const [, name, type = ""] = ATTRIBUTE.exec(line) ?? [];
  const isText = TEXT_TYPES.includes(type.toLowerCase());
  if (isText || VALUE_TYPES.includes(type.toLowerCase())) return { name: unquoted(name), isText };
  throw new InputError(
    `${where}: expected @data, or @attribute with a name and a type (numeric, string, date or ` +
      `{…}), but found ${quoted(line)}. If this is not an ARFF or KEEL file, give --delimiter.`,
  );
}

function parseHeader(
  path: string,
  lines: readonly string[],
): { attributes: Attribute[]; length: number } {
  const attributes: Attribute[] = [];
  for (const [index, written] of lines.entries()) {
    const line = written.trim();
    if (/^@data\b/i.test(line) && attributes.length > 0) return { attributes, length: index + 1 };
    if (line === "" || OTHER_DECLARATION.test(line)) continue;
    checkLimit(`${path}, row ${index + 1}`, "rowCharacters", line.length);
    checkLimit(path, "columns", attributes.push(parseAttribute(`${path}, row ${index + 1}`, line)));
  }
  throw new InputError(`${path} has no @data line, so it is not a whole ARFF or KEEL file.`);
}

function* slices(text: string): Generator<string> {
  for (let at = 0; at < text.length; at += CHUNK_BYTES) yield text.slice(at, at + CHUNK_BYTES);
}

/** Weka's ARFF, and KEEL's variant of it. */
export async function* readArff(path: string, { encoding }: ReadSettings): AsyncGenerator<Records> {
  checkLimit(path, "wholeFileBytes", (await stat(path)).size);
  let text = "";
  let lineCount = 0;
  for await (const chunk of decodedChunks(path, encoding)) {
    text += chunk;
    lineCount += chunk.split("\n").length - 1;
    checkLimit(path, "wholeFileBytes", text.length);
    checkLimit(path, "rows", lineCount);
  }
  const lines = text.split("\n").map((line) => (line.trimStart()[0] === "%" ? "" : line));
  const { attributes, length } = parseHeader(path, lines);
  const names = attributes.map(({ name }) => name);
  const declared = { names, textColumns: names.filter((_, at) => attributes[at].isText) };
  const sparse = lines.findIndex((line, index) => index >= length && line.trimStart()[0] === "{");
  if (sparse >= 0) {
    throw new InputError(
      `${cellAddress(path, sparse + 1, names[0])}: sparse rows are not read. Save the file in dense form.`,
    );
  }
  const dialect = { delimiter: ",", quoteChar: "'", escapeChar: "\\" };
  const data = slices(`${lines.slice(length).join("\n")}\n`);
  for await (const { rows, firstRow } of splitCells(path, data, dialect, length + 1)) {
    yield { ...declared, firstRow, rows: rows.map((row) => row.map(unquoted)) };
  }
}
