import type { ResourceInstance } from "../../resource-instance.ts";

/** The inputs that differ when a workspace stops. */
export const STOP = { "workspace.start_count": 0, "workspace.transition": "stop" };

/** Whether its `count` or `for_each`, or a module's above it, follows the workspace's state. */
export function goesWithStop({ expansions }: ResourceInstance): boolean {
  return expansions.some(({ marks }) => followsStop(marks.inputs));
}

export function followsStop(inputs: ReadonlySet<string>): boolean {
  return Object.keys(STOP).some((input) => inputs.has(input));
}
