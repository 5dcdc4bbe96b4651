import type { JsonObject } from "../../core/json.ts";
import { dataOf } from "../../kube/data.ts";
import { kindOf } from "../../kube/manifest.ts";
import { sourceFilesOf } from "../programs/scratch-folder.ts";
import type { Gathering } from "./copy-inputs.ts";

/** As text, since a replacement may be in a kustomization, a file of its own or a transformer. */
const COPIES_FROM_SECRET = /\b(?:source|objref)"?:[\s\S]{0,200}?\bkind"?: *["']?Secret\b/;

/** The values that `replacements` or `vars` may have copied from one of these Secrets into any field. */
export function copiedSecrets(manifests: readonly JsonObject[], { files }: Gathering): string[] {
  const secrets = manifests.filter((manifest) => kindOf(manifest) === "Secret");
  const copies = secrets.length > 0 && sourceFilesOf(files).some(({ text }) => COPIES_FROM_SECRET.test(text));
  return copies ? secrets.flatMap((secret) => [...dataOf(secret).values()]) : [];
}
