/** Templates with a secret in every place where people put one, and the slips that people make in them. */

import fc from "fast-check";
import { printMarkdown } from "../../src/report/markdown.ts";
import { printSarif } from "../../src/report/sarif.ts";
import { printText } from "../../src/report/text.ts";
import { cli } from "./cli.ts";
import { type Files, temporaryRepository } from "./repository.ts";

/** The ways in which secrets are spelt. `@S@` in a template takes the next one, and `@T@` is the copy's directory. */
const SECRETS = ["zqplanted", "Zqplanted-7x", "zqplanted_9", "Zqplanted/a+b9", "48151623"];
/** Any of them, or the start of one in base64. */
const LEAK = /qplant|4815162|enFwbGFu|WnFwbGFu|NDgxNTE2/i;

type Slip = (line: string) => string;

const SLIPS: readonly Slip[] = [
  () => "",
  (line) => line.trimStart(),
  (line) => line.replace(/^ {2}/, ""),
  (line) => `  ${line}`,
  (line) => `\t${line}`,
  (line) => `${line}${line}`,
  (line) => line.trimEnd(),
  (line) => `${line.trimEnd()},\n`,
  (line) => `${line.trimEnd()} }\n`,
  (line) => `${line.trimEnd()}: x\n`,
  (line) => line.replace('"', ""),
  (line) => line.replace(/"([^"]*)$/, "$1"),
  (line) => line.replaceAll('"', ""),
  (line) => line.replaceAll('"', "'"),
  (line) => line.replace(/: | = |=/, " "),
  (line) => line.replace(": ", ":"),
  (line) => line.replace(/(: |= )(.+)/, "$1[$2]"),
  (line) => line.replace(/(: |= )(.+)/, "$1{$2}"),
  (line) => line.replace(/(: |= )"?/, "$1*"),
  (line) => line.replace("- ", ""),
  (line) => line.replace(/\w+/, "$&x"),
  (line) => line.replace(/\.(\w+)(?!.*\.)/, ".$1.x"),
  (line) => line.replace(/ \| \w+( \d+)?/, ""),
  (line) => line.replace(/[{}()[\]]/, ""),
];

export const CONTAINER = `
      containers:
        - name: app
          image: registry.example.com/app:1
          command: [sh, -c, "login -p @S@"]
          ports:
            - containerPort: 80
          args:
            - --password=@S@
            - "@S@"
          env:
            - name: A
              value: "@S@"
            - { name: B, value: "postgres://app:@S@@db/app" }
          livenessProbe:
            httpGet:
              port: 80
              httpHeaders:
                - name: X
                  value: Bearer @S@`;

export const MANIFESTS = `apiVersion: v1
kind: Secret
metadata:
  name: app
  labels:
    app: app
stringData:
  one: "@S@"
  name: "@S@"
  port: "@S@"
  # was: @S@
  file: |
    user: @S@
    @S@
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: app
  annotations:
    hook: https://hooks.example.com/@S@
data:
  upstream: https://app:@S@@example.com/?k=@S@
  image: "@S@"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app
spec:
  selector:
    matchLabels: { app: app }
  template:
    metadata:
      labels: { app: app }
    spec:${CONTAINER}
`;

/** `amount` copies of a template in one repository, each with one slip in head. Gives the lines that leak. */
export async function leaksAfterSlips(template: Record<string, string>, seed: number, amount: number, slipsIn = /./) {
  const lines = Object.entries(template).flatMap(([name, text]) =>
    slipsIn.test(name) ? text.split(/(?<=\n)/).map((_, at) => ({ name, at })) : [],
  );
  const choice = fc.noBias(fc.tuple(fc.constantFrom(...lines), fc.constantFrom(...SLIPS), fc.nat(SECRETS.length - 1)));
  const [base, head]: Files[] = [{}, {}];
  let made = 0;
  for (const [place, slip, first] of fc.sample(choice, { seed, numRuns: amount * 8 })) {
    let next = first;
    const files = Object.entries(template).map(([name, text]) => {
      const sound = text.replaceAll("@S@", () => SECRETS[next++ % SECRETS.length]).replaceAll("@T@", `t${made}`);
      const slipped = sound
        .split(/(?<=\n)/)
        .map((line, at) => (name === place.name && at === place.at ? slip(line) : line));
      return { path: `t${made}/${name}`, sound, slipped: slipped.join("") };
    });
    if (files.every(({ sound, slipped }) => sound === slipped)) continue;
    for (const { path, sound, slipped } of files) [base[path], head[path]] = [sound, slipped];
    if (++made === amount) break;
  }
  const { directory, write } = temporaryRepository(base);
  write(head);
  const outputs = [];
  for (const line of ["check --format json", "audit", "fix --dry-run"]) outputs.push(await cli(directory, line));
  // Every other output of a check is printed from this report.
  const report = JSON.parse(outputs[0].out);
  const { templates } = report;
  outputs.push({ out: printText(report, { color: false }) + printMarkdown(report) + printSarif(report), err: "" });
  return {
    failed: templates.filter(({ verdict }) => verdict === "failed").length,
    leaks: outputs.flatMap(({ out, err }) => `${out}\n${err}`.split("\n")).filter((text) => LEAK.test(text)),
  };
}
