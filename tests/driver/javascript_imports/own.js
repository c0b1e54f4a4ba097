const fromOwnFile = (x) => x * x;
