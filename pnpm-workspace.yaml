packages:
  - packages/*
allowBuilds:
  esbuild: true
  msgpackr-extract: false
minimumReleaseAge: 1440
