import { code } from "../../../core/wording.ts";
import { evaluate } from "../../../hcl/evaluate.ts";
import { deepMarks } from "../../../hcl/marks.ts";
import { maskedText } from "../../../model/masking/source.ts";
import type { PushRefusal } from "../../../model/push.ts";
import { build } from "../../../tools/terraform/build.ts";
import { argumentOf } from "../../../tools/terraform/config.ts";
import type { Evaluation } from "../../../tools/terraform/evaluation.ts";
import { expand } from "../../../tools/terraform/expand.ts";
import { Faults } from "../../../tools/terraform/faults.ts";
import { parameterInput } from "../../../tools/terraform/providers/coder/parameter.ts";
import { argumentText, type CoderBlock } from "./coder-block.ts";

/** Every workspace applies the same `import` blocks, and so does the push, which has no workspace at all. */
export function checkImportBlocks({ root }: Evaluation): PushRefusal[] {
  const faults = new Faults();
  const refusals = root.module.blocks
    .filter(({ type }) => type === "import")
    .flatMap(({ body, range }): PushRefusal[] => {
      const block = { name: "import", range, bodies: [body] };
      const [to, id] = [argumentOf(block, "to"), argumentOf(block, "id") ?? argumentOf(block, "identity")];
      const expansion = faults.attempt(() => expand(block, root.scope));
      // A `for_each` over what the cluster holds imports only what exists.
      const instance = expansion?.unknown === undefined ? expansion?.instances[0] : undefined;
      const value = id && instance && faults.attempt(() => evaluate(id.expression, instance.scope));
      if (!to || !value) return [];
      const isPerWorkspace = [...deepMarks(value).inputs].some((input) =>
        /^(workspace\.(id|name)$|owner\.)/.test(input),
      );
      return [
        {
          message: `Terraform cannot import ${code(maskedText(to.expression.range))} where the object does not exist, and the push and every new workspace start with an empty state.`,
          remedy:
            "Keep the resource's old type and address, or give the `import` a `for_each` over the objects that exist.",
          range,
          ...(!isPerWorkspace && { unless: "the object already exists" }),
        },
      ];
    });
  return [...refusals, ...faults.problems];
}

/** The names of the parameters that an import leaves empty. */
export function requiredParameters(blocks: readonly CoderBlock[]): string[] {
  return blocks
    .filter(({ type, values }) => type === "data.coder_parameter" && !values.attributes.has("default"))
    .flatMap(({ values }) => argumentText(values, "name") ?? []);
}

/** What fails in the Kubernetes objects. Of the provider's checks, only those of fields made from these parameters. */
export function checkObjects({ template, situation }: Evaluation, names: readonly string[]): PushRefusal[] {
  const imported = build(template, situation);
  const inFields = imported.objects.flatMap(({ violations, trace, instance, location }) =>
    violations.flatMap(({ path, detail, uncertain }): PushRefusal[] => {
      const { inputs, origin } = trace(path);
      if (uncertain || !names.some((name) => inputs.has(parameterInput(name)))) return [];
      const message = `The Kubernetes provider refuses its ${code(path.join("."))}. ${detail}`;
      return [{ message, range: origin?.range ?? location, address: instance.declaration.name }];
    }),
  );
  return [...imported.problems, ...inFields];
}
