/** What kubectl's complaints mean. It prints no structured errors, so they are told apart by their wording. */

import { SetupError } from "../core/errors.ts";
import type { JsonObject } from "../core/json.ts";
import { code } from "../core/wording.ts";
import type { DryRun } from "../model/live-cluster.ts";
import { quoteToolError } from "../model/masking/tool-errors.ts";

const NOISE = /^(Warning: |[IWE]\d{4} [\d:.]+ )/;
/** Both quote the whole object, as sent or as it runs. */
const PREAMBLE =
  /^Error from server(?: \(\w+\))?: (?:error when applying patch:\n.*?\nfor: "STDIN": )?(?:error when \w+ "STDIN": )?/s;
const QUOTED_VALUE =
  /(?<=(?:Invalid|Unsupported|Duplicate) value): (?:"(?:\\.|[^"\\])*"|[\w.*&[\]]*[{[].*[}\]])(?=: |$)/gm;

const DENIED = /is forbidden: User "[^"]*" cannot |is attempting to grant RBAC permissions/;
const SIGNED_OUT = /must be logged in|\(Unauthorized\)|provide credentials/;
const REFUSED = /^The .* is invalid|^Error from server \((Forbidden|Invalid|BadRequest)\)|denied (the )?request/;
const UNTRIED =
  /^(namespaces "[^"]*" not found|error: resource mapping not found|admission webhook "[^"]*" does not support)/;

/** Throws unless the server judged the object itself. */
export function dryRunOf(stderr: string, sent: readonly JsonObject[] = []): DryRun {
  const text = complaintIn(stderr);
  const reason = withoutObject(text);
  // Storage is asked last, so admission has already agreed.
  if (text.startsWith("Error from server (AlreadyExists)")) return { answer: "accepted" };
  if (DENIED.test(reason) || SIGNED_OUT.test(reason)) throw clusterError(stderr, sent);
  if (UNTRIED.test(reason))
    return { answer: "untried", reason: reason.replace(/^error: resource mapping .*?"STDIN": /, "") };
  if (REFUSED.test(text)) return { answer: "refused", reason };
  throw clusterError(stderr, sent);
}

export function isUnknownKind(stderr: string): boolean {
  return complaintIn(stderr).startsWith("error: the server doesn't have a resource type");
}

export function clusterError(stderr: string, sent: readonly JsonObject[] = []): SetupError {
  const text = complaintIn(stderr);
  const reason = quoteToolError(
    withoutObject(text)
      .replace(/^error: /, "")
      .split(/\n(?!Resource: |Name: )/)[0] ?? "",
    { manifests: sent },
  );
  if (SIGNED_OUT.test(text))
    return new SetupError(`The cluster does not accept the kubeconfig's credentials: ${reason}.`);
  const denied = /User "[^"]*" cannot [^\n]*|user "[^"]*" [^\n]*? is attempting to grant [\w ]*/.exec(text)?.[0];
  if (denied) return new SetupError(`The cluster forbids a request: ${code(denied)}. Grant it, or check without it.`);
  return new SetupError(`The cluster could not be read: ${reason}.`);
}

function complaintIn(stderr: string): string {
  const lines = stderr.trim().split(/\r?\n/);
  return lines.filter((line) => !NOISE.test(line)).join("\n") || (lines.at(-1) ?? "");
}

/** A list of causes starts on the next line. */
function withoutObject(text: string): string {
  return text
    .replace(PREAMBLE, "")
    .replace(QUOTED_VALUE, "")
    .replace(/^(.* is invalid:) ?(?::|\n\*)/, "$1");
}
