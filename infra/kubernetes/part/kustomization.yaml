# What every part has. A folder in base/ gives it a name, an image and its own environment.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
