import { closure } from "../../../core/closure.ts";
import { repeats } from "../../../core/group.ts";
import { code } from "../../../core/wording.ts";
import { referencesIn } from "../../../hcl/references.ts";
import { childrenOf, isMapping } from "../../../hcl/value.ts";
import type { PushRefusal } from "../../../model/push.ts";
import { showAddress } from "../../../tools/terraform/address.ts";
import type { Module, Resource } from "../../../tools/terraform/config.ts";
import { quietly } from "../../../tools/terraform/faults.ts";
import { coderTypeOf } from "../../../tools/terraform/providers/coder/schema.ts";
import { slug } from "../../../tools/terraform/providers/coder/validators.ts";
import { knownText } from "../parameter-form.ts";
import { argumentText, type CoderBlock, certainBlocks, expressionsOf, placeOf } from "./coder-block.ts";
import { valueFault } from "./parameter-rules.ts";
import { named } from "./provider-values.ts";

/** What Coder's server refuses in a plan that Terraform has accepted. */
export function checkServerRules(blocks: readonly CoderBlock[]): PushRefusal[] {
  const ofType = (wanted: string): CoderBlock[] => blocks.filter(({ type }) => type === wanted);
  const [parameters, presets] = [ofType("data.coder_parameter"), ofType("data.coder_workspace_preset")];
  return [
    ...agentNames(ofType("coder_agent")),
    ...repeated(ofType("coder_app"), "slug"),
    ...repeated(parameters, "name"),
    ...repeated(presets, "name"),
    ...defaultPresets(presets),
    ...presets.flatMap((preset) => prebuildValues(preset, parameters)),
    ...repeatedMetadata(ofType("coder_metadata")),
    ...ofType("data.coder_workspace_tags").flatMap(unknowableTags),
    ...ofType("coder_ai_task")
      .slice(1)
      .map((task) => ({
        ...refusal(task, "A template can have only one `coder_ai_task`."),
        unless: "the server is new enough to ignore `coder_ai_task`",
      })),
  ];
}

function refusal({ address, values }: CoderBlock, message: string, argument?: string): PushRefusal {
  return { message, address, range: placeOf(values, argument) };
}

/** Names the first of two clashing blocks, from the second. */
function other(again: CoderBlock, first: CoderBlock): string {
  return again.address === first.address ? "Another of its instances" : code(first.address);
}

function agentNames(agents: readonly CoderBlock[]): PushRefusal[] {
  const nameOf = ({ address }: CoderBlock): string => address.slice(address.lastIndexOf(".") + 1).toLowerCase();
  const illegal = agents
    .filter((agent) => slug(nameOf(agent)))
    .map((agent) => ({
      ...refusal(agent, "An agent's name must be letters, digits and single inner hyphens, with no underscore."),
      remedy: "Rename the block, and the references to it.",
    }));
  const clashes = repeats(agents, nameOf).map(([again, first]) => ({
    ...refusal(again, `${other(again, first)} has the same name, ignoring case. Agents' names must differ.`),
    remedy: "Declare each agent in a block of its own, under its own name.",
  }));
  return [...illegal, ...clashes];
}

function repeated(blocks: readonly CoderBlock[], argument: string): PushRefusal[] {
  return repeats(blocks, ({ values }) => argumentText(values, argument)).map(([again, first]) => ({
    ...refusal(again, `${other(again, first)} has the same ${named(again.values, argument)}.`, argument),
    remedy: `Give each its own ${code(argument)}.`,
  }));
}

function defaultPresets(presets: readonly CoderBlock[]): PushRefusal[] {
  const defaults = presets.filter(({ values }) => argumentText(values, "default") === "true");
  return repeats(defaults, () => "default").map(([again, first]) =>
    refusal(again, `${other(again, first)} is the default preset too, and there can be only one.`, "default"),
  );
}

/** The server checks a preset's values only if it has prebuilds. Names that no parameter has are ignored. */
function prebuildValues(preset: CoderBlock, parameters: readonly CoderBlock[]): PushRefusal[] {
  const [prebuilds] = certainBlocks(preset.values, "prebuilds");
  const given = preset.values.attributes.get("parameters");
  if (!prebuilds || !(Number(argumentText(prebuilds, "instances")) > 0) || !isMapping(given)) return [];
  return parameters.flatMap(({ values, instance }) => {
    const text = knownText(given.entries.get(argumentText(values, "name") ?? ""));
    // The preset's other values may give such a parameter other options than the defaults do.
    const isDynamic = dependenciesOf(instance.module.module, instance.declaration.name).some(isParameter);
    const fault = text === undefined || isDynamic ? undefined : valueFault(values, text);
    const message = `It has prebuilds, and its value for the parameter with the ${named(values, "name")} ${fault}.`;
    return fault ? [refusal(preset, message, "parameters")] : [];
  });
}

function isParameter(resource: Resource): boolean {
  return coderTypeOf(resource) === "data.coder_parameter";
}

/** The server attaches metadata to the nearest resource that it refers to, whatever `resource_id` says. */
function repeatedMetadata(all: readonly CoderBlock[]): PushRefusal[] {
  const targetOf = ({ instance: { module, declaration } }: CoderBlock): string | undefined => {
    const [target, ...more] = dependenciesOf(module.module, declaration.name).filter(
      (each) => each.mode === "resource" && !coderTypeOf(each),
    );
    // In a module with `count` or `for_each`, the server does not find the block at all.
    if (!target || more.length > 0 || module.expansions.some((each) => each.repeats)) return undefined;
    const exists = quietly(() => module.resources(target).all.length > 0);
    return exists ? showAddress([...module.address, { name: target.name, key: undefined }]) : undefined;
  };
  if (all.length < 2) return [];
  return repeats(all, targetOf).map(([again, first]) => ({
    ...refusal(again, `${other(again, first)} also describes ${code(targetOf(again) ?? "")}.`, "resource_id"),
    remedy: "Put all of a resource's items in one `coder_metadata`.",
  }));
}

/** The server works out the tags itself, before any provisioner runs. */
function unknowableTags(block: CoderBlock): PushRefusal[] {
  const { module, declaration } = block.instance;
  const tags = block.values.attributes.get("tags");
  const foreign = dependenciesOf(module.module, declaration.name).find((each) => !coderTypeOf(each));
  if (!tags || !foreign || module.caller || childrenOf(tags).every(({ kind }) => kind !== "unknown")) return [];
  const message = `Its tags depend on ${code(foreign.name)}, which Coder cannot evaluate before it picks a provisioner.`;
  return [{ ...refusal(block, message, "tags"), remedy: "Make the tags from variables and parameters alone." }];
}

/** The resources and data sources that a block refers to, directly or through locals. */
function dependenciesOf(module: Module, name: string): Resource[] {
  const referredBy = (owner: string): string[] =>
    expressionsOf(module, owner)
      .flatMap(referencesIn)
      .map(({ names }) => names.slice(0, names[0] === "data" ? 3 : 2).join("."));
  const names = closure(referredBy(name), (each) => (each.startsWith("local.") ? referredBy(each) : []));
  return [...names].flatMap((each) => module.resources.get(each) ?? []);
}
