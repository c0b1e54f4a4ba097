int süß(int);
int größe(int n) { return süß(n); }
int rax(int n) { return 2 * n; }
