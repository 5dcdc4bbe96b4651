import type { TemplateSettings } from "../../config/settings.ts";
import { loadFunctions, withOpenTofuFunctions } from "../../hcl/functions/table.ts";
import { callsIn } from "../../hcl/references.ts";
import type { Scope } from "../../hcl/scope.ts";
import type { Value } from "../../hcl/value.ts";
import type { Problem } from "../../model/resource.ts";
import type { Tree } from "../../source/tree.ts";
import { type Argument, type Module, modulesIn, type Resource } from "./config.ts";
import { usesIn } from "./expressions.ts";
import { Faults } from "./faults.ts";
import { filesFrom } from "./file-access.ts";
import { CODER_TYPES } from "./guarded-types.ts";
import { loadModule } from "./load-modules.ts";
import { type Refactoring, readRefactoring } from "./moves.ts";
import { showsOpenTofu } from "./opentofu.ts";
import { loadProvider, type Provider } from "./providers/kubernetes/schema.ts";
import { MANIFEST_FUNCTIONS } from "./providers/kubernetes/yaml-documents.ts";
import { checkLayouts } from "./providers/layouts.ts";
import { checkStatically } from "./static-check.ts";
import { readTfvars, readVarFiles } from "./variables.ts";

/** One side of a template, read and ready to be evaluated any number of times. */
export interface Template extends Pick<Scope, "files" | "functions"> {
  readonly root: Module;
  readonly resources: readonly Resource[];
  readonly tfvars: ReadonlyMap<string, Argument>;
  /** What its deployer sends for variables that neither the settings nor a var file set. */
  readonly sent: ReadonlyMap<string, Value>;
  /** What its deployer keeps from an earlier version, in place of a default. */
  readonly stored: ReadonlyMap<string, Value>;
  readonly refactoring: Refactoring;
  readonly settings: TemplateSettings;
  /** What `terraform.workspace` gives. */
  readonly workspace: string;
  readonly provider: Provider;
  readonly isCoder: boolean;
  /** The repository shows that OpenTofu applies it. */
  readonly isOpenTofu: boolean;
  /** Every file and local module could be read, so `resources` is all there is. */
  readonly isWhole: boolean;
  /** What is wrong with it whatever its inputs are. */
  readonly faults: Faults;
  /** What the providers for Helm and Kubernetes refuse in their own blocks and in releases. */
  readonly misfits: readonly Problem[];
}

export async function loadTemplate(tree: Tree, directory: string, settings: TemplateSettings): Promise<Template> {
  const faults = new Faults();
  const root = loadModule(tree, directory, faults);
  const given = readVarFiles(tree, directory, settings.values ?? [], faults);
  const tfvars = new Map([...readTfvars(tree, directory, faults), ...given]);
  const isWhole = faults.problems.length === 0;
  // Whatever an unreadable file declares would be reported as undeclared.
  if (isWhole) faults.attempt(() => checkStatically(root, faults));
  const modules = modulesIn(root);
  const resources = modules.flatMap((module) => [...module.resources.values()]);
  const uses = faults.attempt(() => modules.flatMap(usesIn)) ?? [];
  const called = new Set(uses.flatMap(({ expression }) => callsIn(expression)).map(({ name }) => name));
  if (
    resources.some(({ type, bodies }) => /^(kubectl_|template_file$)/.test(type) || bodies.some((body) => body.json)) ||
    [...called].some((name) => MANIFEST_FUNCTIONS.has(name))
  ) {
    called.add("yamldecode");
  }
  const isCoder = resources.some(({ type }) => CODER_TYPES.includes(type));
  const isOpenTofu = showsOpenTofu(tree, root);
  const functions = new Map([...(await loadFunctions(called)), ...MANIFEST_FUNCTIONS]);
  return {
    root,
    resources,
    tfvars,
    sent: new Map(),
    stored: new Map(),
    // The settings speak of all a root's deployments, so one deployment's own file wins over them.
    settings: { ...settings, variables: new Map([...settings.variables].filter(([name]) => !given.has(name))) },
    workspace: "default",
    faults,
    misfits: checkLayouts(tree, root),
    isWhole,
    refactoring: readRefactoring(root, faults, isOpenTofu),
    isCoder,
    isOpenTofu,
    files: filesFrom(tree, directory),
    // Coder runs Terraform. Any other root of `.tf` files may be applied by either tool.
    functions: isOpenTofu || !isCoder ? withOpenTofuFunctions(functions) : functions,
    provider: await loadProvider(),
  };
}
