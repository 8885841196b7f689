"""JSON, YAML and XML, and the shapes that programs and services give their records there."""
