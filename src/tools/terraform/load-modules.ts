import { LimitError, SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { positionOf, type SourceRange } from "../../core/source-range.ts";
import { didYouMean } from "../../core/suggest.ts";
import { code, count } from "../../core/wording.ts";
import { literally, withBlocks } from "../../hcl/json-syntax.ts";
import type { Attribute, Block, Body } from "../../hcl/syntax.ts";
import { resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { argumentOf, type Call, type Declaration, type Installed, type Module, type Resource } from "./config.ts";
import { configFilesIn, isOverrideFile, parseConfigFile } from "./config-files.ts";
import type { Faults } from "./faults.ts";
import { isLocalSource } from "./remote/module-source.ts";

const LABEL_COUNTS = new Map([
  ...["resource", "data", "ephemeral", "action"].map((type) => [type, 2] as const),
  ...["variable", "output", "module", "provider", "check"].map((type) => [type, 1] as const),
  ...["locals", "terraform", "moved", "removed", "import"].map((type) => [type, 0] as const),
]);

/** A tree that may also hold remote modules. */
export interface ModuleTree extends Tree {
  /** What became of the call with this name, in the module in the directory `caller`. */
  installed?(caller: string, name: string): Installed | undefined;
}

interface Loader {
  readonly tree: ModuleTree;
  readonly faults: Faults;
  readonly loaded: Map<string, Module>;
  /** How large the syntax trees read so far are. */
  parts: number;
}

/** Reads a directory and the local modules that it calls. What cannot be read is noted in `faults` and left out. */
export function loadModule(tree: ModuleTree, directory: string, faults: Faults): Module {
  return load({ tree, faults, loaded: new Map(), parts: 0 }, directory, []);
}

function load(loader: Loader, directory: string, callers: readonly string[]): Module {
  const { tree, faults } = loader;
  const declared = new Declarations(faults);
  const paths = configFilesIn(tree, directory);
  tree.prefetch(paths);
  for (const overrides of [false, true]) {
    for (const path of paths.filter((each) => isOverrideFile(each) === overrides)) {
      if (loader.parts > LIMITS.templateParts) break;
      const body = faults.attempt(() => readFile(loader, path), { path, spoilsAll: overrides });
      if (body) declared.addFile(body, overrides);
    }
  }
  const calls = new Map<string, Call>();
  for (const [name, declaration] of declared.calls) {
    const call = faults.attempt(() => loadCall(loader, declaration, [...callers, directory]));
    if (call) calls.set(name, call);
  }
  const { variables, locals, outputs, resources, blocks } = declared;
  return { directory, variables, locals, outputs, resources, blocks, calls };
}

function readFile(loader: Loader, path: string): Body | undefined {
  const source = loader.tree.source(path);
  if (!source) return undefined;
  const body = parseConfigFile(source);
  loader.parts += body.parts ?? 0;
  if (loader.parts > LIMITS.templateParts) {
    throw new LimitError(
      `The template's files have more than the limit of ${LIMITS.templateParts} blocks, arguments and values.`,
    );
  }
  return withBlocks(body, (name) => LABEL_COUNTS.get(name));
}

function loadCall(loader: Loader, declaration: Declaration, callers: readonly string[]): Call {
  const argument = argumentOf(declaration, "source");
  if (!argument) throw new SourceError(`${code(declaration.name)} has no \`source\`.`, declaration.range);
  const expression = literally(argument.expression, argument.body);
  // OpenTofu and newer Terraform allow variables here. Such a module is as unknown as a remote one.
  if (expression.kind !== "string") return { ...declaration, source: "", module: undefined };
  const source = expression.value;
  const caller = callers.at(-1) ?? ".";
  const installed = loader.tree.installed?.(caller, declaration.name);
  if (!isLocalSource(source) && installed?.directory === undefined) {
    return { ...declaration, source, module: undefined, installed };
  }

  const directory = installed?.directory ?? resolveInside(caller, source.replaceAll("\\", "/"));
  const refuse = (why: string): SourceError => new SourceError(`The module ${code(source)} ${why}.`, expression.range);
  if (directory === undefined) throw refuse("is outside the repository");
  if (callers.includes(directory)) throw refuse("calls itself");
  if (callers.length > LIMITS.moduleDepth) {
    throw new LimitError(`Modules are nested more than ${LIMITS.moduleDepth} deep.`, expression.range);
  }
  const module = loader.loaded.get(directory) ?? load(loader, directory, callers);
  loader.loaded.set(directory, module);
  if (loader.tree.filesIn(directory).length === 0 && loader.tree.filesBelow(directory).length === 0) {
    throw refuse("does not exist");
  }
  return { ...declaration, source, module, installed };
}

/** Collects the blocks of one module's files. */
class Declarations {
  readonly variables = new Map<string, Declaration>();
  readonly locals = new Map<string, Attribute>();
  readonly outputs = new Map<string, Declaration>();
  readonly resources = new Map<string, Resource>();
  readonly calls = new Map<string, Declaration>();
  readonly blocks: Block[] = [];
  private readonly faults: Faults;

  constructor(faults: Faults) {
    this.faults = faults;
  }

  addFile(body: Body, overrides: boolean): void {
    for (const { name, range } of body.attributes) {
      this.faults.add(new SourceError(`${code(name)} must be inside a block, such as \`locals\`.`, range));
    }
    for (const block of body.blocks) this.faults.attempt(() => this.addBlock(block, overrides));
  }

  private addBlock(block: Block, overrides: boolean): void {
    const { type, labels, range, body } = block;
    const expected = LABEL_COUNTS.get(type);
    if (expected === undefined) {
      throw new SourceError(`There is no block type ${code(type)}.${didYouMean(type, LABEL_COUNTS.keys())}`, range);
    }
    if (labels.length !== expected) throw new SourceError(`${code(type)} takes ${count(expected, "label")}.`, range);
    const [label = ""] = labels;
    const name = [...(type === "resource" ? [] : [type]), ...labels].join(".");
    const declaration = { name, range, bodies: [body] };
    const declare = <T extends Declaration>(into: Map<string, T>, key: string, added: T): void => {
      const earlier = into.get(key);
      requireFirst(name, range, earlier, overrides);
      into.set(key, earlier ? { ...earlier, bodies: [...earlier.bodies, body] } : added);
    };
    if (type === "variable") declare(this.variables, label, declaration);
    else if (type === "output") declare(this.outputs, label, declaration);
    else if (type === "module") declare(this.calls, name, declaration);
    else if (type === "resource" || type === "data" || type === "ephemeral") {
      declare(this.resources, name, { ...declaration, mode: type, type: label });
    } else if (type === "locals") this.addLocals(body, overrides);
    else this.blocks.push(block);
  }

  private addLocals(body: Body, overrides: boolean): void {
    const [stray] = body.blocks;
    if (stray) throw new SourceError(`\`locals\` holds no blocks. Write ${code(`${stray.type} = {`)}.`, stray.range);
    for (const attribute of body.attributes) {
      this.faults.attempt(() => {
        requireFirst(`local.${attribute.name}`, attribute.range, this.locals.get(attribute.name), overrides);
        this.locals.set(attribute.name, attribute);
      });
    }
  }
}

function requireFirst(
  name: string,
  range: SourceRange,
  earlier: { range: SourceRange } | undefined,
  overrides: boolean,
): void {
  if (overrides && !earlier) throw new SourceError(`There is no ${code(name)} to override.`, range);
  if (!overrides && earlier) {
    const place = `${earlier.range.file.path}:${positionOf(earlier.range).line}`;
    throw new SourceError(`${code(name)} is already declared at ${code(place)}.`, range);
  }
}
