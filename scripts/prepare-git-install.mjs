// npm installs a git URL as one package, the root. This builds the workspace and fills the root's
// dist/ with every published package, each exported as `fraudkit/NAME`.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { execaSync } from "execa";

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function pnpm(...args) {
  const command = ["exec", "--yes", "--", manifestIn(".").packageManager, ...args];
  execaSync("npm", command, { stdio: "inherit" });
}

function addPackage(folder) {
  const { name, files, exports } = manifestIn(folder);
  // Under a node_modules folder the packages find each other, and so need no bundling.
  for (const file of ["package.json", ...files]) {
    cpSync(join(folder, file), join("dist", "node_modules", name, file), { recursive: true });
  }
  for (const subpath of Object.keys(exports).filter((path) => path !== "./package.json")) {
    const entry = join("dist", basename(name), subpath);
    mkdirSync(dirname(entry), { recursive: true });
    for (const extension of [".js", ".d.ts"]) {
      writeFileSync(entry + extension, `export * from "${posix.join(name, subpath)}";\n`);
    }
  }
}

// pnpm runs `prepare` too, after each install in a checkout.
if (basename(process.env.npm_execpath) === "npm-cli.js") {
  pnpm("install", "--frozen-lockfile", "--config.confirm-modules-purge=false");
  pnpm("build");
  rmSync("dist", { recursive: true, force: true });
  for (const name of readdirSync("packages")) addPackage(join("packages", name));
  addPackage(join("apps", "cli"));
}
