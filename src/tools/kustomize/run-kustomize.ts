import { SourceError } from "../../core/errors.ts";
import type { JsonObject } from "../../core/json.ts";
import { documentsOf, newBudget } from "../../yaml/parse.ts";
import { appliedObjectsIn } from "../manifests/manifest-documents.ts";
import { MissingTool, type Outcome, runTool } from "../programs/run-program.ts";
import { COPIES, type Gathering } from "./copy-inputs.ts";

const COMMANDS = new Map([
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
]);

export async function build(
  { files, remote }: Pick<Gathering, "files" | "remote">,
  directory: string,
): Promise<Outcome> {
  const run = {
    files: new Map([...files].map(([path, content]) => [`repository/${path}`, content])),
    fetches: remote.length > 0,
  };
  for (const [program, command] of COMMANDS) {
    try {
      const outcome = await runTool({ ...run, program, args: [command, `./repository/${directory}`] });
      return outcome.complaint === undefined ? outcome : { complaint: cause(outcome.complaint) };
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
    }
  }
  throw new MissingTool(
    "An overlay needs `kustomize` or `kubectl`, and neither could be started. " +
      "Install one (https://kubectl.docs.kubernetes.io/installation/) and put it on the PATH.",
  );
}

/** Kustomize tries each resource as a file and as a directory, and tells of both attempts at every level. */
function cause(complaint: string): string {
  return complaint
    .replace(new RegExp(`(?<![\\w/.-])(\\./)?repository/|\\${COPIES}/\\d+/`, "g"), "")
    .replace(/^[\s\S]*recursed accumulation of path '[^']*': /, "")
    .replace(/^accumulating resources: (accumulation err=')?/, "")
    .replace(/': must build at directory: .*file is not directory$/, "");
}

export function objectsBuilt(output: string): JsonObject[] {
  const budget = newBudget();
  try {
    return documentsOf({ path: "", text: output }).flatMap((document) => appliedObjectsIn(document, budget));
  } catch (error) {
    throw error instanceof SourceError ? new SourceError(`In what Kustomize builds: ${error.message}`) : error;
  }
}
