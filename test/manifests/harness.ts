import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { positionOf } from "../../src/core/source-range.ts";
import { showText } from "../../src/core/symbolic.ts";
import { findDeployments } from "../../src/deployers/find-deployments.ts";
import { contextOf, planDeployments } from "../../src/deployers/plan-deployments.ts";
import { pairOf } from "../support/repository.ts";

export async function planPair(pair, { named = [], ...overrides } = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...overrides };
  const context = contextOf(pair, settings);
  const planned = [];
  for await (const each of planDeployments(await findDeployments(context, named), context)) planned.push(each);
  return planned;
}

/** `edits` are laid over `base`; null removes a file. */
export function planEdits(base, edits, options = {}) {
  const head = Object.fromEntries(Object.entries({ ...base, ...edits }).filter(([, content]) => content !== null));
  return planPair(pairOf(base, head), options);
}

export function describeChange({ kind, name, action, restartsPods, destroysData }) {
  return `${kind}/${showText(name)} ${action}${restartsPods ? " restarts" : ""}${destroysData ? " destroys" : ""}`;
}

export function changesOf(plan) {
  return plan.changes
    .filter(({ action }) => action !== "none")
    .map((change) => {
      const { kind, metadata } = (change.after ?? change.before).manifest;
      return describeChange({ ...change, kind, name: metadata.name });
    })
    .sort();
}

export const allChanges = (templates) => templates.flatMap(({ update }) => changesOf(update)).sort();

export const placeOf = (range) => `${range.file.path}:${positionOf(range).line}`;

export const claim = (name = "data", { size = "1Gi", metadata = "" } = {}) => `apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${name}
${metadata}spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: ${size} } }
`;

export const deployment = ({
  name = "web",
  app = "web",
  image = "nginx:1",
  metadata = "",
  pod = "",
} = {}) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
${metadata}spec:
  selector:
    matchLabels:
      app: ${app}
  template:
    metadata:
      labels:
        app: ${app}
${pod}    spec:
      containers:
        - name: web
          image: ${image}
`;

export const job = ({ name = "migrate", image = "a:1", metadata = "" } = {}) => `apiVersion: batch/v1
kind: Job
metadata:
  name: ${name}
${metadata}spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: a, image: "${image}" }]
`;

export const annotated = (key, value) => `  annotations: { ${key}: "${value}" }\n`;
