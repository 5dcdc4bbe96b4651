import { evaluate } from "../../hcl/evaluate.ts";
import { toJson } from "../../hcl/json.ts";
import { unquote } from "../../hcl/json-syntax.ts";
import type { Value } from "../../hcl/value.ts";
import { type Key, parseAddress, showAddress } from "./address.ts";
import { argumentOf } from "./config.ts";
import { expand } from "./expand.ts";
import { quietly } from "./faults.ts";
import { typeFor } from "./providers/choose-type.ts";
import type { ResourceInstance } from "./resource-instance.ts";

/** The id that an `import` block gives this instance. */
export function importIdOf({ evaluation, name }: ResourceInstance): Value | undefined {
  const { root } = evaluation;
  for (const { body, range } of root.module.blocks.filter(({ type }) => type === "import")) {
    const declaration = { name: "import", range, bodies: [body] };
    const [to, id] = [
      argumentOf(declaration, "to"),
      argumentOf(declaration, "id") ?? argumentOf(declaration, "identity"),
    ];
    if (!to || !id) continue;
    for (const { scope } of expand(declaration, root.scope).instances) {
      const address = parseAddress(unquote(to.expression, to.body), (key) => toJson(evaluate(key, scope)) as Key);
      if (address && showAddress(address) === name) return evaluate(id.expression, scope);
    }
  }
  return undefined;
}

/** The instance of the prior state whose real object an `import` block hands to this one. */
export function importedFrom(instance: ResourceInstance): ResourceInstance | undefined {
  const { prior, template } = instance.evaluation;
  const id = prior && instance.type.isImportedBy && importIdOf(instance);
  if (!id || prior.template === template) return undefined;
  const kin = prior.instancesOf((declaration) => typeFor(declaration, template.provider).kind === instance.type.kind);
  return kin.find((old) => quietly(() => old.type.isImportedBy?.(old, toJson(id))));
}
