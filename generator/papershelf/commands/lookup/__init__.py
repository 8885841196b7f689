"""The only code that uses the network: `fetch`, and the commands `add` and `fill` that are built on it."""
