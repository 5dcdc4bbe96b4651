/** The kinds that a real API server stores, and their schemas. */
import { type ClusterAccess, readFromCluster } from "../real-tools/cluster.ts";

export interface ApiSchema {
  readonly $ref?: string;
  readonly allOf?: readonly ApiSchema[];
  readonly type?: string;
  readonly format?: string;
  readonly items?: ApiSchema;
  readonly additionalProperties?: ApiSchema;
  readonly properties?: Readonly<Record<string, ApiSchema>>;
  readonly "x-kubernetes-group-version-kind"?: readonly GroupVersionKind[];
}

/** A schema with its reference followed. The name is the last part of its full one, such as `PodSpec`. */
export interface NamedSchema extends ApiSchema {
  readonly name: string;
}

export interface ApiKind {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespaced: boolean;
  readonly schema: ApiSchema;
}

export interface Api {
  readonly version: string;
  readonly kinds: readonly ApiKind[];
  resolve(schema: ApiSchema): NamedSchema;
}

interface GroupVersionKind {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
}

interface Document {
  readonly paths: Record<string, { readonly post?: { readonly "x-kubernetes-group-version-kind": GroupVersionKind } }>;
  readonly components: { readonly schemas: Record<string, ApiSchema> };
}

export async function readApi(cluster: ClusterAccess): Promise<Api> {
  const read = async <Body>(path: string): Promise<Body> => JSON.parse(await readFromCluster(cluster, path));
  const { paths } = await read<Pick<Document, "paths">>("/openapi/v3");
  const groupVersions = Object.keys(paths).filter((path) => /\/v\d+$/.test(path));
  const documents = await Promise.all(groupVersions.sort().map((path) => read<Document>(`/openapi/v3/${path}`)));
  const schemas = new Map(documents.flatMap((document) => Object.entries(document.components.schemas)));
  const { gitVersion } = await read<{ gitVersion: string }>("/version");
  return {
    version: gitVersion.replace(/^v/, ""),
    kinds: documents.flatMap(storedKinds),
    resolve(schema) {
      const fullName = (schema.allOf?.[0] ?? schema).$ref?.split("/").at(-1) ?? "";
      return { ...(schemas.get(fullName) ?? schema), name: fullName.split(".").at(-1) ?? "" };
    },
  };
}

/** An object is created by a POST to a collection. A POST below `{name}` is an action on one. */
function storedKinds(document: Document): ApiKind[] {
  return Object.entries(document.paths).flatMap(([path, { post }]) => {
    if (post === undefined || path.includes("{name}")) return [];
    const { group, version, kind } = post["x-kubernetes-group-version-kind"];
    const apiVersion = group === "" ? version : `${group}/${version}`;
    return Object.values(document.components.schemas)
      .filter((schema) => schema["x-kubernetes-group-version-kind"]?.some((tag) => tag.kind === kind))
      .map((schema) => ({ apiVersion, kind, namespaced: path.includes("{namespace}"), schema }));
  });
}
