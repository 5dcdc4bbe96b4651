import { type Path, showPath } from "../core/json.ts";
import { remembered } from "../core/memo.ts";
import type { RenderedObject, Trace } from "../model/resource.ts";

const UNTRACED: Trace = { origin: undefined, shown: undefined, inputs: new Set(), sensitive: false };

/** A Terraform object holds on to its whole evaluation. This copy can trace these paths, and holds nothing else. */
export function withTracesOnly(object: RenderedObject | undefined, paths: readonly Path[]): RenderedObject | undefined {
  if (object?.address === undefined) return object;
  const traces = new Map<string, Trace>();
  for (const path of paths) {
    // What holds a field is only looked at for its lines, and is slow to print.
    const holder = path.slice(0, -1);
    const { origin, inputs, sensitive } = object.trace(holder);
    remembered(traces, showPath(holder), () => ({ origin, inputs, sensitive, shown: undefined }));
    traces.set(showPath(path), { ...object.trace(path) });
  }
  const { address, location, manifest } = object;
  return { address, location, manifest: { kind: manifest.kind }, trace: tracer(traces) };
}

/** Made apart, so that the closure cannot capture the object. */
function tracer(traces: ReadonlyMap<string, Trace>): RenderedObject["trace"] {
  return (path) => traces.get(showPath(path)) ?? UNTRACED;
}

export function labelPath(place: Path | undefined, key: string): Path {
  return place ? [...place, "metadata", "labels", key] : ["metadata", "name"];
}
