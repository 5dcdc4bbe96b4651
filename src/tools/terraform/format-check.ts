import { SetupError } from "../../core/errors.ts";
import { code, listOf } from "../../core/wording.ts";
import { joinPath } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { MissingTool, runTool } from "../programs/run-program.ts";

const PROGRAMS = ["terraform", "tofu"];

/** What `fmt -check` says of the files directly in a directory. It only parses them, and starts no provider. */
export async function formatOf(tree: Tree, directory: string): Promise<string> {
  const names = tree.filesIn(directory).filter((name) => /\.(tf|tofu|tfvars)$/.test(name));
  const contents = names.map(
    (name) => [name, unlessUnreadable(() => tree.bytes(joinPath(directory, name))) ?? ""] as const,
  );
  for (const program of PROGRAMS) {
    try {
      // Without `-check`, the same list comes with exit status 0, which tells it from a failure.
      const outcome = await runTool({ program, args: ["fmt", "-write=false", "-list=true"], files: new Map(contents) });
      const command = code(`${program} fmt -check`);
      if (outcome.complaint !== undefined) return `${command} could not read the files`;
      const untidy = names.filter((name) => outcome.output.split("\n").includes(name));
      return untidy.length === 0 ? `${command} passes` : `${command} fails on ${listOf(untidy.map(code))}`;
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
    }
  }
  throw new SetupError(
    "The `format` setting needs `terraform` or `tofu` on PATH. Install one, for example with `hashicorp/setup-terraform`, or turn the setting off.",
  );
}
