import { builtInKindOf } from "../../kube/manifest.ts";
import type { Fixer } from "../fixer.ts";
import { guardsFor } from "../terraform/lifecycle.ts";
import { siteOf } from "../terraform/site.ts";

/** A claim that an edit or a later event would replace ignores the change. New ones still get it. */
export const guardClaim: Fixer = {
  rules: ["data-loss", "unstable-identity"],
  propose({ change, paths = [] }) {
    const site = siteOf(change?.after);
    if (!site || !change?.after || !change.destroysData || paths.length === 0) return [];
    // Ignoring a workload's fields would freeze its pods too.
    return builtInKindOf(change.after.manifest).startsWith("PersistentVolume") ? guardsFor(site, paths) : [];
  },
};
