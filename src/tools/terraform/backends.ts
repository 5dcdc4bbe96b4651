/** Which state a root's `backend` or `cloud` block leads to. */

import { type Json, type JsonObject, valueAt } from "../../core/json.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { textOf } from "../../core/source-range.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import { toJson } from "../../hcl/json.ts";
import { withBlocks } from "../../hcl/json-syntax.ts";
import type { Block, Body } from "../../hcl/syntax.ts";
import { asText } from "../../kube/values.ts";
import { relativeTo } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { parseConfigFile } from "./config-files.ts";
import type { Evaluation } from "./evaluation.ts";
import { quietly } from "./faults.ts";
import { backendFilesOf } from "./find/backend-files.ts";

export interface StateAddress {
  readonly type: string;
  /** Those that choose the state, with their defaults. They may hold secrets, and are never printed. */
  readonly settings: ReadonlyMap<string, { readonly value: string; readonly range: SourceRange | undefined }>;
  /** The block. Unset if the root has none. */
  readonly range: SourceRange | undefined;
  /** The file that completes it, from the root's directory. */
  readonly file?: string;
}

/** For each type, the settings that choose the state, and their defaults. The rest are credentials, locks and the like. */
const CHOOSING: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  local: { path: "terraform.tfstate", workspace_dir: "terraform.tfstate.d" },
  s3: { bucket: "", key: "", workspace_key_prefix: "env:", endpoint: "" },
  gcs: { bucket: "", prefix: "" },
  azurerm: { storage_account_name: "", container_name: "", key: "" },
  cloud: {
    ...{ hostname: "app.terraform.io", organization: "" },
    ...{ "workspaces.name": "", "workspaces.prefix": "", "workspaces.tags": "" },
  },
  kubernetes: { secret_suffix: "", namespace: "default", host: "", config_context: "", config_context_cluster: "" },
  consul: { path: "", address: "", datacenter: "" },
  http: { address: "" },
  pg: { conn_str: "", schema_name: "terraform_remote_state", table_name: "states" },
};
/** For `oss`, `cos`, `oci` and any other. */
const USUAL = { bucket: "", container: "", namespace: "", prefix: "", workspace_key_prefix: "", key: "", path: "" };
const NEWER_NAMES: Readonly<Record<string, string>> = { endpoint: "endpoints.s3" };
const LABEL_COUNTS = new Map([
  ["backend", 1],
  ["cloud", 0],
  ["workspaces", 0],
]);

/** One for each file that completes the block, or else the block's own. */
export function statesOf(evaluation: Evaluation, tree: Tree): StateAddress[] {
  const { directory, blocks } = evaluation.template.root;
  // Override files are read last.
  const block = blocks
    .filter(({ type }) => type === "terraform")
    .flatMap(({ body }) => blocksIn(body))
    .findLast(({ type }) => type === "backend" || type === "cloud");
  const files = (block?.type === "backend" ? backendFilesOf(tree, directory) : []).flatMap((path) => {
    const source = unlessUnreadable(() => tree.source(path));
    const body = source && unlessUnreadable(() => parseConfigFile(source));
    return body ? [{ ...addressOf(block, [body], evaluation), file: relativeTo(directory, path) }] : [];
  });
  return files.length > 0 ? files : [addressOf(block, [], evaluation)];
}

function addressOf(block: Block | undefined, further: readonly Body[], { root }: Evaluation): StateAddress {
  const [written = block?.type ?? "local"] = block?.labels ?? [];
  // Both lead to the same workspaces.
  const type = written === "remote" ? "cloud" : written;
  const given = new Map<string, { json: Json; range: SourceRange }>();
  const read = (body: Body, prefix: string): void => {
    for (const { name, expression, range } of body.attributes) {
      // OpenTofu allows variables and locals here.
      const json = quietly(() => toJson(evaluate(expression, root.scope))) ?? textOf(expression.range);
      given.set(prefix + name, { json, range });
    }
    for (const inner of blocksIn(body)) read(inner.body, `${prefix}${inner.type}.`);
  };
  for (const body of [...(block ? [block.body] : []), ...further]) read(body, "");
  const find = (name: string): { json: Json | undefined; range: SourceRange } | undefined => {
    const [outer = "", ...rest] = name.split(".");
    const whole = given.get(outer);
    return given.get(name) ?? (whole && { ...whole, json: valueAt(whole.json as JsonObject, rest) });
  };
  const settings = Object.entries(Object.hasOwn(CHOOSING, type) ? (CHOOSING[type] ?? {}) : USUAL).map(
    ([name, usual]) => {
      const found = find(name) ?? find(NEWER_NAMES[name] ?? name);
      return [name, { value: plainly(found?.json ?? usual), range: found?.range }] as const;
    },
  );
  return { type, settings: new Map(settings), range: block?.range };
}

function blocksIn(body: Body): readonly Block[] {
  return withBlocks(body, (name) => LABEL_COUNTS.get(name)).blocks;
}

/** Without the credentials in an address, and without what is only spelling. */
function plainly(value: Json): string {
  return asText(Array.isArray(value) ? value.toSorted() : value)
    .replace(/(?<=:\/\/)[^/@]{0,500}@/, "")
    .replace(/[?& ]?\b(user|password|token|ssl[a-z]{0,9})=[^& ]*/g, "")
    .replace(/^\.\/|\/$/g, "")
    .trim();
}
