static const int weights[] = {0, 10, 200, 3000};
int weight(int n) { return weights[n]; }
