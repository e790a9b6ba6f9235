packages:
  - packages/*
allowBuilds:
  esbuild: true
minimumReleaseAge: 1440
