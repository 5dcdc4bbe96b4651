import { type Json, stringAt } from "../core/json.ts";

/** Whether what is checked out may come from a fork. An event that does not say, such as a comment, may. */
export function mayBeFork({ name, payload }: { name: string; payload: Json }, repository: string): boolean {
  if (["push", "merge_group", "workflow_dispatch", "schedule"].includes(name)) return false;
  const source =
    stringAt(payload, ["pull_request", "head", "repo", "full_name"]) ??
    stringAt(payload, ["workflow_run", "head_repository", "full_name"]);
  return source?.toLowerCase() !== repository.toLowerCase();
}

/** Whether the code may be run. A merge queue and a `workflow_run` may hold a fork's code without saying so. */
export function mayBeTried(event: { name: string; payload: Json }, repository: string): boolean {
  const known = ["pull_request", "pull_request_target", "push", "workflow_dispatch", "schedule"];
  return known.includes(event.name) && !mayBeFork(event, repository);
}
