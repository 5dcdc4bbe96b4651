/** Coder does not record where a template's source is kept, so a directory is matched to a template by name. */
import { settingsFor } from "../../../config/settings.ts";
import { code, listOf } from "../../../core/wording.ts";
import type { CoderServer, DeployedTemplate } from "../../../model/coder-server.ts";
import type { Deployment } from "../../../model/deployment.ts";
import { nameOf } from "../../../source/paths.ts";
import type { Context } from "../../deployer.ts";
import { pushedName } from "../deployments.ts";

export const NAME_IT = "Give its name as `coder-template` in the settings on the base branch.";

export interface Match {
  /** Unset if it is not deployed, or if it cannot be told which one is meant. */
  readonly template?: DeployedTemplate;
  /** What was looked for. */
  readonly name?: string;
  readonly organization?: string;
  /** Why it cannot be told, as a sentence. */
  readonly doubt?: string;
}

export async function deployedTemplateOf(
  deployment: Deployment,
  server: CoderServer,
  context: Context,
): Promise<Match> {
  const [name, organization] = (await fullNameOf(deployment, context))?.split("/").reverse() ?? [];
  if (name === undefined) return { doubt: "The name of this template on Coder is not known." };
  const found = (await server.templatesNamed(name)).filter(
    (each) => organization === undefined || each.organization.name.toLowerCase() === organization.toLowerCase(),
  );
  if (found.length < 2) return { template: found[0], name, organization };
  const holders = listOf(found.map((each) => code(each.organization.name)));
  return { doubt: `The organizations ${holders} each have a template ${code(name)}.` };
}

/** `devbox` or `platform/devbox`. */
async function fullNameOf(deployment: Deployment, context: Context): Promise<string | undefined> {
  const { path, basePath = path, name } = deployment;
  const given = settingsFor(context.settings, basePath).coderTemplate;
  // Each of a directory's deployments is pushed under a name of its own.
  if (name !== undefined) return (typeof given === "object" && given.get(name)) || pushedName(deployment, context);
  return typeof given === "string" ? given : path === "." ? undefined : nameOf(path);
}
