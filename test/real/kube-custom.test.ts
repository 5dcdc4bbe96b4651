import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { loadApi } from "../../src/kube/api.ts";
import { CHECKS, probe, probeCrd } from "../kube/custom-checks.ts";
import { RATCHETS, WIDGET_CRD, WIDGET_CREATES, WIDGET_UPDATES, widget } from "../kube/widget.ts";
import { crd, REFUSED_EDITS, version } from "../rules/crd-cases.ts";
import { connect } from "./kube-server.ts";

const api = await loadApi([WIDGET_CRD]);
const server = connect(inject("cluster"));

beforeAll(async () => {
  await server.change(["apply", "-f", "-"], WIDGET_CRD);
  await server.untilServed(WIDGET_CRD);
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

test("the real server gives the same answers on rules, patterns and formats", async () => {
  const crd = probeCrd(CHECKS.map(([schema]) => schema));
  await server.change(["create", "-f", "-"], crd);
  await server.untilServed(crd);
  const answers = await server.tryAll(CHECKS.map(([, value], index) => probe(index, value)));
  expect(CHECKS.map(([schema, value], index) => [schema, value, !answers[index].refusal])).toEqual(CHECKS);
});

test("the real server lets a stored resource keep the same faults", async () => {
  const names = { kind: "Gadget", plural: "gadgets" };
  const strict = { ...WIDGET_CRD, metadata: { name: "gadgets.example.com" }, spec: { ...WIDGET_CRD.spec, names } };
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  const lax = { ...strict, spec: { ...strict.spec, versions: [{ ...strict.spec.versions[0], schema }] } };
  const gadget = (spec, name) => ({ ...widget(spec), kind: "Gadget", metadata: { name } });
  const sideOf = (side) => RATCHETS.map((update, index) => gadget(update[side], `kept-${index}`));
  await server.change(["apply", "-f", "-"], lax);
  await server.untilServed(lax);
  await server.change(["apply", "-f", "-"], { apiVersion: "v1", kind: "List", items: sideOf(0) });
  await server.change(["apply", "-f", "-"], strict);
  const isStrict = async () => !(await server.tryAll([gadget("even: 3", "new")]))[0].stored;
  await expect.poll(isStrict, { timeout: 60_000 }).toBe(true);
  const answers = await server.tryAll(sideOf(1));
  expect(answers.map(({ stored }) => !stored)).toEqual(RATCHETS.map(([, , refusals]) => refusals.length > 0));
});

test("the real server refuses the same edits to a CRD", async () => {
  await server.change(["apply", "-f", "-"], crd());
  await server.untilServed(crd());
  const harmless = crd([version("v1"), version("v2")]);
  const answers = await server.tryAll([harmless, ...REFUSED_EDITS.map(([, , after]) => after)]);
  expect(answers.map(({ refusal }) => refusal)).toEqual([
    undefined,
    ...REFUSED_EDITS.map(() => expect.stringContaining("is invalid")),
  ]);
});
