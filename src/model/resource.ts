import type { JsonObject, Path } from "../core/json.ts";
import type { Origin } from "../core/origin.ts";
import type { SourceRange } from "../core/source-range.ts";
import type { Gap } from "./gap.ts";

/** What a renderer makes of one side of a template. */
export interface Rendering<Rendered extends RenderedObject = RenderedObject> {
  readonly objects: readonly Rendered[];
  readonly problems: readonly Problem[];
  readonly gaps: readonly Gap[];
  /** Its error does not show that it is broken: a file was not at hand, or a limit was passed. */
  readonly isUnread?: boolean;
}

export interface RenderedObject {
  /** Terraform only. */
  readonly address?: string;
  /** Values that the repository does not hold are symbols in it (see `core/symbolic.ts`). */
  readonly manifest: JsonObject;
  /** Where the object is declared. */
  readonly location: SourceRange;
  /** For a path that the manifest lacks, the origin is that of the nearest field above it. */
  trace(path: Path): Trace;
}

/** Where one field comes from. For a map or list, `inputs` and `sensitive` cover all that is in it. */
export interface Trace {
  readonly origin: Origin | undefined;
  /** The value as a report may print it: never a sample. Unset if the field is absent. */
  readonly shown: string | undefined;
  /** Such as `workspace.name`, `var.size`, `chart.version`, or `build` for what differs on every render. */
  readonly inputs: ReadonlySet<string>;
  readonly sensitive: boolean;
}

/** Something wrong with a template's source, as opposed to an object's manifest. */
export interface Problem {
  /** `error`: it cannot be rendered. `schema`: its provider refuses it. */
  readonly type: "error" | "schema";
  /** Full sentences, with pull-request text inside `code()`. */
  readonly message: string;
  readonly remedy?: string;
  readonly range: SourceRange | undefined;
  /** The Terraform address that it belongs to. */
  readonly address?: string;
}

export function hasErrors({ problems }: Pick<Rendering, "problems">): boolean {
  return problems.some(({ type }) => type === "error");
}
