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
  readonly values: readonly string[];
  readonly releaseName: string;
  readonly namespace: string;
}

const INSTALL = "Install Helm 3.16 or later (https://helm.sh/docs/intro/install/) and put it on the PATH.";

/** Without a cluster Helm knows no kinds, and a chart that asks for `policy/v1/PodDisruptionBudget` falls back. */
const KINDS = Object.entries(API_TABLE.served).flatMap(([version, kinds]) => [
  version,
  ...Object.keys(kinds).map((kind) => `${version}/${kind}`),
]);

export function template({ files, values, releaseName, namespace }: Installation): Promise<Outcome> {
  return runHelm({
    args: [
      ...["template", "--include-crds", "--skip-tests", `--namespace=${namespace}`, `--api-versions=${KINDS.join()}`],
      ...values.map((_, index) => `--values=values/${index}.yaml`),
      ...([...files].some(mayLoadSchemas) ? ["--skip-schema-validation"] : []),
      ...["--", releaseName, "./chart"],
    ],
    files: new Map([
      ...[...files].map(([path, content]) => [`chart/${path}`, content] as const),
      ["chart/Chart.yaml", forAnyCluster(textOfContent(files.get("Chart.yaml") ?? ""))],
      ...values.map((text, index) => [`values/${index}.yaml`, text] as const),
    ]),
  });
}

/** Helm would hold `kubeVersion` against the version that it was built with, which says nothing of the cluster's. */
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
