import { expect, test } from "vitest";
import { object, run, yaml } from "../reach/builders.ts";
import { ingress, service, stateless } from "../rules/effect-cases.ts";

const [WEB, FRONT] = [service("shop/web"), service("shop/front")];
const SITE = ingress("web", { number: 80 }, "shop/site");
const NOTE = object("v1 ConfigMap", "shop/note");
const pods = (container = {}) => stateless(container, {}, "shop/web");
const files = (side) =>
  Object.fromEntries(Object.entries(side).map(([folder, objects]) => [`${folder}/all.yaml`, yaml(...objects)]));

async function findingsOf(base, head) {
  const { all } = await run(files(base), files(head));
  return all.filter(({ rule, status }) => rule === "dangling-reference" && status === "new");
}

test.each([
  [
    "an unchanged route loses its Service",
    { app: [WEB], edge: [SITE] },
    { app: [FRONT] },
    "error app",
    "Ingress `site` in `edge`",
  ],
  [
    "a changed template's route loses it",
    { app: [WEB], edge: [SITE] },
    { app: [FRONT], edge: [SITE, NOTE] },
    "error app",
    "in `edge`",
  ],
  [
    "an unchanged route loses its port",
    { app: [WEB], edge: [SITE] },
    { app: [service("shop/web", { port: 81 })] },
    "error app",
    "the port `80`",
  ],
  [
    "a route asks another template's Service for a port that it lacks",
    { app: [WEB], edge: [SITE] },
    { edge: [ingress("web", { number: 81 }, "shop/site")] },
    "error edge",
    "Service `web` in `app`",
  ],
  [
    "an unchanged Service loses its pods' named port",
    { app: [pods()], edge: [WEB] },
    { app: [pods({ ports: [{ name: "web", containerPort: 80 }] })] },
    "error app",
    "the port `http`",
  ],
  [
    "unchanged pods lose their ConfigMap",
    { config: [NOTE, FRONT], app: [pods({ envFrom: [{ configMapRef: { name: "note" } }] })] },
    { config: [FRONT] },
    "warning config",
    "New pods of Deployment `web` in `app`",
  ],
  [
    "only another environment still has the Service",
    { "staging/app": [WEB], "staging/edge": [SITE], "prod/app": [WEB], "prod/edge": [SITE] },
    { "staging/app": [FRONT] },
    "error staging/app",
    "in `staging/edge`",
  ],
  [
    "neither names a namespace",
    { app: [service()], edge: [ingress()] },
    { app: [service("front")] },
    "warning app",
    "in `edge`",
  ],
])("it is reported once when %s", async (_, base, head, where, says) => {
  const found = await findingsOf(base, head);
  expect(found.map(({ severity, path }) => `${severity} ${path}`)).toEqual([where]);
  expect(found[0].message).toContain(says);
});

test.each([
  [
    "the route follows",
    { app: [WEB], edge: [SITE] },
    { app: [FRONT], edge: [ingress("front", { number: 80 }, "shop/site")] },
  ],
  ["the route goes too", { app: [WEB, NOTE], edge: [SITE, FRONT] }, { app: [NOTE], edge: [FRONT] }],
  ["the Service moves to another template", { app: [WEB, SITE], edge: [NOTE] }, { app: [SITE], edge: [NOTE, WEB] }],
  ["the Service moves to a new template", { app: [WEB, NOTE], edge: [SITE] }, { app: [NOTE], mesh: [WEB] }],
  [
    "the route turns to an unchanged template's Service",
    { app: [WEB, SITE], edge: [service("shop/web-proxy")] },
    { app: [WEB, ingress("web-proxy", { number: 80 }, "shop/site")] },
  ],
  [
    "the route is in another namespace",
    { app: [WEB], edge: [ingress("web", { number: 80 }, "other/site")] },
    { app: [FRONT] },
  ],
  ["the route has a Service of its own", { staging: [WEB], prod: [WEB, SITE] }, { staging: [FRONT] }],
  [
    "the route never had the port",
    { app: [WEB], edge: [ingress("web", { number: 9 }, "shop/site")] },
    { app: [FRONT] },
  ],
])("nothing is reported when %s", async (_, base, head) => expect(await findingsOf(base, head)).toEqual([]));
