/** The messages are kubectl 1.34's. */
import { describe, expect, test } from "vitest";
import { clusterError, dryRunOf } from "../../src/cluster/answers.ts";
import { SetupError } from "../../src/core/errors.ts";
import { cli } from "../support/cli.ts";
import { temporaryFolder } from "../support/repository.ts";

const patching = (reason) => `Error from server (Forbidden): error when applying patch:
{"stringData":{"a":"planted"}}
to:
Resource: "/v1, Resource=secrets", GroupVersionKind: "/v1, Kind=Secret"
Name: "s", Namespace: "default"
for: "STDIN": error when patching "STDIN": secrets "s" is forbidden: ${reason}
`;

describe("a dry run", () => {
  test.each([
    [patching("denied request: no"), "refused", 'secrets "s" is forbidden: denied request: no'],
    [
      `Warning: old\nThe secrets "s" is invalid: : denied request: no`,
      "refused",
      'The secrets "s" is invalid: denied request: no',
    ],
    [
      'The request is invalid: patch: Invalid value: "map[data:map[a:\\"planted\\"]]": cannot restore slice',
      "refused",
      "The request is invalid: patch: Invalid value: cannot restore slice",
    ],
    [
      'The Job "j" is invalid: \n* spec.template: Invalid value: {"Env":[{"Value":"planted"}]}: field is immutable',
      "refused",
      'The Job "j" is invalid: spec.template: Invalid value: field is immutable',
    ],
    [
      'Error from server (AlreadyExists): error when creating "STDIN": secrets "s" already exists',
      "accepted",
      undefined,
    ],
    [
      'Error from server (NotFound): error when creating "STDIN": namespaces "a" not found',
      "untried",
      'namespaces "a" not found',
    ],
    [
      'error: resource mapping not found for name: "s" namespace: "" from "STDIN": no matches for kind "Foo"',
      "untried",
      'no matches for kind "Foo"',
    ],
  ])("%j is %s", (stderr, answer, reason) => expect(dryRunOf(stderr)).toEqual({ answer, reason }));

  test.each([
    [
      patching('User "ci" cannot patch resource "secrets" in API group ""'),
      /forbids a request: `User "ci" cannot patch/,
    ],
    ["error: You must be logged in to the server (Unauthorized)", /does not accept the kubeconfig's credentials/],
    ["E1226 04:20:01.1 1 memcache.go:265] noise\nUnable to connect to the server: EOF", /read: `Unable to connect/],
    [patching("x").replace("Forbidden", "InternalError"), /could not be read/],
  ])("%j is no verdict on the object", (stderr, message) => {
    expect(() => dryRunOf(stderr)).toThrow(SetupError);
    expect(() => dryRunOf(stderr)).toThrow(message);
    expect(clusterError(stderr).message).not.toContain("planted");
  });
});

test("without kubectl, drift says what to install", async () => {
  const folder = temporaryFolder({ kubeconfig: "{}" });
  const { status, err } = await cli(folder, "drift --kubeconfig kubeconfig", { env: { PATH: folder } });
  expect([status, err]).toEqual([2, expect.stringContaining("Install it")]);
});
