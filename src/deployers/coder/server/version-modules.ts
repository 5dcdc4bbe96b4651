import { settingsFor } from "../../../config/settings.ts";
import type { Version } from "../../../model/baseline.ts";
import { modulesIn } from "../../../tools/terraform/config.ts";
import { loadTemplate } from "../../../tools/terraform/load-template.ts";
import { Installer } from "../../../tools/terraform/remote/install.ts";
import { mayHoldObjects } from "../../../tools/terraform/unchecked.ts";
import type { Context } from "../../deployer.ts";

/** A deployed version with its remote modules in place. As ever, only sources that base names are fetched. */
export async function withModules(version: Version, { settings, trusted }: Context): Promise<Version> {
  const { root } = await loadTemplate(version.tree, version.directory, {
    ...settingsFor(settings, "."),
    values: undefined,
  });
  if (!modulesIn(root).some(({ calls }) => [...calls.values()].some(mayHoldObjects))) return version;
  const installer = new Installer(version.tree, root, { settings, trusted, isLeftAlone: () => false });
  await installer.install();
  return { ...version, tree: installer.tree };
}
