import { groupBy } from "../../../../core/group.ts";
import type { Path } from "../../../../core/json.ts";
import type { SourceRange } from "../../../../core/source-range.ts";
import { didYouMean } from "../../../../core/suggest.ts";
import { code, count } from "../../../../core/wording.ts";
import type { Body } from "../../../../hcl/syntax.ts";
import type { Problem } from "../../../../model/resource.ts";
import {
  argumentOf,
  contentOf,
  lifecycleOf,
  META_ARGUMENTS,
  META_BLOCKS,
  type Resource,
  typeOf,
} from "../../config.ts";
import { quietly } from "../../faults.ts";
import { ignoredPaths } from "../../ignore-changes.ts";
import type { BlockSchema } from "./schema.ts";

/** What `terraform validate` says of a resource's layout: unknown, missing and surplus arguments and blocks. */
export function checkStructure(resource: Resource, schema: BlockSchema): Problem[] {
  const problems: Problem[] = [];
  const refuse = (message: string, range: SourceRange): number => problems.push({ type: "schema", message, range });
  const check = (
    bodies: readonly Body[],
    { attributes, blocks, isOpen }: BlockSchema,
    place: string,
    range: SourceRange,
  ): void => {
    const isTop = range === resource.range;
    const content = contentOf(bodies, (name) => blocks.has(name));
    const hint = (name: string): string => didYouMean(name, [...attributes.keys(), ...blocks.keys()]);
    for (const { name, range: at } of content.attributes.values()) {
      if (attributes.get(name)?.readOnly) refuse(`${code(name)} is set by the provider, and cannot be given.`, at);
      if (attributes.has(name) || (isTop && META_ARGUMENTS.has(name))) continue;
      const advice = blocks.has(name) ? ` It is a block: write ${code(`${name} {`)}, without \`=\`.` : hint(name);
      if (advice || !isOpen) refuse(`${code(place)} has no argument ${code(name)}.${advice}`, at);
    }
    attributes.forEach(({ required }, name) => {
      if (required && !content.attributes.has(name)) refuse(`${code(place)} needs the argument ${code(name)}.`, range);
    });
    for (const block of content.blocks) {
      const type = typeOf(block);
      const nested = blocks.get(type);
      if (nested) {
        const inner = block.type === "dynamic" ? contentOf([block.body], (name) => name === "content").blocks : [block];
        for (const { body } of inner) check([body], nested.schema(), type, block.range);
      } else if (!isTop || !META_BLOCKS.has(type)) {
        const advice = attributes.has(type) ? ` It is an argument: write ${code(`${type} =`)}.` : hint(type);
        if (advice || !isOpen) refuse(`${code(place)} has no block ${code(type)}.${advice}`, block.range);
      }
    }
    const byType = groupBy(content.blocks, typeOf);
    blocks.forEach(({ minItems = 0, maxItems = Number.POSITIVE_INFINITY }, name) => {
      const given = byType.get(name) ?? [];
      const surplus = given.length > maxItems && given.filter((block) => block.type !== "dynamic")[maxItems];
      if (surplus) refuse(`${code(place)} takes at most ${count(maxItems, `${code(name)} block`)}.`, surplus.range);
      if (given.length < minItems && !content.attributes.has(name))
        refuse(`${code(place)} needs a ${code(name)} block.`, range);
    });
  };
  check(resource.bodies, schema, resource.type, resource.range);
  const ignored = argumentOf(lifecycleOf(resource), "ignore_changes");
  for (const path of quietly(() => ignoredPaths(resource)) ?? []) {
    const fault = faultIn(path, schema);
    if (fault && ignored) refuse(`\`ignore_changes\` names ${fault}`, ignored.range);
  }
  return problems;
}

/** Completes `` `ignore_changes` names ``, unless the path leads to something. */
function faultIn([step, index, ...deeper]: Path, { attributes, blocks, isOpen }: BlockSchema): string | undefined {
  const name = String(step);
  if (step === undefined || name === "id" || attributes.has(name)) return undefined;
  const nested = blocks.get(name);
  if (!nested) {
    const hint = didYouMean(name, [...attributes.keys(), ...blocks.keys()]);
    return hint || !isOpen ? `${code(name)}, which the resource does not have there.${hint}` : undefined;
  }
  if (index === undefined || name === "timeouts") return undefined;
  if (/^\d+$/.test(String(index))) return faultIn(deeper, nested.schema());
  return `${code(`${name}.${index}`)}, but a block needs an index: ${code(`${name}[0].${index}`)}.`;
}
