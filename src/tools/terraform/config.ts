import { closure } from "../../core/closure.ts";
import { memoized } from "../../core/memo.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { withBlocks } from "../../hcl/json-syntax.ts";
import type { Attribute, Block, Body } from "../../hcl/syntax.ts";
import type { NotFetched } from "../remote/trust.ts";

/** One directory of Terraform files, parsed but not evaluated. */
export interface Module {
  readonly directory: string;
  readonly variables: ReadonlyMap<string, Declaration>;
  readonly locals: ReadonlyMap<string, Attribute>;
  readonly outputs: ReadonlyMap<string, Declaration>;
  /** By the name that refers to them: `type.name`, `data.type.name`. */
  readonly resources: ReadonlyMap<string, Resource>;
  /** By `module.name`. */
  readonly calls: ReadonlyMap<string, Call>;
  /** `moved`, `removed`, `import`, `provider` and the like. */
  readonly blocks: readonly Block[];
}

export interface Declaration {
  readonly name: string;
  readonly range: SourceRange;
  /** Its own body, then those of override files. */
  readonly bodies: readonly Body[];
}

export interface Resource extends Declaration {
  readonly mode: "resource" | "data" | "ephemeral";
  readonly type: string;
}

export interface Call extends Declaration {
  readonly source: string;
  /** Unset for a remote module that is not at hand. */
  readonly module: Module | undefined;
  /** For a remote module, once it has been looked for. */
  readonly installed?: Installed;
}

/** One of: where a remote module is and which version it has, why it is not at hand, or that it need not be. */
export interface Installed {
  readonly directory?: string;
  readonly version?: string;
  readonly missing?: NotFetched;
  readonly holdsNoObjects?: boolean;
}

export interface Content {
  readonly attributes: ReadonlyMap<string, Argument>;
  readonly blocks: readonly Block[];
}

/** JSON syntax reads some arguments in its own way, so each remembers its body. */
export interface Argument extends Attribute {
  readonly body: Body;
}

export const META_ARGUMENTS = new Set(["count", "for_each", "depends_on", "provider"]);
export const META_BLOCKS = new Set(["lifecycle", "provisioner", "connection"]);
const LABELLED_BLOCKS = new Set(["dynamic", "provisioner"]);

/** Applies overrides: an argument replaces its namesake, and blocks replace all earlier ones of their type. */
export function contentOf(bodies: readonly Body[], isBlock: (name: string) => boolean = () => false): Content {
  const [only] = bodies;
  return only && bodies.length === 1 && !only.json ? nativeContent(only) : mergedContent(bodies, isBlock);
}

const nativeContent = memoized((body: Body): Content => mergedContent([body], () => false));

function mergedContent(bodies: readonly Body[], isBlock: (name: string) => boolean): Content {
  const attributes = new Map<string, Argument>();
  let blocks: Block[] = [];
  const labelCount = (name: string): number | undefined => {
    if (LABELLED_BLOCKS.has(name)) return 1;
    return META_BLOCKS.has(name) || isBlock(name) ? 0 : undefined;
  };
  for (const body of bodies.map((each) => withBlocks(each, labelCount))) {
    for (const attribute of body.attributes) attributes.set(attribute.name, { ...attribute, body });
    const replaced = new Set(body.blocks.map(typeOf));
    blocks = [...blocks.filter((block) => block.type === "lifecycle" || !replaced.has(typeOf(block))), ...body.blocks];
  }
  return { attributes, blocks };
}

export function argumentOf({ bodies }: Pick<Declaration, "bodies">, name: string): Argument | undefined {
  for (const body of bodies.toReversed()) {
    const attribute = body.attributes.find((each) => each.name === name);
    if (attribute) return { ...attribute, body };
  }
  return undefined;
}

/** Unlike other blocks, `lifecycle` is overridden one argument at a time. */
export const lifecycleOf = memoized((declaration: Pick<Declaration, "bodies">): Pick<Declaration, "bodies"> => {
  const blocks = declaration.bodies.flatMap((body) => contentOf([body]).blocks);
  return { bodies: blocks.filter((block) => block.type === "lifecycle").map((block) => block.body) };
});

/** OpenTofu's `lifecycle { enabled = … }`. */
export function enabledOf(declaration: Pick<Declaration, "bodies">): Argument | undefined {
  return argumentOf(lifecycleOf(declaration), "enabled");
}

/** The argument that decides how many instances a block has, if any does. */
export function repetitionOf(declaration: Pick<Declaration, "bodies">): Argument | undefined {
  return argumentOf(declaration, "count") ?? argumentOf(declaration, "for_each") ?? enabledOf(declaration);
}

/** For settings such as `sensitive` and `prevent_destroy`, which must be written out. */
export function flagOf(declaration: Pick<Declaration, "bodies">, name: string): boolean | undefined {
  const expression = argumentOf(declaration, name)?.expression;
  if (expression?.kind === "bool") return expression.value;
  return expression?.kind === "string" ? expression.value === "true" : undefined;
}

/** The type of the blocks that it stands for. */
export function typeOf(block: Block): string {
  return block.type === "dynamic" ? (block.labels[0] ?? "") : block.type;
}

/** A module and all that it calls, each once. */
export function modulesIn(root: Module): Module[] {
  return [...closure([root], ({ calls }) => [...calls.values()].flatMap(({ module }) => module ?? []))];
}
