/** What a workspace build's log says of Terraform's plan. Only addresses leave this file, since the rest may be secret. */
import { DISK_TYPES } from "../../../tools/terraform/guarded-types.ts";

const ADDRESS = String.raw`(?:[\w.-]|\[(?:\d+|"(?:[^"\\]|\\.)*")\])+`;
const DESTROYED = new RegExp(`^(${ADDRESS}): Plan to (replace|delete)\\b`);
const REFRESHED = new RegExp(`^(${ADDRESS}): Refreshing state`);
const SUMMARY = /^Plan: .*\b(\d+) to destroy/;

/** `container`: it may hold anything, a claim too. `own`: Coder's resources, which every build makes anew. */
export type Role = "data" | "workload" | "container" | "own" | "other";

export interface Destroyed {
  readonly address: string;
  readonly action: "replace" | "delete";
  readonly role: Role;
}

export interface PlanLog {
  readonly destroyed: readonly Destroyed[];
  /** How many claims and disks the plan found and leaves standing. */
  readonly keptDisks: number;
  /** The log has the plan's summary, and names as many destroyed resources as that counts. */
  readonly isWhole: boolean;
}

export function readPlanLog(lines: readonly string[]): PlanLog {
  const matches = (pattern: RegExp): RegExpExecArray[] =>
    lines.map((line) => pattern.exec(line.trim())).filter((match) => match !== null);
  const actions = new Map(
    matches(DESTROYED).map(([, address = "", action]) => [address, action as Destroyed["action"]]),
  );
  const found = new Set(matches(REFRESHED).map(([, address = ""]) => address));
  const counted = matches(SUMMARY).map(([, amount]) => Number(amount));
  return {
    destroyed: [...actions]
      .map(([address, action]) => ({ address, action, role: roleOf(address) }))
      .filter(({ role }) => role !== "own"),
    keptDisks: [...found].filter((address) => roleOf(address) === "data" && !actions.has(address)).length,
    isWhole: counted.length > 0 && Math.max(...counted) <= actions.size,
  };
}

function roleOf(address: string): Role {
  const steps = address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, "").split(".");
  const type = steps.at(-2) ?? "";
  if (type.startsWith("coder_") || steps.at(-3) === "data") return "own";
  if (/^kubernetes_persistent_volume(_claim)?(_v1)?$/.test(type) || DISK_TYPES.includes(type)) return "data";
  if (/^kubernetes_(deployment|stateful_set|daemon_?set)(_v1)?$/.test(type)) return "workload";
  return /^(kubernetes_namespace(_v1)?|(kubernetes|kubectl)_manifest|helm_release)$/.test(type) ? "container" : "other";
}
