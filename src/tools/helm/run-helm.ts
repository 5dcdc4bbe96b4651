import { SetupError } from "../../core/errors.ts";
import { isObject, type Json } from "../../core/json.ts";
import { API_TABLE } from "../../kube/generated/api-table.ts";
import { childrenOf } from "../manifests/manifest-object.ts";
import { MissingTool, type Outcome, type Run, runTool } from "../programs/run-program.ts";
import { textOfContent } from "./template-actions.ts";

export type Contents = ReadonlyMap<string, Uint8Array | string>;

/** All that one run of `helm template` depends on. */
export interface Installation {
  /** By path in the chart. */
  readonly files: Contents;
  readonly values: readonly Given[];
  readonly releaseName: string;
  readonly namespace: string;
  readonly apiVersions: readonly string[];
  readonly kubeVersion?: string;
  readonly isUpgrade?: boolean;
  readonly skipsCrds?: boolean;
  readonly skipsHooks?: boolean;
  readonly skipsSchema?: boolean;
}

/** A values file, or the value for one `key`. */
export interface Given {
  readonly flag: "values" | "set" | "set-string" | "set-file";
  readonly key?: string;
  readonly text: string;
}

const INSTALL = "Install Helm 3.16 or later (https://helm.sh/docs/intro/install/) and put it on the PATH.";

/** Without a cluster Helm knows no kinds, and a chart that asks for `policy/v1/PodDisruptionBudget` falls back. */
const KINDS = Object.entries(API_TABLE.served).flatMap(([version, kinds]) => [
  version,
  ...Object.keys(kinds).map((kind) => `${version}/${kind}`),
]);

export function template(installation: Installation): Promise<Outcome> {
  const { files, values, releaseName, namespace, apiVersions, kubeVersion } = installation;
  const chartFile = textOfContent(files.get("Chart.yaml") ?? "");
  const switches = {
    "--include-crds": !installation.skipsCrds,
    "--no-hooks": installation.skipsHooks,
    "--is-upgrade": installation.isUpgrade,
    "--skip-schema-validation": installation.skipsSchema || [...files].some(mayLoadSchemas),
    [`--kube-version=${kubeVersion}`]: kubeVersion !== undefined,
  };
  return runHelm({
    args: [
      ...["template", "--skip-tests", `--namespace=${namespace}`, `--api-versions=${KINDS.join()}`],
      ...apiVersions.map((version) => `--api-versions=${version}`),
      ...Object.keys(switches).filter((flag) => switches[flag]),
      ...values.map(flagFor),
      ...["--", releaseName, "./chart"],
    ],
    files: new Map([
      ...[...files].map(([path, content]) => [`chart/${path}`, content] as const),
      ["chart/Chart.yaml", kubeVersion === undefined ? forAnyCluster(chartFile) : chartFile],
      ...values.map(({ text }, index) => [`values/${index}.yaml`, text] as const),
    ]),
  });
}

function flagFor({ flag, key, text }: Given, index: number): string {
  const file = `values/${index}.yaml`;
  if (flag === "values") return `--values=${file}`;
  // A further `=` or `,` in the key would name another file for Helm to read.
  if (flag === "set-file")
    return `--set-file=${key?.replace(/\\.|[=,\\]/gs, (found) => found.padStart(2, "\\"))}=${file}`;
  return `--${flag}=${key}=${text}`;
}

/** Unless the version is given, Helm would hold `kubeVersion` against the version that it was built with, which says nothing of the cluster's. */
function forAnyCluster(chartFile: string): string {
  return chartFile.replace(/^kubeVersion: +["']?[ \d<>=^~v][^\r\n]*[\dxX*"'] *(?=\r?$)/m, "");
}

export async function runHelm(run: Omit<Run, "program">): Promise<Outcome> {
  const outcome = await runTool({ ...run, program: "helm" }).catch((error: unknown) => {
    throw error instanceof MissingTool ? new MissingTool(`A chart needs Helm, and ${error.message} ${INSTALL}`) : error;
  });
  if (outcome.complaint?.startsWith("unknown flag")) throw new SetupError(`This Helm is too old. ${INSTALL}`);
  return outcome;
}

/** Helm follows a schema's references to any address or file, and an archive may hold such a schema. */
function mayLoadSchemas([path, content]: readonly [string, Uint8Array | string]): boolean {
  if (!path.endsWith("values.schema.json")) return path.endsWith(".tgz");
  const refersOutside = (value: Json): boolean =>
    childrenOf(value).some(([key, item]) =>
      isObject(value) && /^\$(ref|dynamicRef|recursiveRef|schema)$/.test(String(key)) && typeof item === "string"
        ? !/^(#|https?:\/\/json-schema\.org\/)/.test(item)
        : refersOutside(item),
    );
  try {
    return refersOutside(JSON.parse(textOfContent(content)));
  } catch {
    return true;
  }
}
