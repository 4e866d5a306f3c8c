// Compiles every assembly/*/index.ts into one module, and embeds it, with the types of its
// exports, in src/generated/module.ts.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const entries = readdirSync("assembly")
  .sort()
  .map((area) => `assembly/${area}/index.ts`)
  .filter((entry) => existsSync(entry));

const flags = [
  "--outFile kernels.wasm --bindings raw --optimizeLevel 3 --shrinkLevel 0 --noAssert",
  // Function names stay in the binary, so that profiles are readable.
  "--debug",
  "--runtime stub --use abort= --enable simd,threads",
  "--importMemory --noExportMemory --sharedMemory --initialMemory 1 --maximumMemory 65536",
].flatMap((line) => line.split(" "));

const outputs = new Map();
const { error } = await asc.main([...entries, ...flags], {
  stderr: process.stderr,
  writeFile: (name, contents) => void outputs.set(name, contents),
});
if (error) process.exit(1);

const signatures = [
  ...outputs.get("kernels.d.ts").matchAll(/^ *export function (\w+\(.*;)$/gm),
].map(([, signature]) => `  ${signature.replaceAll("boolean", "number")}`);

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/module.ts",
  `// Written by scripts/compile.mjs from assembly/.
export interface Kernels {
${signatures.join("\n")}
}

export const MODULE_BASE64: string = "${Buffer.from(outputs.get("kernels.wasm")).toString("base64")}";
`,
);
