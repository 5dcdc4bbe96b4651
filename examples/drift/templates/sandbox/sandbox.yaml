apiVersion: agents.x-k8s.io/v1beta1
kind: Sandbox
metadata:
  name: my-sandbox
spec:
  service: true
  podTemplate:
    spec:
      containers:
        - { name: agent, image: "python:3.13" }
