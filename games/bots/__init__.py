import os

# The library that runs the model would otherwise report its use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
