/** The reference OCI registry, for tests. conda-forge has no build of it, so it comes from Debian or Ubuntu. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TOOLS_FOLDER } from "./tools.ts";

const NAME = "docker-registry";

/** The program on PATH. Without one, the package is unpacked among the other tools, which needs no root. */
export function ensureRegistry(): string {
  if (spawnSync(NAME, ["--version"]).status === 0) return NAME;
  const folder = join(TOOLS_FOLDER, NAME);
  const program = join(folder, "usr", "bin", NAME);
  if (existsSync(program)) return program;
  const work = join(folder, "apt");
  mkdirSync(join(work, "partial"), { recursive: true });
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { cwd: work, stdio: ["ignore", 2, 2] });
  const apt = ["-qq", "-o", `Dir::State::Lists=${work}`, "-o", `Dir::Cache=${work}`];
  try {
    run("apt-get", ...apt, "update");
    run("apt-get", ...apt, "download", NAME);
    run("dpkg-deb", "--extract", readdirSync(work).find((name) => name.endsWith(".deb")) ?? "", folder);
  } catch (cause) {
    throw new Error(`apt could not get ${NAME}. Put the registry of CNCF Distribution on PATH under that name.`, {
      cause,
    });
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  return program;
}
