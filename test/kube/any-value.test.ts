/** Puts a symbol, and then rubbish, at every place in a valid object of each kind. */
import { expect, test } from "vitest";
import { showPath } from "../../src/core/json.ts";
import { symbol } from "../../src/core/symbolic.ts";
import { loadApi } from "../../src/kube/api.ts";
import { withValue } from "../real/kube-mutations.ts";
import { SAMPLES } from "../real/kube-samples.ts";
import { summarize } from "./objects.ts";
import { WIDGET_CRD, WIDGET_CREATES, widget } from "./widget.ts";

const api = await loadApi([WIDGET_CRD]);
const UNKNOWN = symbol("var.unknown");
const samples = Object.entries({ ...SAMPLES, widget: widget(WIDGET_CREATES[1][0]) }).map(([name, sample]) => [
  name,
  { ...sample, metadata: { name: "web" } },
]);

function pathsIn(value, path = []) {
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const step = [...path, Array.isArray(value) ? Number(key) : key];
    return [step, ...pathsIn(child, step)];
  });
}

test.each(samples)("no symbol in the %s is certainly refused", (_, sample) => {
  const alarms = pathsIn(sample).flatMap((path) => {
    const hidden = withValue(sample, path, UNKNOWN);
    const results = [api.create(hidden), api.apply(sample, hidden, "client"), api.apply(hidden, sample, "server")];
    const certain = results.flatMap(({ violations }) => violations.filter(({ uncertain }) => !uncertain));
    return summarize(certain).map((alarm) => `${showPath(path)}: ${alarm}`);
  });
  expect(alarms).toEqual([]);
});

test.each(samples)("no value of the wrong shape in the %s throws", (_, sample) => {
  for (const path of pathsIn(sample)) {
    for (const rubbish of [null, 1.5, [[null]], { toString: 1, valueOf: 1 }, [{ toString: 1, valueOf: 1 }]]) {
      const broken = withValue(sample, path, rubbish);
      expect(() => api.apply(broken, broken, "server"), showPath(path)).not.toThrow();
      expect(() => api.apply(sample, broken, "client"), showPath(path)).not.toThrow();
    }
  }
});
