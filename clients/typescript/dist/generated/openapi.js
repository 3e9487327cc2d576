// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
export {};
