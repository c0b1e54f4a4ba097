function fromOwnFile(x) { return x * x; }
