version: 1
include: [templates, charts]
exclude: ["**/archive"]
required-labels: [app.kubernetes.io/name, team]
rules:
  required-labels: error
  unstable-identity: "off"
templates:
  templates/*:
    variables: { namespace: workspaces }
    parameters: { home_disk_size: 20 }
  charts/web:
    release-name: web
    namespace: shop
    required-labels: [team]
    values: [values-common.yaml]
    value-sets:
      staging: [values-staging.yaml]
      production: [values-production.yaml]
kube-version: "1.33"
format: true
crds: [vendor/crds]
remote-sources: ["https://charts.example.com/"]
modules:
  - { source: registry.example.com/coder, objects: false }
policies:
  - platform/policies
  - { name: isolate-workspaces, selector: com.coder.resource=true, namespace: workspaces }
pod-templates:
  RayCluster: spec.headGroupSpec.template
vcluster: { name: team-a, version: 0.19.10, syncLabels: [com.coder.resource] }
waivers:
  - rule: selector-immutable
    template: templates/devbox
    object: kubernetes_deployment_v1.main[0]
    reason: Every workspace is stopped for the migration.
    expires: 2030-01-31
