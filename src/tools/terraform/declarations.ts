/** What `terraform init` and `terraform validate` refuse in declarations, whatever their values are. */
import { repeats } from "../../core/group.ts";
import { didYouMean } from "../../core/suggest.ts";
import { code } from "../../core/wording.ts";
import { callsIn, referencesIn, staticPath } from "../../hcl/references.ts";
import type { Block } from "../../hcl/syntax.ts";
import type { Problem } from "../../model/resource.ts";
import {
  argumentOf,
  type Call,
  contentOf,
  type Declaration,
  flagOf,
  lifecycleOf,
  type Module,
  modulesIn,
  type Resource,
} from "./config.ts";
import { isOverrideFile } from "./config-files.ts";
import type { Template } from "./load-template.ts";
import { configurationIn, configurationName, isConfigured, passedProviders, providersIn } from "./provider-blocks.ts";
import { isLocalSource } from "./remote/module-source.ts";
import { requirementBlocksOf, requirementsOf, settingOf, writtenText } from "./requirements.ts";

type Refusal = Omit<Problem, "type">;

const VARIABLE_ARGUMENTS = ["type", "default", "description", "sensitive", "nullable", "ephemeral", "validation"];
const OUTPUT_ARGUMENTS = ["value", "description", "sensitive", "ephemeral", "depends_on", "precondition", "type"];
const RESERVED_VARIABLES = ["source", "version", "providers", "count", "for_each", "lifecycle", "depends_on", "locals"];

/** `isSurelyRoot` is false for a directory that may be a module, whose callers are in other repositories. */
export function checkDeclarations({ root, isOpenTofu }: Template, isSurelyRoot: boolean): Refusal[] {
  const modules = modulesIn(root);
  const knowsAllProviders = isSurelyRoot || providersIn(root).some(isConfigured);
  return modules.flatMap((module) => {
    const { variables, outputs, resources, calls } = module;
    const users = [...resources.values(), ...calls.values()];
    const aliases = [...aliasesIn(module), ...aliasesPassedTo(module, modules)];
    return [
      ...[...variables.values(), ...outputs.values(), ...users].flatMap(checkName),
      ...[...variables.values()].flatMap((variable) => misspeltArguments(variable, VARIABLE_ARGUMENTS)),
      ...[...outputs.values()].flatMap((output) => checkOutput(output, module, isSurelyRoot && module === root)),
      ...(knowsAllProviders ? users.flatMap((user) => undeclaredAliases(user, aliases)) : []),
      ...(isOpenTofu ? [] : [...resources.values()].flatMap(computedProtection)),
      ...[...calls.values()].flatMap(checkCall),
      ...repeatedBlocks(module),
    ];
  });
}

function checkName({ name: address, range }: Declaration): Refusal[] {
  const label = address.slice(address.lastIndexOf(".") + 1);
  if (address.startsWith("variable.") && RESERVED_VARIABLES.includes(label))
    return [{ message: `Terraform reserves the variable name ${code(label)}.`, range, address }];
  if (/^[\p{ID_Start}_][-\p{ID_Continue}]*$/u.test(label)) return [];
  const rule = "start with a letter or an underscore, and hold only letters, digits, underscores and hyphens";
  return [{ message: `The name ${code(label)} must ${rule}.`, range, address }];
}

function misspeltArguments({ name: address, bodies }: Declaration, known: readonly string[]): Refusal[] {
  const { attributes, blocks } = contentOf(bodies);
  return [...attributes.values(), ...blocks.map(({ type, range }) => ({ name: type, range }))].flatMap(
    ({ name, range }) => {
      const hint = known.includes(name) ? "" : didYouMean(name, known);
      return hint ? [{ message: `It has no argument ${code(name)}.${hint}`, range, address }] : [];
    },
  );
}

function checkOutput(output: Declaration, { variables }: Module, isRoot: boolean): Refusal[] {
  const { name: address, range } = output;
  const misspelt = misspeltArguments(output, OUTPUT_ARGUMENTS);
  const value = argumentOf(output, "value")?.expression;
  if (!value) return misspelt.length > 0 ? misspelt : [{ message: "It needs a `value`.", range, address }];
  // A function may take the sensitivity away.
  if (!isRoot || argumentOf(output, "sensitive") || callsIn(value).length > 0) return misspelt;
  const isSensitive = referencesIn(value).some(({ names: [root, label = "", attribute] }) => {
    const variable = root === "var" ? variables.get(label) : undefined;
    return variable ? flagOf(variable, "sensitive") : root === "coder_agent" && attribute === "token";
  });
  const leak = { message: "It holds a sensitive value.", remedy: "Add `sensitive = true`.", range, address };
  return isSensitive ? [...misspelt, leak] : misspelt;
}

/** Only OpenTofu takes this, from version 1.12. */
function computedProtection(resource: Resource): Refusal[] {
  const setting = argumentOf(lifecycleOf(resource), "prevent_destroy");
  if (!setting || referencesIn(setting.expression).length === 0) return [];
  const message = "`prevent_destroy` cannot refer to anything.";
  return [{ message, remedy: "Write `true` or `false`.", range: setting.range, address: resource.name }];
}

function checkCall(call: Call): Refusal[] {
  const { name: address, module } = call;
  if (!module) return [];
  const version = isLocalSource(call.source) && argumentOf(call, "version");
  if (version) return [{ message: "A local module cannot have a `version`.", range: version.range, address }];
  const repetition = ["count", "for_each", "depends_on"].flatMap((name) => argumentOf(call, name) ?? [])[0];
  if (!repetition || !providersIn(module).some(isConfigured)) return [];
  const message = `A module that configures a provider cannot have ${code(repetition.name)}.`;
  return [{ message, remedy: "Move its `provider` block to the root module.", range: repetition.range, address }];
}

function aliasesIn(module: Module): string[] {
  const expected = [...requirementsOf(module).values()].flatMap((requirement) => {
    const list = settingOf(requirement, "configuration_aliases");
    return list?.kind === "tuple"
      ? list.items.flatMap((item) => writtenText(item) ?? staticPath(item)?.join(".") ?? [])
      : [];
  });
  return [...providersIn(module).map(configurationName), ...expected];
}

/** A module that is given an alias which it does not expect gets only a warning. */
function aliasesPassedTo(module: Module, modules: readonly Module[]): string[] {
  return modules
    .flatMap(({ calls }) => [...calls.values()].filter((call) => call.module === module))
    .flatMap((call) => passedProviders(call).map(({ inner }) => inner));
}

function undeclaredAliases(user: Resource | Call, declared: readonly string[]): Refusal[] {
  const own = "type" in user && argumentOf(user, "provider");
  const named = own
    ? [{ outer: configurationIn(own.expression, own.body), range: own.expression.range }]
    : passedProviders(user);
  return named.flatMap(({ outer, range }) => {
    if (!outer.includes(".") || declared.includes(outer)) return [];
    const message = `No \`provider\` block declares ${code(outer)}.${didYouMean(outer, declared)}`;
    const remedy = "Add a `provider` block with that `alias`, or name one that exists.";
    return [{ message, remedy, range, address: user.name }];
  });
}

function repeatedBlocks(module: Module): Refusal[] {
  const isOwn = ({ range }: Block): boolean => !isOverrideFile(range.file.path);
  const providers = repeats(providersIn(module).filter(isOwn), configurationName).map(([again]) => ({
    message: `The provider ${code(configurationName(again))} is configured twice.`,
    remedy: "Merge the blocks, or give one an `alias`.",
    range: again.range,
    address: `provider.${configurationName(again)}`,
  }));
  const [, second] = requirementBlocksOf(module).filter(isOwn);
  if (!second) return providers;
  const message = "A module can have only one such block.";
  return [...providers, { message, remedy: "Merge the blocks.", range: second.range, address: second.type }];
}
