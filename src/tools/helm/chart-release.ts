import type { JsonObject, Path } from "../../core/json.ts";
import type { Origin } from "../../core/origin.ts";
import type { SourceFile, SourceRange } from "../../core/source-range.ts";
import type { Tree } from "../../source/tree.ts";

/** One release of a chart. Every deployer of charts reduces to this, and `loadRelease` renders it. */
export interface ChartRelease {
  readonly chart: {
    readonly tree: Tree;
    readonly directory: string;
    /** The tree is not the repository's, so no finding may point into it. */
    readonly isFetched?: boolean;
  };
  /** Unset where nothing names the release. It is then called `release`. */
  readonly releaseName: string | undefined;
  /** Also given to the objects that name none. */
  readonly namespace: string | undefined;
  /** Objects that name no namespace are left so, as `helm template` prints them. */
  readonly leavesNamespaces?: boolean;
  /** Later ones override earlier ones, and all of them the chart's own `values.yaml`. */
  readonly layers: readonly ValueLayer[];
  /** The chart's own `values.yaml` is left out, as with Flux's `valuesFiles`. */
  readonly replacesDefaults?: boolean;
  readonly skipsCrds?: boolean;
  readonly skipsHooks?: boolean;
  /** The values are not held against `values.schema.json`. */
  readonly skipsSchema?: boolean;
  /** Sets `.Release.IsUpgrade`. Give both sides the same, or every change seems to delete what only an install makes. */
  readonly isUpgrade?: boolean;
  /** Default: the `kube-version` setting. */
  readonly kubeVersion?: string;
  /** For `.Capabilities`, beside the built-in kinds and the repository's CRDs. */
  readonly apiVersions?: readonly string[];
  /** Where a finding points if neither a value nor a template of the repository explains it, such as the version. */
  readonly fallback?: SourceRange;
}

/** Any layer but a file may hold symbols (see `core/symbolic.ts`). */
export type ValueLayer = FileLayer | JsonLayer | TextLayer | SetLayer;

export interface FileLayer {
  readonly type: "file";
  readonly file: SourceFile;
  /** The file is not in the repository. */
  readonly isFetched?: boolean;
}

export interface JsonLayer {
  readonly type: "json";
  readonly values: JsonObject;
  /** For values inside an object: `(path) => object.trace(["spec", "values", ...path]).origin`. */
  origin(path: Path): Origin | undefined;
}

/** YAML in a string, such as a ConfigMap's entry. */
export interface TextLayer {
  readonly type: "text";
  readonly text: string;
  origin(): Origin | undefined;
}

export interface SetLayer {
  readonly type: "set";
  /** `auto` is `--set`, `string` is `--set-string`, and `literal` is `--set-literal` or `--set-file`. */
  readonly as: "auto" | "string" | "literal";
  /** As Helm reads it: `a.b[0].c\.d`. */
  readonly key: string;
  readonly value: string;
  origin(): Origin | undefined;
}
