import { object } from "./deployments.ts";

export const REPOSITORY = "https://git.example.test/platform/fleet.git";
export const FINALIZER = "resources-finalizer.argocd.argoproj.io";

export const here = (path, rest = {}) => ({ repoURL: REPOSITORY, path, ...rest });

const specOf = (source, rest) => ({
  destination: { server: "https://kubernetes.default.svc", namespace: "team" },
  syncPolicy: { automated: { prune: true, allowEmpty: true } },
  ...(Array.isArray(source) ? { sources: source } : { source }),
  ...rest,
});

export const application = (source, rest = {}, name = "notes") => ({
  ...object("argoproj.io/v1alpha1", "Application", name, "argocd", { spec: specOf(source, rest) }),
  metadata: { name, namespace: "argocd", finalizers: [FINALIZER] },
});

export const applicationSet = (generators, name, source, rest = {}) =>
  object("argoproj.io/v1alpha1", "ApplicationSet", "set", "argocd", {
    spec: { generators, template: { metadata: { name }, spec: specOf(source, {}) }, ...rest },
  });
