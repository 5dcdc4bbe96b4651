import { describe, expect, test } from "vitest";
import { app, providers } from "../rules/push-cases.ts";
import { CODER, checkAll, checkOne, edit, lineOf, news, WORKSPACE } from "./workspace.ts";

describe("a Coder template without Kubernetes objects", () => {
  const DOCKER = `${providers()}${CODER}resource "docker_container" "c" { env = [coder_agent.main.token] }\n`;
  const BAD = app("a", 'slug = "A"');
  const reported = async (base, head) => (await checkAll(base, head)).templates.map(news);

  test("is reported only when the change brings a finding", async () => {
    expect(await reported(DOCKER, DOCKER + BAD)).toEqual([["error push-refused"]]);
    expect(await reported(DOCKER, DOCKER + app("a", 'slug = "a"'))).toEqual([]);
    expect(await reported(DOCKER + BAD, `${DOCKER + BAD}# edited\n`)).toEqual([]);
  });

  test("fails on an undeclared reference, and on a deleted script", async () => {
    expect(await reported(DOCKER, `${DOCKER}locals { a = var.b }`)).toEqual([["error push-refused"]]);
    const reader = `${DOCKER}locals { a = file("a.sh") }`;
    expect(await reported({ "ws/main.tf": reader, "ws/a.sh": "" }, reader)).toEqual([["error push-refused"]]);
  });

  test("is no template if it has no agent", async () => {
    const module = `${providers()}data "coder_workspace" "me" {}\n`;
    expect(await reported(module, `${module}variable "agent_id" {}`)).toEqual([]);
  });
});

test("a finding points at the argument, and a fault is reported once", async () => {
  const head = `${WORKSPACE}locals { a = file("x") }\n${app("a", "count = 3", 'slug = "a${count.index}"', 'share = "all"')}${app("b", "slug = local.a")}`;
  const { findings } = await checkOne(WORKSPACE, head);
  expect(findings.map(({ line }) => line)).toEqual([lineOf(head, 'file("x")'), lineOf(head, "share")]);
});

test("what a build reports is not repeated", async () => {
  const head = `${WORKSPACE}variable "a" {
    type    = number
    default = 1
    validation {
      condition     = var.a > 1
      error_message = "Too small."
    }
  }`;
  expect(news(await checkOne(WORKSPACE, head))).toEqual(["error schema-invalid"]);
});

test("a fault that base has is listed and passes", async () => {
  const base = WORKSPACE + app("a", 'slug = "A"');
  const { verdict, findings } = await checkOne(base, edit(base, ["24.04", "26.04"]));
  expect([verdict, ...findings.map(({ rule, status }) => `${rule} ${status}`)]).toEqual([
    "passed",
    "push-refused existing",
  ]);
});

test("the JSON syntax is checked alike", async () => {
  const json = (version) => ({
    "ws/main.tf": WORKSPACE,
    "ws/more.tf.json": JSON.stringify({
      terraform: { required_providers: { coder: { source: "coder/coder", version } } },
      resource: {
        coder_app: {
          a: {
            agent_id: "${coder_agent.main.id}",
            slug: "a",
            name: "A",
            healthcheck: { url: "u", interval: 1, threshold: 1 },
          },
        },
      },
    }),
  });
  expect(news(await checkOne(WORKSPACE, json("~> 1.0")))).toEqual([]);
  expect(news(await checkOne(WORKSPACE, json("~> 2.0")))).toEqual(["error push-refused"]);
});

test("a parameter's default is never printed", async () => {
  const head = `${WORKSPACE}data "coder_parameter" "p" {\nname = "p"\ntype = "number"\ndefault = "hunter2-planted"\n}`;
  const report = await checkOne(WORKSPACE, head);
  expect(news(report)).toEqual(["error push-refused"]);
  expect(JSON.stringify(report)).not.toContain("hunter2");
});
