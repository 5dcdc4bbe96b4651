/**
 * Charts, git repositories and OCI artifacts as read-only trees. Each function gives a tree or says why it cannot.
 * Calls may run side by side, and asking twice fetches once. The code that talks to hosts is loaded on first use.
 */
import { FetchError } from "./fetch-error.ts";
import { currentSession, type Session } from "./session.ts";
import type { ArtifactSource, ChartSource, Fetched, FetchedChart, GitSource, Permission } from "./sources.ts";
import { failed, mayFetch, type NotFetched, untrusted } from "./trust.ts";

export async function fetchChart(source: ChartSource, permission: Permission): Promise<FetchedChart | NotFetched> {
  const { repository, name, version, digest } = source;
  const address = [repository.replace(/\/+$/, ""), name || []].flat().join("/");
  const label = labelOf(address, digest || version);
  if (/^(@|alias:)/.test(repository)) {
    return failed(label, new FetchError("a repository must be given by its address, not by an alias"));
  }
  return guarded([repository, address], label, permission, async (session) =>
    (await import("./charts.ts")).chartFrom(session, source),
  );
}

/** The chart in the artifact that a Flux OCIRepository names, as a HelmRelease's `chartRef` reads it. */
export function fetchChartArtifact(source: ArtifactSource, permission: Permission): Promise<FetchedChart | NotFetched> {
  return guarded([source.url], artifactLabel(source), permission, async (session) =>
    (await import("./charts.ts")).chartArtifactFrom(session, source),
  );
}

export function fetchArtifact(source: ArtifactSource, permission: Permission): Promise<Fetched | NotFetched> {
  return guarded([source.url], artifactLabel(source), permission, async (session) =>
    (await import("./oci.ts")).artifactFrom(session, source),
  );
}

export function fetchGit(source: GitSource, permission: Permission): Promise<Fetched | NotFetched> {
  const { url, commit, revision, ref, semver, tag, branch } = source;
  return guarded(
    [url],
    labelOf(url, commit || revision || ref || semver || tag || branch),
    permission,
    async (session) => (await import("./git.ts")).repositoryFrom(session, source),
  );
}

/** Every fetch passes through here, so that none is made without permission for one of `addresses`. */
export async function guarded<Result>(
  addresses: readonly string[],
  label: string,
  { allowed, named }: Permission,
  fetch: (session: Session) => Promise<Result>,
): Promise<Result | NotFetched> {
  if (!addresses.some((address) => mayFetch(address, allowed, named))) return untrusted(label);
  try {
    return await fetch(currentSession());
  } catch (error) {
    if (error instanceof FetchError) return failed(label, error);
    throw error;
  }
}

function artifactLabel({ url, digest, semver, tag }: ArtifactSource): string {
  return labelOf(url, digest || semver || tag || "latest");
}

function labelOf(address: string, version: string | undefined): string {
  return version ? `${address} ${version}` : address;
}
