apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: wiki
  namespace: argocd
spec:
  goTemplate: true
  generators:
    - list:
        elements:
          - team: design
            namespace: design
          - team: care
            namespace: support
  template:
    metadata:
      name: "wiki-{{ .team }}"
      labels:
        team: "{{ .team }}"
    spec:
      project: default
      source:
        repoURL: https://git.example.com/platform/fleet.git
        targetRevision: HEAD
        path: charts/wiki
      destination:
        server: https://kubernetes.default.svc
        namespace: "{{ .namespace }}"
      syncPolicy:
        automated:
          prune: true
