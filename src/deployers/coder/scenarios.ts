import { code } from "../../core/wording.ts";
import type { Scenario } from "../../model/plan.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { STOP } from "../../tools/terraform/providers/coder/stop.ts";
import type { Situation } from "../../tools/terraform/situation.ts";
import { guardedInputs, hasTriggers, labelsIn } from "../terraform/guarded-inputs.ts";
import { presetsOf } from "./parameter-choices.ts";
import { parameterRecipes, tellingParameters } from "./parameter-scenarios.ts";
import type { View } from "./parameter-views.ts";
import { dependsOnStop, STOP_SCENARIO } from "./stops.ts";

/** A scenario, and the situations of its earlier and its later build. */
export interface Recipe {
  readonly scenario: Scenario;
  readonly first?: Situation;
  readonly second: Situation;
  /** It uses a made-up value, so it proves nothing if the template cannot be built with it. */
  readonly isMadeUp?: boolean;
  /** No new workspace can be like this, so there is nothing to plan unless base can be built with `first`. */
  readonly needsPrior?: boolean;
  /** The value of a parameter that it follows through the update. */
  readonly held?: { readonly view: View; readonly name: string; readonly value: string };
}

type Samples = NonNullable<Situation["samples"]>;

/** Each input's other sample, and the words for it. */
type Variation = Readonly<Record<string, readonly [sample: Samples[string], phrase: string]>>;

const LONG_NAMES: Variation = {
  "owner.name": ["username-of-thirty-two-character", "for a 32-character username"],
  "workspace.name": ["my-workspace-with-a-longest-name", "for a 32-character workspace name"],
  "workspace.template_name": ["my-template-with-a-longest-title", "for a 32-character template name"],
  "workspace.template_version": [`my_version${"1".repeat(54)}`, "for a 64-character version name"],
};
const MIXED_CASE: Variation = {
  "owner.name": ["UserName", "for a username with a capital letter"],
  "workspace.name": ["My-Workspace", "for a workspace name with a capital letter"],
  "workspace.template_name": ["My-Template", "for a template name with a capital letter"],
};
const ODD_TEXT: Variation = {
  "owner.email": ["first.last+work@example.com", "for an email address with a `+`"],
  "owner.full_name": ["First O'Last", "for a full name with an apostrophe"],
};
const RENAME: Variation = {
  "workspace.name": ["renamed-workspace", "when the workspace is renamed"],
  "owner.name": ["renamed-user", "when its owner is renamed"],
  "owner.email": ["other.address@example.org", "when its owner's email changes"],
  "owner.full_name": ["Other Name", "when its owner's full name changes"],
  "workspace.template_name": ["renamed-template", "when the template is renamed"],
};
const REBUILD: Variation = {
  build: ["", "on every build"],
  "workspace.template_version": ["next_version2", "with every new template version"],
};
const PREBUILD: Samples = {
  "workspace.name": "prebuild-3k9x2m7q",
  "workspace.is_prebuild": true,
  "workspace.prebuild_count": 1,
  "owner.id": "c42fdf75-3097-471c-8c33-fb52454d81c0",
  "owner.name": "prebuilds",
  "owner.email": "prebuilds@system",
  "owner.full_name": "Prebuilds Owner",
};

/** The scenarios that can make a difference to a template. Each varies one thing, so their number is a sum. */
export function recipesFor(views: readonly View[]): Recipe[] {
  const [usual] = views;
  if (!usual) return [];
  const { fresh, existing } = usual;
  const guarded = guardedInputs(fresh);
  const either = new Set([...guarded, ...(existing ? guardedInputs(existing.before) : [])]);
  return [
    ...nameRecipes(fresh, either),
    ...lifeRecipes(fresh, guarded),
    ...presetRecipes(usual, views.flatMap(tellingParameters)),
    ...views.flatMap((view) => parameterRecipes(view, usual)),
  ];
}

function varies(inputs: ReadonlySet<string>, variation: Variation): boolean {
  return Object.keys(variation).some((name) => inputs.has(name));
}

function nameRecipes(fresh: Build, guarded: ReadonlySet<string>): Recipe[] {
  const recipe = (id: string, kind: Scenario["kind"], variation: Variation): Recipe => {
    const { scenario, samples } = vary(id, kind, variation);
    const isCumulative = variation === LONG_NAMES;
    return { scenario: { ...scenario, unusual: true, isCumulative }, first: { samples }, second: { samples } };
  };
  // Any name is a legal label by itself, in either case.
  const mayOverflow = (): boolean =>
    labelsIn(fresh, (input) => Object.hasOwn(LONG_NAMES, input)).some(
      ({ shown = "" }) => !/^\$\{\w+\.\w*name\}$/.test(shown),
    );
  const longKind = varies(guarded, LONG_NAMES) ? "variant" : mayOverflow() ? "fresh" : undefined;
  return [
    ...(longKind ? [recipe("long names", longKind, LONG_NAMES)] : []),
    ...(varies(guarded, MIXED_CASE) ? [recipe("mixed case", "variant", MIXED_CASE)] : []),
    ...(varies(guarded, ODD_TEXT) || labelsIn(fresh, (input) => Object.hasOwn(ODD_TEXT, input)).length > 0
      ? [recipe("odd characters", "fresh", ODD_TEXT)]
      : []),
  ];
}

function lifeRecipes(fresh: Build, guarded: ReadonlySet<string>): Recipe[] {
  const isTriggered = hasTriggers(fresh);
  const stop: Recipe = {
    scenario: STOP_SCENARIO,
    second: { samples: STOP, isLater: true },
  };
  const event = (id: string, variation: Variation, build?: string): Recipe[] => {
    const { scenario, samples } = vary(id, "event", variation);
    const restartsAnyway = variation === RENAME;
    return isTriggered || varies(guarded, variation)
      ? [{ scenario: { ...scenario, restartsAnyway }, second: { samples, build } }]
      : [];
  };
  return [
    ...(isTriggered || guarded.has("build") || dependsOnStop(fresh) ? [stop] : []),
    ...event("rename", RENAME),
    ...event("rebuild", REBUILD, "next"),
  ];
}

function vary(id: string, kind: Scenario["kind"], variation: Variation): { scenario: Scenario; samples: Samples } {
  const pick = <T>(choose: (entry: Variation[string]) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(variation).map(([input, entry]) => [input, choose(entry)]));
  const phrases = pick(([, phrase]) => phrase);
  return {
    scenario: { id, kind, phrase: Object.values(phrases)[0] ?? "", phrases },
    samples: pick(([sample]) => sample),
  };
}

/** A choice that base did not offer is one that no existing workspace has made. */
function chosen(
  scenario: Omit<Scenario, "kind">,
  parameters: ReadonlyMap<string, string>,
  wasOffered: boolean,
): Recipe {
  return {
    scenario: { ...scenario, kind: wasOffered ? "variant" : "fresh" },
    first: { parameters },
    second: { parameters },
  };
}

function presetRecipes({ fresh, existing }: View, reaching: readonly string[]): Recipe[] {
  const presets = presetsOf(fresh);
  const earlier = presets.length > 0 && existing ? presetsOf(existing.before) : [];
  return presets.flatMap(({ name, parameters, hasPrebuilds }) => {
    const wasOffered = earlier.some((old) =>
      reaching.every((each) => old.parameters.get(each) === parameters.get(each)),
    );
    const preset = chosen({ id: `preset ${name}`, phrase: `with the preset ${code(name)}` }, parameters, wasOffered);
    const claim: Recipe = {
      scenario: { id: "prebuild claim", kind: "event", phrase: "when a prebuilt workspace is claimed" },
      first: { parameters, samples: PREBUILD },
      second: { parameters, samples: { "workspace.is_prebuild_claim": true } },
    };
    return [...(reaching.some((each) => parameters.has(each)) ? [preset] : []), ...(hasPrebuilds ? [claim] : [])];
  });
}
