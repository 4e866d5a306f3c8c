import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { beforeAll } from "vitest";
import { ROOT } from "../workspace.ts";
import { emptyProject } from "./project.ts";
import { testUsage } from "./usage.ts";

const project = emptyProject();

// npm clones the repository, so this sees committed changes only.
beforeAll(async () => {
  const { stdout: commit } = await execa("git", ["rev-parse", "HEAD"], { cwd: ROOT });
  await project.install(`git+${pathToFileURL(ROOT).href}#${commit}`);
});

testUsage(project, "fraudkit");
