/** What a public or private OCI registry adds to the reference one: tokens, pages and storage elsewhere. */
import { expect, it } from "vitest";
import { fetchArtifact } from "../../src/tools/remote/fetch.ts";
import {
  allowing,
  basic,
  behindLogin,
  type Handler,
  listen,
  newRun,
  serving,
  sha256,
  tarball,
} from "../support/remote.ts";

const LAYER = tarball({ "./app.yaml": "a: 1" });
const MANIFEST = JSON.stringify({
  layers: [
    { mediaType: "other", digest: `sha256:${"0".repeat(64)}` },
    { mediaType: "wanted", digest: `sha256:${sha256(LAYER)}` },
  ],
});

async function registryWith(tokenService: Handler) {
  const storage = await listen((_, response) => response.end(LAYER));
  const tokens = await listen(tokenService);
  const files = serving({
    "/v2/team/app/manifests/1.2.0": MANIFEST,
    "/v2/team/app/tags/list?last=1.0.0": '{"tags":["1.2.0"]}',
  });
  const registry = await listen((request, response) => {
    if (request.headers.authorization !== "Bearer issued") {
      return response.writeHead(401, { "www-authenticate": `Bearer realm="${tokens.url}/token",service="test"` }).end();
    }
    if (request.url.includes("/blobs/")) return response.writeHead(307, { location: `${storage.url}/layer` }).end();
    if (!request.url.endsWith("/tags/list")) return files(request, response);
    return response
      .writeHead(200, { link: '</v2/team/app/tags/list?last=1.0.0>; rel="next"' })
      .end('{"tags":["1.0.0"]}');
  });
  const url = `oci://${registry.host}/team/app`;
  const get = (more = {}) => fetchArtifact({ url, semver: "1.x", mediaType: "wanted", ...more }, allowing(url));
  return { storage, tokens, registry, get };
}

const issue: Handler = (_, response) => response.end('{"token":"issued"}');

it("gets one token, reads every page of tags, and keeps the token from the storage host", async () => {
  newRun();
  const { storage, tokens, get } = await registryWith(issue);
  const { tree, version } = await get();
  expect([version, tree.source("app.yaml").text]).toEqual(["1.2.0", "a: 1"]);
  expect([tokens.asked, storage.logins]).toEqual([["/token?service=test&scope=repository%3Ateam%2Fapp%3Apull"], []]);
  expect((await get({ mediaType: undefined })).message).toContain("does not have the digest");
});

it("gives a token service on another host only the login that is for that host", async () => {
  const { tokens, registry, get } = await registryWith(behindLogin(basic("me:secret"), issue));
  newRun({ credentials: `${registry.host}=me:secret` });
  expect([(await get()).remedy, tokens.logins]).toEqual([expect.stringContaining(tokens.host), []]);
  newRun({ credentials: `${tokens.host}=me:secret` });
  expect((await get()).version).toBe("1.2.0");
});
