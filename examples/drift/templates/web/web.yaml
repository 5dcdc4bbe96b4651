apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: { app: web }
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - { name: web, image: "nginx:1.29" }
---
apiVersion: v1
kind: Service
metadata:
  name: web
  labels: { app: web, team: storefront }
spec:
  selector: { app: web }
  ports:
    - port: 80
