import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { loadApi } from "../../src/kube/api.ts";
import { WIDGET_CRD, WIDGET_CREATES, WIDGET_UPDATES, widget } from "../kube/widget.ts";
import { connect } from "./kube-server.ts";

const api = await loadApi([WIDGET_CRD]);
const server = connect(inject("cluster"));

beforeAll(async () => {
  await server.change(["apply", "-f", "-"], WIDGET_CRD);
  await server.change(["wait", "--for=condition=Established", "-f", "-"], WIDGET_CRD);
});
afterAll(server.close);

test("the real server refuses the same custom resources, and fills in the same defaults", async () => {
  const answers = await server.tryAll(WIDGET_CREATES.map(([spec]) => widget(spec)));
  expect(answers.map(({ stored }) => stored?.spec)).toEqual(
    WIDGET_CREATES.map(([spec, refusals]) => (refusals.length > 0 ? undefined : api.create(widget(spec)).stored.spec)),
  );
});

test("the real server refuses the same updates", async () => {
  const sideOf = (side) =>
    WIDGET_UPDATES.map((update, index) => ({ ...widget(update[side]), metadata: { name: `updated-${index}` } }));
  await server.change(["apply", "-f", "-"], { apiVersion: "v1", kind: "List", items: sideOf(0) });
  const answers = await server.tryAll(sideOf(1));
  expect(answers.map(({ stored }) => !stored)).toEqual(WIDGET_UPDATES.map(([, , refusals]) => refusals.length > 0));
});
