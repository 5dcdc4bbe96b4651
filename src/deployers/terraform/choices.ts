/** The other values that are worth trying for an input, and how a set of them is run and named. */
import type { Json } from "../../core/json.ts";
import { isSymbolic, symbol } from "../../core/symbolic.ts";
import { code, listOf } from "../../core/wording.ts";
import { toJson } from "../../hcl/json.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { argumentOf, flagOf } from "../../tools/terraform/config.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { namedValuesOf } from "../../tools/terraform/named-values.ts";
import { type Situation, WORKSPACE_INPUT } from "../../tools/terraform/situation.ts";
import type { Runner } from "./runner.ts";
import type { RootInputs } from "./var-sets.ts";

/** A value is a truth value, one that the template names, or a symbol for any value at all. None is made up. */
export interface Choice {
  readonly input: string;
  readonly value: string | number | boolean;
}

const [VARIABLE, PARAMETER] = ["var.", "parameter."];
const IDENTITY = /^(terraform\.workspace|owner\.(name|email|full_name|id|login_type)|workspace\.(name|template_name))$/;

/** What the inputs of one deployment could be instead. */
export class Choices {
  private readonly sides: readonly Build[];
  private readonly inputs: RootInputs;
  private readonly runner: Runner;

  constructor(sides: readonly Build[], inputs: RootInputs, runner: Runner) {
    this.runner = runner;
    this.sides = sides;
    this.inputs = inputs;
  }

  /** Var files say what a root's variables are. */
  get areVariablesKnown(): boolean {
    const hasOwnValues = ({ evaluation: { template } }: Build): boolean =>
      this.runner.takesOnlyFiles && template.tfvars.size > 0;
    return this.inputs.name !== undefined || this.inputs.variablesInFiles.size > 0 || this.sides.some(hasOwnValues);
  }

  /** The most telling first, and a symbol last. None if the repository settles the input. */
  for(input: string): Choice[] {
    return this.valuesFor(input).map((value) => ({ input, value }));
  }

  /** The definite values that something which is running may have instead of those in this build. */
  held(input: string, side: Pick<Build, "evaluation">): Choice[] {
    const values = this.runner.heldValues?.(input, side) ?? this.valuesFor(input);
    return values.filter((value) => !isSymbolic(value)).map((value) => ({ input, value }));
  }

  /** Any value for each variable that is off or empty by default, since a switch often needs others set with it. */
  companionsIn(side: Build): Choice[] {
    return [...side.evaluation.template.root.variables.keys()]
      .filter(
        (label) => this.isFree(label) && /^(false|null|0|""|\[\]|\{\})$/.test(JSON.stringify(usualValue(side, label))),
      )
      .map((label) => anyValueFor(VARIABLE + label));
  }

  /** Whether head has stopped naming this value, as when a workspace that is gone leaves a table. */
  isNoLongerNamed({ input, value }: Choice): boolean {
    const [base, head] = this.sides.map(({ evaluation }) =>
      namedValuesOf(evaluation.template).get(input)?.has(String(value)),
    );
    return this.sides.length === 2 && base === true && head !== true;
  }

  /** Whether anyone could have made this choice on that side. */
  isOffered(choice: Choice, side: Build): boolean {
    const { variables } = side.evaluation.template.root;
    if (isVariable(choice.input)) return variables.has(choice.input.slice(VARIABLE.length));
    return this.runner.isOffered?.(choice, side) ?? true;
  }

  /** Completes a sentence: when `var.persistent` is `true`. */
  phraseFor(choices: readonly Choice[]): string {
    const state = ({ input, value }: Choice): string => {
      if (isSymbolic(value)) return "is set";
      return this.isPrintable({ input, value }) ? `is ${code(String(value))}` : "has a value that the template names";
    };
    return `when ${listOf(choices.map((choice) => `${code(choice.input)} ${state(choice)}`))}`;
  }

  /** A condition may compare a variable with a secret, so of a variable's values only plain words are printed. */
  private isPrintable({ input, value }: Choice): boolean {
    if (!input.startsWith(VARIABLE)) return true;
    const isSensitive = ({ evaluation }: Build): boolean => {
      const variable = evaluation.template.root.variables.get(input.slice(VARIABLE.length));
      return variable !== undefined && flagOf(variable, "sensitive") === true;
    };
    return typeof value !== "string" || (/^([A-Za-z][a-z_-]{0,15}\d?)?$/.test(value) && !this.sides.some(isSensitive));
  }

  private valuesFor(input: string): Choice["value"][] {
    if (input.startsWith(VARIABLE)) return this.variableValues(input);
    const supplied = this.runner.otherValues?.(input, this.sides);
    if (supplied) return supplied;
    if (input === WORKSPACE_INPUT) return this.otherWorkspaces();
    return isIdentity(input) ? this.named(input).filter(Boolean) : [];
  }

  private named(input: string): string[] {
    return [
      ...new Set(this.sides.flatMap(({ evaluation }) => [...(namedValuesOf(evaluation.template).get(input) ?? [])])),
    ];
  }

  private variableValues(input: string): Choice["value"][] {
    const label = input.slice(VARIABLE.length);
    if (!this.isFree(label)) return [];
    const usual = this.sides.map((side) => usualValue(side, label)).filter((value) => value !== undefined);
    const isSwitch = usual.every((value) => /^(true|false)$/.test(String(value)));
    const others = (isSwitch ? [true, false] : this.named(input)).filter((value) =>
      usual.some((each) => String(each) !== String(value)),
    );
    if (!isSwitch) return [...others, symbol(input)];
    return usual.some((value) => typeof value === "string") ? others.map(String) : others;
  }

  /** A variable without a default is a symbol already. */
  private isFree(label: string): boolean {
    return (
      !this.areVariablesKnown &&
      this.sides.every(({ evaluation: { template } }) => {
        const variable = template.root.variables.get(label);
        const isGiven = [template.settings.variables, template.tfvars, template.sent].some((values) =>
          values.has(label),
        );
        return !variable || (argumentOf(variable, "default") !== undefined && !isGiven);
      })
    );
  }

  /** A workspace that is named like a var file is only ever applied with that file. */
  private otherWorkspaces(): string[] {
    const template = this.sides[0]?.evaluation.template;
    const { environments } = this.inputs;
    if (!template || environments.includes(template.workspace)) return [];
    return this.named(WORKSPACE_INPUT).filter((name) => ![...environments, template.workspace, ""].includes(name));
  }
}

/** Whether the input tells one owner or workspace from another, so that a value which a template names is a real one. */
export function isIdentity(input: string): boolean {
  return IDENTITY.test(input);
}

export function anyValueFor(input: string): Choice {
  return { input, value: symbol(input) };
}

export function isVariable(input: string): boolean {
  return input.startsWith(VARIABLE);
}

export function situationOf(choices: readonly Choice[]): Situation {
  const under = (prefix: string): [string, Choice["value"]][] =>
    choices.flatMap(({ input, value }) => (input.startsWith(prefix) ? [[input.slice(prefix.length), value]] : []));
  const [variables, parameters] = [under(VARIABLE), under(PARAMETER)];
  const samples = choices.filter(({ input }) => !input.startsWith(VARIABLE) && !input.startsWith(PARAMETER));
  return {
    ...(variables.length > 0 && { variables: new Map(variables) }),
    ...(parameters.length > 0 && { parameters: new Map(parameters.map(([name, value]) => [name, String(value)])) }),
    ...(samples.length > 0 && { samples: Object.fromEntries(samples.map(({ input, value }) => [input, value])) }),
  };
}

/** The parameters that an owner chose. None if anything else is unusual too. */
export function chosenIn({ parameters, variables, samples }: Situation): Choice[] {
  return variables || samples
    ? []
    : [...(parameters ?? [])].map(([name, value]) => ({ input: PARAMETER + name, value }));
}

function usualValue({ evaluation }: Build, label: string): Json | undefined {
  const declaration = evaluation.template.root.variables.get(label);
  return declaration && quietly(() => toJson(evaluation.root.variable(label, declaration)));
}
