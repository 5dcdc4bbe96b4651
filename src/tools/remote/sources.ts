/** What can be asked for, and what comes back. */
import type { Tree } from "../../source/tree.ts";

/** What may be fetched: the sources that base names, and those that start with an entry of `remote-sources`. */
export interface Permission {
  readonly allowed: readonly string[];
  /** The addresses that base names, as it spells them. Called only if `allowed` does not settle it. */
  named(): readonly string[];
}

export interface ChartSource {
  /** `https://…` for a chart repository. `oci://…`, or no scheme as in Argo CD, for a registry. */
  readonly repository: string;
  /** Unset where an OCI address ends in the chart's name. */
  readonly name?: string;
  /** An exact version or a range. Unset, the highest that is not a pre-release. */
  readonly version?: string;
  /** `sha256:…`, of the manifest in a registry and of the archive in a chart repository. It wins over `version`. */
  readonly digest?: string;
  /** The registry may speak plain HTTP. One on loopback always may. */
  readonly insecure?: boolean;
}

/** As in Flux's OCIRepository: `digest` wins over `semver`, and that over `tag`, which defaults to `latest`. */
export interface ArtifactSource {
  readonly url: string;
  readonly digest?: string;
  readonly semver?: string;
  readonly semverFilter?: string;
  readonly tag?: string;
  /** Picks the layer. Unset, it is the first. */
  readonly mediaType?: string;
  readonly insecure?: boolean;
}

/** As in Flux's GitRepository, the first of these that is set wins. With none, it is the default branch. */
export interface GitSource {
  /** An SSH address is fetched over HTTPS from the same host. */
  readonly url: string;
  readonly commit?: string;
  /** A branch, tag, full ref name, commit or range, as in Argo CD's `targetRevision`. */
  readonly revision?: string;
  /** The same but never a range, as in Terraform's `ref`. */
  readonly ref?: string;
  readonly semver?: string;
  readonly tag?: string;
  readonly branch?: string;
}

export interface Fetched {
  /** The same object for the same content within a run. Its paths are not paths of the repository being checked. */
  readonly tree: Tree;
  /** What a range resolved to: a chart's version, a tag or a branch. */
  readonly version: string;
  /** `sha256:…`, or a commit id. */
  readonly digest: string;
}

/** The chart is at the root of `tree`. */
export interface FetchedChart extends Fetched {
  readonly archive: Uint8Array;
}
