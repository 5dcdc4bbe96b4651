/** Edits to a `.tofu` root and what OpenTofu does with its one resource. test/real holds each against real OpenTofu. */

export type Fate = "kept" | "delete" | "forget" | "create" | "error";

/** `RESOURCE` stands for a resource's type, and `BODY` for its arguments. */
const resource = (more = ""): string => `resource "RESOURCE" "a" {\nBODY\n${more}\n}\n`;
const call = (more = ""): string => `module "m" {\nsource = "./m"\n${more}\n}\n`;
const enabled = (value: string): string => `lifecycle {\nenabled = ${value}\n}`;
const removed = (from: string, more = ""): string => `removed {\nfrom = ${from}\n${more}\n}\n`;

export const OPENTOFU_CHANGES: readonly (readonly [name: string, base: string, head: string, fate: Fate])[] = [
  ["a resource is disabled", resource(), resource(enabled("false")), "delete"],
  ["a string disables it", resource(), resource(enabled('"false"')), "delete"],
  ["a resource is enabled", resource(enabled("false")), resource(enabled("1 < 2")), "create"],
  ["count gives way to enabled", resource("count = 1"), resource(enabled("true")), "kept"],
  ["a module is disabled", call(), call(enabled("false")), "delete"],
  ["a module's count gives way to enabled", call("count = 1"), call(enabled("true")), "kept"],
  ["a module gains count", call(), call("count = 1"), "kept"],
  ["a disabled module is null", resource(), call(enabled("false")) + resource(enabled("module.m == null")), "kept"],
  ["enabled is null", resource(), resource(enabled("null")), "error"],
  ["enabled is sensitive", resource(), resource(enabled("sensitive(true)")), "error"],
  ["enabled stands beside count", resource(), resource(`count = 1\n${enabled("true")}`), "error"],
  ["a resource is removed", resource(), removed("RESOURCE.a"), "forget"],
  ["a module is removed", call(), removed("module.m"), "forget"],
  ["it is removed with destroy", resource(), removed("RESOURCE.a", "lifecycle {\ndestroy = true\n}"), "delete"],
];

export function rootWith(text: string, type: string, body: string): Record<string, string> {
  const fill = (template: string): string => template.replaceAll("RESOURCE", type).replaceAll("BODY", body);
  return { "ws/main.tofu": fill(text), "ws/m/main.tf": fill(resource()) };
}
