import { didYouMean } from "../../../core/suggest.ts";
import { code } from "../../../core/wording.ts";
import { unquote } from "../../../hcl/json-syntax.ts";
import { callsIn, referencesIn, staticPath } from "../../../hcl/references.ts";
import type { Block, Body, Expression } from "../../../hcl/syntax.ts";
import type { PushRefusal } from "../../../model/push.ts";
import {
  argumentOf,
  type Call,
  contentOf,
  type Declaration,
  flagOf,
  type Module,
  type Resource,
} from "../../../tools/terraform/config.ts";
import { coderTypeOf } from "../../../tools/terraform/providers/coder/schema.ts";
import { repeats } from "./coder-block.ts";
import { requirementsOf, settingOf, writtenText } from "./provider-version.ts";

const VARIABLE_ARGUMENTS = ["type", "default", "description", "sensitive", "nullable", "ephemeral", "validation"];
const OUTPUT_ARGUMENTS = ["value", "description", "sensitive", "ephemeral", "depends_on", "precondition"];
const RESERVED_VARIABLES = ["source", "version", "providers", "count", "for_each", "lifecycle", "depends_on", "locals"];

/** What `terraform init` and `terraform validate` refuse in a module's declarations, whatever their values are. */
export function checkDeclarations(module: Module, isRoot: boolean): PushRefusal[] {
  const { variables, outputs, resources, calls } = module;
  const aliases = aliasesIn(module);
  return [
    ...[...variables.values(), ...outputs.values(), ...resources.values(), ...calls.values()].flatMap(checkName),
    ...[...variables.values()].flatMap((variable) => misspeltArguments(variable, VARIABLE_ARGUMENTS)),
    ...[...outputs.values()].flatMap((output) => checkOutput(output, module, isRoot)),
    ...[...resources.values()].flatMap((resource) => undeclaredAliases(resource, "provider", aliases)),
    ...[...calls.values()].flatMap((call) => [...undeclaredAliases(call, "providers", aliases), ...checkCall(call)]),
    ...repeatedProviders(module),
  ];
}

/** Terraform looks for a provider without a `source` under `hashicorp/`. Each module needs its own. */
export function checkProviderSource(module: Module): PushRefusal[] {
  const user = [...module.resources.values()].find((each) => coderTypeOf(each) && !argumentOf(each, "provider"));
  if (!user || settingOf(requirementsOf(module).get("coder"), "source")) return [];
  const message = `The module of ${code(user.name)} does not say where Coder's provider comes from, so \`terraform init\` fails.`;
  const remedy = 'Add `coder = { source = "coder/coder" }` to `required_providers` in that directory.';
  return [{ message, remedy, range: user.range, subject: "provider source" }];
}

function checkName({ name, range }: Declaration): PushRefusal[] {
  const label = name.slice(name.lastIndexOf(".") + 1);
  if (name.startsWith("variable.") && RESERVED_VARIABLES.includes(label))
    return [{ message: `Terraform reserves the variable name ${code(label)}.`, range }];
  if (/^[\p{ID_Start}_][-\p{ID_Continue}]*$/u.test(label)) return [];
  const rule = "start with a letter or an underscore, and hold only letters, digits, underscores and hyphens";
  return [{ message: `The name ${code(label)} must ${rule}.`, range }];
}

function misspeltArguments({ name: address, bodies }: Declaration, known: readonly string[]): PushRefusal[] {
  const { attributes, blocks } = contentOf(bodies);
  return [...attributes.values(), ...blocks.map(({ type, range }) => ({ name: type, range }))].flatMap(
    ({ name, range }) => {
      const hint = known.includes(name) ? "" : didYouMean(name, known);
      return hint ? [{ message: `It has no argument ${code(name)}.${hint}`, range, address }] : [];
    },
  );
}

function checkOutput(output: Declaration, { variables }: Module, isRoot: boolean): PushRefusal[] {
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

function checkCall(call: Call): PushRefusal[] {
  const { name: address, module } = call;
  if (!module) return [];
  const version = argumentOf(call, "version");
  if (version) return [{ message: "A local module cannot have a `version`.", range: version.range, address }];
  const repetition = ["count", "for_each", "depends_on"].flatMap((name) => argumentOf(call, name) ?? [])[0];
  const configures = providersIn(module).some(
    ({ body }) => body.blocks.length > 0 || body.attributes.some(({ name }) => name !== "alias" && name !== "version"),
  );
  if (!repetition || !configures) return [];
  const message = `A module that configures a provider cannot have ${code(repetition.name)}.`;
  return [{ message, remedy: "Move its `provider` block to the root module.", range: repetition.range, address }];
}

function providersIn({ blocks }: Module): Block[] {
  return blocks.filter(({ type }) => type === "provider");
}

/** `kubernetes` or `kubernetes.west`. */
export function configurationName({ labels, body }: Block): string {
  const alias = writtenText(argumentOf({ bodies: [body] }, "alias")?.expression);
  return alias === undefined ? `${labels[0]}` : `${labels[0]}.${alias}`;
}

/** The provider configuration that a resource uses. */
export function configurationOf(resource: Resource): string {
  const argument = argumentOf(resource, "provider");
  return (argument && pathIn(argument.expression, argument.body)) ?? resource.type.replace(/_.*/s, "");
}

function pathIn(expression: Expression, body: Body): string | undefined {
  return staticPath(unquote(expression, body))?.slice(0, 2).join(".");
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

function undeclaredAliases(declaration: Declaration, name: string, declared: readonly string[]): PushRefusal[] {
  const argument = argumentOf(declaration, name);
  if (!argument) return [];
  const { expression, body } = argument;
  return (expression.kind === "object" ? expression.items.map(({ value }) => value) : [expression]).flatMap((each) => {
    const alias = pathIn(each, body);
    if (!alias?.includes(".") || declared.includes(alias)) return [];
    const message = `No \`provider\` block declares ${code(alias)}.${didYouMean(alias, declared)}`;
    const remedy = "Add a `provider` block with that `alias`, or name one that exists.";
    return [{ message, remedy, range: each.range, address: declaration.name }];
  });
}

function repeatedProviders(module: Module): PushRefusal[] {
  const blocks = providersIn(module).filter(({ range }) => !/override\.[a-z.]+$/.test(range.file.path));
  return repeats(blocks, configurationName).map(([again]) => ({
    message: `The provider ${code(configurationName(again))} is configured twice.`,
    remedy: "Merge the blocks, or give one an `alias`.",
    range: again.range,
  }));
}
