apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-pages
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: {{ .Values.storage }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
    spec:
      containers:
        - name: wiki
          image: registry.example.com/wiki:2.4
          volumeMounts:
            - name: pages
              mountPath: /var/lib/wiki
      volumes:
        - name: pages
          persistentVolumeClaim:
            claimName: {{ .Release.Name }}-pages
