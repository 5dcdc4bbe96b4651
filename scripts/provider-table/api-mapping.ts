/** Joins each resource type to the API: its kind, and the name, shape and encoding of every field. */
import type { Attribute, Block, NestedBlock, Resource } from "./draft.ts";
import {
  ALREADY_BASE64,
  INLINED,
  NEVER_SENT,
  OTHER_VERSIONS,
  PROVIDER_ONLY,
  RENAMED,
  UNSERVED_FIELDS,
  WITHOUT_OBJECT,
} from "./exceptions.ts";
import type { Api, ApiKind, NamedSchema } from "./openapi.ts";

interface Walk {
  readonly api: Api;
  readonly problems: Set<string>;
}

interface Field {
  readonly api: string;
  readonly schema: NamedSchema;
}

/** Runs after the validators are known, since they tell an octal string from a decimal one. */
export function mapToApi(resources: readonly Resource[], api: Api): void {
  const walk: Walk = { api, problems: new Set() };
  for (const resource of resources.filter(({ type }) => !WITHOUT_OBJECT.has(type))) {
    const { apiVersion, kind, namespaced, schema } = kindOf(resource.type, api);
    resource.object = { apiVersion: OTHER_VERSIONS[resource.type]?.sends ?? apiVersion, kind, namespaced };
    mapBlock(withoutProviderSettings(resource.body), { ...schema, name: kind }, walk);
  }
  if (walk.problems.size > 0) {
    throw new Error(`These fields do not fit the API. See exceptions.ts.\n${[...walk.problems].join("\n")}`);
  }
}

function kindOf(type: string, api: Api): ApiKind {
  const name = squash(type.replace(/^kubernetes_(default_)?|_v\d\w*$/g, ""));
  const version = OTHER_VERSIONS[type]?.borrows ?? "v1";
  const found = api.kinds.find((kind) => squash(kind.kind) === name && kind.apiVersion.split("/").at(-1) === version);
  if (found === undefined) throw new Error(`${type} matches no kind. See exceptions.ts.`);
  return found;
}

function squash(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

function withoutProviderSettings(block: Block): Block {
  const sent = <Entry>(entries: Record<string, Entry>): Record<string, Entry> =>
    Object.fromEntries(Object.entries(entries).filter(([name]) => !PROVIDER_ONLY.test(name)));
  return { attributes: sent(block.attributes), blocks: sent(block.blocks) };
}

function mapBlock(block: Block, parent: NamedSchema, walk: Walk): void {
  for (const [name, attribute] of Object.entries(block.attributes)) {
    const field = attribute.readOnly ? undefined : findField(name, parent, walk);
    if (field !== undefined && !mapAttribute(name, attribute, field, walk.api)) {
      walk.problems.add(`${parent.name}.${name} has another type than ${field.api}.`);
    }
  }
  for (const [name, nested] of Object.entries(block.blocks)) {
    if (INLINED.has(`${parent.name}.${name}`)) {
      nested.shape = "inline";
      mapBlock(nested.body, parent, walk);
      continue;
    }
    const field = findField(name, parent, walk);
    if (field !== undefined) mapNestedBlock(nested, field, walk);
  }
}

/** The rule: drop underscores and ignore case; failing that, try the plural. */
function findField(name: string, parent: NamedSchema, walk: Walk): Field | undefined {
  const id = `${parent.name}.${name}`;
  if (NEVER_SENT.has(id)) return undefined;
  const fields = Object.entries({ ...parent.properties, ...UNSERVED_FIELDS[parent.name] });
  const wanted = squash(RENAMED[id] ?? name);
  for (const candidate of [wanted, `${wanted}s`, `${wanted}es`, wanted.replace(/y$/, "ies")]) {
    const found = fields.find(([api]) => squash(api) === candidate);
    if (found !== undefined) return { api: found[0], schema: walk.api.resolve(found[1]) };
  }
  walk.problems.add(`${id} matches none of ${fields.map(([api]) => api).join(", ")}.`);
  return undefined;
}

function mapNestedBlock(nested: NestedBlock, { api, schema }: Field, walk: Walk): void {
  nested.api = api;
  nested.shape = schema.items === undefined ? "object" : "list";
  mapBlock(nested.body, schema.items === undefined ? schema : walk.api.resolve(schema.items), walk);
}

/** False when the provider's type cannot be sent as the API's. */
function mapAttribute(name: string, attribute: Attribute, { api, schema }: Field, { resolve }: Api): boolean {
  const container = attribute.collection === "map" ? schema.additionalProperties : schema.items;
  const item = attribute.collection === undefined ? schema : container && resolve(container);
  if (item === undefined) return false;
  attribute.api = api;
  attribute.encoding = encodingOf(name, attribute, item);
  const sameType = { string: "string", number: "integer", bool: "boolean", any: "object" }[attribute.type];
  return attribute.encoding !== undefined || item.type === sameType;
}

function encodingOf(name: string, attribute: Attribute, item: NamedSchema): Attribute["encoding"] {
  if (item.name === "IntOrString") return "intOrString";
  if (item.name === "Quantity") return "quantity";
  if (attribute.type !== "string") return undefined;
  if (item.type === "integer") return attribute.validator === "mode" ? "octal" : "integer";
  if (item.type === "boolean") return "boolean";
  return item.format === "byte" && !ALREADY_BASE64.test(name) ? "base64" : undefined;
}
