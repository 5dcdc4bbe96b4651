/** Whether what runs in a workspace still sees a disk of another provider that is kept. */
import { compareText } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { toJson } from "../../hcl/json.ts";
import type { Value } from "../../hcl/value.ts";
import { blockOf, dependantsOf } from "../../tools/terraform/dependencies.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";

/** The two ways in which a `docker_container` mounts a volume: the block, and its arguments for the name and the path. */
const DOCKER_MOUNTS = [
  ["volumes", "volume_name", "container_path"],
  ["mounts", "source", "target"],
] as const;

/** A sentence that says how the workspace loses sight of the disk, if it does. */
export function detachmentOf(old: ResourceInstance, disk: ResourceInstance): string | undefined {
  const [before, after] = [mountPathsOf(old), mountPathsOf(disk)];
  if (before.length > 0) {
    const isKept = (path: string): boolean => after.some((each) => compareText(each, path) === "same");
    const left = before.find((path) => !isKept(path));
    return (
      left &&
      `The disk ${code(disk.name)} is no longer mounted at ${code(left)}, so the files that workspaces have there may be out of reach.`
    );
  }
  const isDropped = isUsed(old) && !isUsed(disk) && after.length === 0;
  return isDropped
    ? `No resource refers to the disk ${code(disk.name)} any more, so its files may be out of reach.`
    : undefined;
}

function mountPathsOf(disk: ResourceInstance): string[] {
  const textOf = (value: Value | undefined): string => String((value && toJson(value)) ?? "");
  const name = textOf(quietly(() => disk.applied().arguments.attributes.get("name")));
  const containers = disk.evaluation.instancesOf((each) => "type" in each && each.type === "docker_container");
  return containers.flatMap((container) =>
    DOCKER_MOUNTS.flatMap(([block, source, target]) =>
      (quietly(() => container.written().blocks.get(block)) ?? [])
        .filter(({ attributes }) => name !== "" && compareText(textOf(attributes.get(source)), name) === "same")
        .map(({ attributes }) => textOf(attributes.get(target)).replace(/(?<=.)\/$/, "")),
    ),
  );
}

/** Coder's own blocks only describe it. */
function isUsed(disk: ResourceInstance): boolean {
  const users = dependantsOf(disk.evaluation.template.root, [blockOf(disk)]);
  return [...users].some(
    (name) =>
      !/^(module\.[^.]+\.)*(coder_\w+|local|var|output)\.[^.]+$|^module\.[^.]+$/.test(name) || isRemoteCall(disk, name),
  );
}

function isRemoteCall({ evaluation }: ResourceInstance, name: string): boolean {
  const call = evaluation.template.root.calls.get(name);
  return call !== undefined && !call.module;
}
