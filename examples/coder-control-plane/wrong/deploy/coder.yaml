apiVersion: coder.com/v1alpha1
kind: CoderControlPlane
metadata:
  name: coder
  namespace: coder
spec:
  image: ghcr.io/coder/coder:latest
  replicas: "2"
  service:
    type: ClusterIP
    port: 80
  extraArgs: [--prometheus-enable]
  extraEnv:
    - name: CODER_ACCESS_URL
      value: https://coder.example.com
  imagePullSecrets:
    - name: registry
  operatorAccess:
    disabled: false
  licenseSecretRef:
    secretName: coder-license
