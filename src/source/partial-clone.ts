/** A clone made with `--filter` lacks some blobs or trees, which its remote has promised to supply. */
import { code } from "../core/wording.ts";
import { complaintOf, type Git, tryFetch, tryGit } from "./git.ts";

/** The remote that a partial clone gets its objects from. Unset for a full clone. */
export function promisorOf(git: Git): string | undefined {
  const keys = "^(remote\\..*\\.promisor|extensions\\.partialclone)$";
  const config = tryGit(git, ["config", "--get-regexp", keys]).stdout.toString();
  return (/^remote\.(.*)\.promisor true$/m.exec(config) ?? /^extensions\.partialclone (.*)$/m.exec(config))?.[1];
}

/** The ids of the absent objects in these commits, and not in their history. An absent tree hides all that is in it. */
export function missingIn(git: Git, commits: readonly string[], wanted: "trees" | "all"): string[] {
  const filter = wanted === "trees" ? ["--filter=blob:none"] : [];
  const list = tryGit(git, ["rev-list", "--objects", "--no-walk", "--missing=print", ...filter, ...commits, "--"]);
  return list.stdout.toString().match(/(?<=^\?)[0-9a-f]+$/gm) ?? [];
}

/** Fetches objects in one request, as git itself would. A tree comes with its subtrees. Returns why not, if it fails. */
export function fetchObjects(git: Git, ids: readonly string[]): string | undefined {
  if (ids.length === 0) return undefined;
  const remote = promisorOf(git);
  if (remote === undefined) return "the clone is not a partial one, so it may be damaged";
  if (/^(1|true|yes|on)$/i.test(git.env.GIT_NO_LAZY_FETCH ?? "")) return "`GIT_NO_LAZY_FETCH` is set";
  const result = tryFetch(git, ["--no-write-fetch-head", "--filter=blob:none", "--stdin", "--", remote], {
    input: `${ids.join("\n")}\n`,
    config: [["fetch.negotiationAlgorithm", "noop"]],
  });
  return result.status === 0 ? undefined : code(complaintOf(result));
}

/** Fetches all that these commits lack. Returns why not, if it fails. */
export function fetchWhole(git: Git, commits: readonly string[]): string | undefined {
  if (promisorOf(git) === undefined) return undefined;
  return fetchObjects(git, missingIn(git, commits, "trees")) ?? fetchObjects(git, missingIn(git, commits, "all"));
}

export function notInClone(what: string, reason = "the remote did not send it"): string {
  return `${what} is not in this clone and could not be fetched: ${reason}. Make the remote reachable, or clone without \`--filter\`.`;
}
