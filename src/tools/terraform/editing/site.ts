import type { Path } from "../../../core/json.ts";
import type { Body } from "../../../hcl/syntax.ts";
import type { RenderedObject } from "../../../model/resource.ts";
import type { TerraformObject } from "../build.ts";
import type { Module, Resource } from "../config.ts";
import { type Container, childIn, type Entry, entryIn } from "./containers.ts";

/** Where an object is written. */
export interface Site {
  readonly module: Module;
  readonly resource: Resource;
  readonly body: Body;
}

const POD_TEMPLATES: readonly Path[] = [
  ["spec", "template"],
  ["spec", "jobTemplate", "spec", "template"],
];

export function isTerraform(object: RenderedObject | undefined): object is TerraformObject {
  return object !== undefined && "instance" in object;
}

/** Undefined unless it is one block in Terraform's native syntax. */
export function siteOf(object: RenderedObject | undefined): Site | undefined {
  if (!isTerraform(object)) return undefined;
  const { declaration, module } = object.instance;
  return "type" in declaration ? siteIn(module.module, declaration) : undefined;
}

/** Those of all its Kubernetes objects. */
export function sitesIn(module: Module): Site[] {
  return [...module.resources.values()]
    .filter(({ mode, type }) => mode === "resource" && /^(kubernetes|kubectl)_/.test(type))
    .flatMap((resource) => siteIn(module, resource) ?? []);
}

/** `path` is a path in the manifest. */
export function containerAt({ body }: Site, path: Path): Container | undefined {
  const encoded = entryIn(body, "yaml_body")?.expression;
  const [document] = encoded?.kind === "call" && encoded.name === "yamlencode" ? encoded.args : [];
  const root = document?.kind === "object" ? document : (childIn(body, "manifest") ?? body);
  return path.reduce<Container | undefined>((container, step) => childIn(container, String(step)), root);
}

export function entryAt(site: Site, path: Path): Entry | undefined {
  return entryIn(containerAt(site, path.slice(0, -1)), String(path.at(-1)));
}

/** The path of what holds the `metadata` of its pods, as far as the source shows. */
export function podPathOf(site: Site): Path | undefined {
  if (/^kubernetes_pod(_v1)?$/.test(site.resource.type)) return [];
  return POD_TEMPLATES.find((path) => containerAt(site, path));
}

function siteIn(module: Module, resource: Resource): Site | undefined {
  const [body, ...overrides] = resource.bodies;
  return body && !body.json && overrides.length === 0 ? { module, resource, body } : undefined;
}
