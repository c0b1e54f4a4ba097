#include <stdio.h>
#include <stdlib.h>

int started, total;
int weight(int);
__attribute__((weak)) int absent(void);

static void last_words(void) { fprintf(stdout, "total %d\n", total); }
__attribute__((constructor(200))) static void second(void) { started = started * 10 + 2; }
__attribute__((constructor(101))) static void first(void) { started = 1; atexit(last_words); }

int tally(int n) { return total += absent ? absent() : weight(n); }
double twice(double (*f)(double), double x) { return f(f(x)); }
