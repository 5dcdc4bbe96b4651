/**
 * Changes each field of each sample, and compares our answer with a dry run on the real server: accepted or refused,
 * changed or not, and what is stored. Each field gets one seeded change on create and one on update.
 * `KUBE_SEED=2` picks others, and `KUBE_SEED=all` tries every change in every mode, which takes several minutes.
 */
import fc from "fast-check";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { loadApi } from "../../src/kube/api.ts";
import { disagreements, NAMESPACE } from "./kube-compare.ts";
import { KNOWN_DISAGREEMENTS } from "./kube-known.ts";
import { mutationsOf } from "./kube-mutations.ts";
import { GROWING_CLASS, SAMPLES } from "./kube-samples.ts";
import { connect } from "./kube-server.ts";

const SEED = process.env.KUBE_SEED ?? "1";
/** The Pod covers the pod spec in depth. In a template, these are the fields that its owner has rules about. */
const LEFT_TO_THE_POD =
  /template\.spec\.(?!(restartPolicy|activeDeadlineSeconds|serviceAccount(Name)?|nodeSelector|affinity|containers\[0\]\.image)$)/;

const api = await loadApi([]);
const server = connect(inject("cluster"));

beforeAll(async () => {
  await server.change(["apply", "-f", "-"], { apiVersion: "v1", kind: "Namespace", metadata: { name: NAMESPACE } });
  await server.change(["apply", "-f", "-"], GROWING_CLASS);
});
afterAll(server.close);

function trialsFor(sample) {
  const all = mutationsOf(sample).filter(({ field }) => !LEFT_TO_THE_POD.test(field));
  if (SEED === "all") return { create: all, client: all, server: all };
  const trials = { create: [], client: [], server: [] };
  const fields = [...new Set(all.map(({ field }) => field))];
  const draws = fc.sample(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom("client", "server"))), {
    seed: Number(SEED),
    numRuns: fields.length,
  });
  for (const [index, [first, second, mode]] of draws.entries()) {
    const choices = all.filter(({ field }) => field === fields[index]);
    trials.create.push(choices[first % choices.length]);
    trials[mode].push(choices[second % choices.length]);
  }
  return trials;
}

test.each(Object.entries(SAMPLES))("the real server agrees on changes to the %s", async (name, sample) => {
  const found = await Promise.all(
    Object.entries(trialsFor(sample)).map(([mode, trials]) => disagreements(api, server, name, sample, trials, mode)),
  );
  expect(found.flat().filter((line) => !KNOWN_DISAGREEMENTS.some(({ pattern }) => pattern.test(line)))).toEqual([]);
});
