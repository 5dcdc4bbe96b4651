apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-shop
spec:
  selector:
    matchLabels:
      {{- include "shop.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "shop.podLabels" . | nindent 8 }}
    spec:
      containers:
        - name: shop
          image: {{ .Values.image }}
