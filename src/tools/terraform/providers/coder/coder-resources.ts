import { isSymbolic, symbol } from "../../../../core/symbolic.ts";
import { pendingIf } from "../../../../hcl/functions/pending.ts";
import { fromJson, toJson } from "../../../../hcl/json.ts";
import { getAttribute } from "../../../../hcl/traverse.ts";
import { NO_MARKS, NULL, unknown, type Value } from "../../../../hcl/value.ts";
import { showAddress, withoutKeys } from "../../address.ts";
import { isDeferred } from "../../deferred.ts";
import type { ResourceInstance } from "../../resource-instance.ts";
import { FOREIGN, opaque } from "../other-providers.ts";
import type { ResourceType } from "../resource-type.ts";
import { sample, uuidFrom } from "./samples.ts";

/** One existing, started workspace. No two texts are alike, so that swapping one for another is seen. */
const SAMPLES: ReadonlyMap<string, string | number | boolean> = new Map(
  Object.entries({
    "workspace.id": "6f1c2b7e-3d4a-4e58-9b60-7a2c5d8e1f34",
    "workspace.name": "my-workspace",
    "workspace.start_count": 1,
    "workspace.transition": "start",
    "workspace.is_prebuild": false,
    "workspace.prebuild_count": 0,
    "workspace.is_prebuild_claim": false,
    "workspace.access_url": "https://coder.example.com",
    "workspace.access_port": 443,
    "workspace.template_id": "0b9d4e62-8c17-4f3a-a5d1-2e6f7c8b9a05",
    "workspace.template_name": "my-template",
    "workspace.template_version": "my_version1",
    "owner.id": "c3a8e5d1-72b6-4c09-8f4e-1d5b6a7c9e20",
    "owner.name": "username",
    "owner.email": "first.last@example.com",
    "owner.full_name": "First Last",
    "owner.login_type": "oidc",
    "owner.session_token": "session-token",
    "owner.oidc_access_token": "oidc-access-token",
    "provisioner.os": "linux",
    "provisioner.arch": "amd64",
  }),
);
const SECRETS = /token|private_key/;
/** These are the same in every workspace that runs, so reports may print them. */
const PLAIN = new Set(["workspace.start_count", "workspace.prebuild_count", "workspace.is_prebuild"]);

/** The input that an agent's token or init script adds to all that is made from it. */
export function agentInput(address: string, part: "token" | "init_script"): string {
  return `agent ${part} ${address}`;
}

export const CODER_TYPES: ReadonlyMap<string, ResourceType> = new Map([
  ["data.coder_workspace", source("workspace", workspaceInput)],
  ["data.coder_workspace_owner", source("owner", (key) => `owner.${key}`)],
  ["data.coder_provisioner", source("provisioner", (key) => `provisioner.${key}`)],
  ["coder_agent", { ...FOREIGN, value: agentValue }],
]);

/** The retired `owner*` attributes mean the same as `coder_workspace_owner`'s. */
function workspaceInput(key: string): string {
  if (key === "owner") return "owner.name";
  if (key === "owner_name") return "owner.full_name";
  return key.startsWith("owner_") ? `owner.${key.slice("owner_".length)}` : `workspace.${key}`;
}

function source(name: string, inputOf: (key: string) => string): ResourceType {
  const value: ResourceType["value"] = (instance) =>
    opaque(name, name, (key) => pendingIf(isDeferred(instance), coderValue(instance, inputOf(key))));
  return { ...FOREIGN, value };
}

function coderValue({ evaluation }: ResourceInstance, input: string): Value {
  const known = evaluation.situation.samples?.[input] ?? SAMPLES.get(input);
  const marks = { inputs: new Set([input]), sensitive: SECRETS.test(input) && known === undefined };
  if (known === undefined) return unknown({ text: symbol(input), notNull: true }, marks);
  return fromJson(known, PLAIN.has(input) ? marks : { ...marks, formula: input });
}

/** Its id and token are held fixed, whatever happens to it, so that every change is down to the edit. */
function agentValue(instance: ResourceInstance): Value {
  const { name, evaluation } = instance;
  const address = showAddress(withoutKeys(instance.address));
  const build = evaluation.situation.build ?? "";
  return opaque(name, name, (key) => {
    if (key === "id") return sample(instance, key, uuidFrom(`agent id ${build}`), new Set(["build"]));
    if (key === "token") {
      return sample(instance, key, uuidFrom(`agent token ${build}`), new Set(["build", agentInput(address, key)]));
    }
    if (key === "init_script") {
      const platform = ["os", "arch"].map((argument) => String(toJson(instance.argument(argument) ?? NULL)));
      const script = `#!/usr/bin/env sh\n# Downloads and starts the agent for ${platform.join(" on ")}.\n`;
      const inputs = new Set([agentInput(address, key)]);
      return isSymbolic(script)
        ? unknown({ text: symbol(`${name}.${key}`, script), type: "string", notNull: true }, { ...NO_MARKS, inputs })
        : sample(instance, key, script, inputs);
    }
    return instance.argument(key) ?? getAttribute(FOREIGN.value(instance), key);
  });
}
