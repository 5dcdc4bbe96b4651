# The two Services after some edits by hand.
apiVersion: v1
kind: Service
metadata:
  name: web
  labels: { app: web, cost-centre: "42" }
spec:
  selector: { app: web, version: v1 }
  ports:
    - port: 80
---
apiVersion: v1
kind: Service
metadata:
  name: my-sandbox
  labels: { keep: me }
spec:
  clusterIP: None
  selector: { app: something-else }
