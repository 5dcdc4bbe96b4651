# A short CRD with eight of the fields of a CoderControlPlane. The full one is in
# https://github.com/coder/coder-k8s, at config/crd/bases/coder.com_codercontrolplanes.yaml, and can take its place.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: codercontrolplanes.coder.com
spec:
  group: coder.com
  scope: Namespaced
  names: { kind: CoderControlPlane, plural: codercontrolplanes }
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                image: { type: string, default: "ghcr.io/coder/coder:latest" }
                replicas: { type: integer, format: int32, default: 1 }
                service:
                  type: object
                  default: {}
                  properties:
                    type: { type: string, default: ClusterIP }
                    port: { type: integer, format: int32, default: 80 }
                    annotations: { type: object, additionalProperties: { type: string } }
                extraArgs: { type: array, items: { type: string } }
                extraEnv:
                  type: array
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: { type: string }
                      value: { type: string }
                      valueFrom: { type: object, x-kubernetes-preserve-unknown-fields: true }
                imagePullSecrets:
                  type: array
                  items: { type: object, properties: { name: { type: string } } }
                operatorAccess:
                  type: object
                  default: {}
                  properties:
                    disabled: { type: boolean, default: false }
                    generatedTokenSecretName: { type: string }
                licenseSecretRef:
                  type: object
                  required: [name]
                  properties:
                    name: { type: string }
                    key: { type: string }
