apiVersion: v1
kind: Service
metadata:
  name: a
spec:
  selector:
    app: a
  ports:
  - port: 80
    nodePort: 30080
  type: ClusterIP
---
apiVersion: v1
kind: Service
metadata:
  name: b
spec:
  selector:
    app: b
  ports:
  - port: 80
  type: ClusterIP
  externalTrafficPolicy: Local
