"""How a dataclass is written as JSON, and read back from untrusted JSON."""
