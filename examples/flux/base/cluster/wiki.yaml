apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: wiki
  namespace: docs
spec:
  interval: 10m
  chart:
    spec:
      chart: ./charts/wiki
      sourceRef:
        kind: GitRepository
        name: flux-system
        namespace: flux-system
  values:
    storage: 20Gi
