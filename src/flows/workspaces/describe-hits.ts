/** The words for how many workspaces have a finding. */
import { groupBy } from "../../core/group.ts";
import { code, count, listOf } from "../../core/wording.ts";
import type { ListedWorkspace } from "../../model/coder-server.ts";
import type { Finding, WorkspacesHit } from "../../report/report.ts";
import type { Fleet } from "./read-fleet.ts";

const MOST_VERSIONS = 6;

type Census = Pick<Fleet, "workspaces" | "versionNames">;

export function describeHits(finding: Finding, hit: ReadonlySet<ListedWorkspace>, census: Census): WorkspacesHit {
  const total = count(census.workspaces.length, "workspace");
  if (hit.size === 0) {
    const headline =
      census.workspaces.length === 0 ? "The template has no workspaces." : `None of its ${total} is affected.`;
    return { affected: 0, headline, detail: "" };
  }
  const automatic = [...hit].filter(({ updatesByItself }) => updatesByItself).length;
  const pace =
    automatic === 0
      ? `${hit.size === 1 ? "It does not update" : "None of them updates"} by itself.`
      : `${automatic} of them ${automatic === 1 ? "updates by itself" : "update by themselves"}, at the next start.`;
  return {
    affected: hit.size,
    headline: `${hit.size} of ${total} ${fateOf(finding, hit.size === 1)}.`,
    detail: [pace, ...byVersion(hit, census)].join(" "),
  };
}

function fateOf({ rule, severity, headline, object = "" }: Finding, isOne: boolean): string {
  const [s, their, updating] = isOne ? ["s", "its", "when it updates"] : ["", "their", "when they update"];
  if (rule === "data-loss")
    return `lose${s} ${/home/i.test(headline + object) ? `${their} home disk` : "a disk"} ${updating}`;
  if (rule === "workspace-blocked") return severity === "error" ? "can never update" : `need${s} an answer to update`;
  if (rule === "undecidable") return "could not be checked";
  return `${isOne ? "is" : "are"} affected ${updating}`;
}

/** Nothing if every version has the same share. */
function byVersion(hit: ReadonlySet<ListedWorkspace>, { workspaces, versionNames }: Census): string[] {
  const shares = [...groupBy(workspaces, ({ latestBuild }) => latestBuild.versionId)].map(([id, all]) => ({
    name: versionNames.get(id) ?? id,
    hits: all.filter((workspace) => hit.has(workspace)).length,
    total: all.length,
  }));
  if (new Set(shares.map(({ hits, total }) => hits / total)).size < 2) return [];
  const entries = shares
    .filter(({ hits }) => hits > 0)
    .sort((a, b) => b.hits - a.hits || a.name.localeCompare(b.name, "en"))
    .map(({ name, hits, total }) => `${hits} of ${total} on ${code(name)}`);
  return [`By version: ${listOf(entries, MOST_VERSIONS)}.`];
}

export function censusRow({ workspaces }: Census, unchecked: number): string {
  if (workspaces.length === 0) return "none on Coder";
  const versions = count(new Set(workspaces.map(({ latestBuild }) => latestBuild.versionId)).size, "version");
  return `${workspaces.length} on ${versions}; ${unchecked > 0 ? `${unchecked} not fully checked` : "each checked with its own values"}`;
}
