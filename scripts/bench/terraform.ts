import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensureTools } from "../real-tools/tools.ts";
import { EXAMPLE } from "./repositories.ts";

/**
 * For each side of each of the six templates, a function that runs `init`, `plan` and `show -json`, with the providers
 * on disk, and returns the seconds that they took.
 */
export async function terraformRuns(folder: string): Promise<(() => number)[]> {
  const { pluginDir } = await ensureTools(["python3", "terraform"]);
  for (const side of ["base", "right"])
    cpSync(join(EXAMPLE, side, "templates"), join(folder, side), { recursive: true });
  execFileSync("python3", [fileURLToPath(new URL("stand_in.py", import.meta.url)), folder]);
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    CHECKPOINT_DISABLE: "1",
    TF_CLI_CONFIG_FILE: devNull,
    TF_VAR_namespace: "coder",
  };
  const templates = readdirSync(folder).flatMap((side) =>
    readdirSync(join(folder, side)).map((name) => join(folder, side, name)),
  );
  return templates.map((cwd) => () => {
    const start = performance.now();
    const terraform = (...args: string[]): string => execFileSync("terraform", args, { cwd, env, encoding: "utf8" });
    terraform("init", "-input=false", `-plugin-dir=${pluginDir}`);
    terraform("plan", "-input=false", "-out=plan");
    if (!terraform("show", "-json", "plan").includes("kubernetes_"))
      throw new Error(`Terraform planned no object in ${cwd}.`);
    return (performance.now() - start) / 1000;
  });
}
