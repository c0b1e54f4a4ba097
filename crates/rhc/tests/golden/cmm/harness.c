// Runs Cmm code from C, on a stack and a register table of its own.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t base[1 << 15], stack[1 << 16];
uint64_t memory[16];
extern char stop[];

uint64_t enter(void *base, void *sp, void *limit, void *code, uint64_t argument);
__asm__(".text\nenter: push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15\n"
        "sub $32768, %rsp; mov %rdi, %r13; mov %rsi, %rbp; mov %rdx, %r15; mov %r8, %rbx; jmp *%rcx\n"
        ".globl leave_cmm\nleave_cmm: mov %rbx, %rax; add $32768, %rsp\n"
        "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx; ret\n");

static uint64_t run(void *code, uint64_t argument) {
    stack[60000] = (uint64_t)stop;
    return enter(base, &stack[60000], &stack[1000], code, argument);
}

void rhc_grow_stack(void) { abort(); }

static uint64_t bits_of(double value) { uint64_t bits; memcpy(&bits, &value, 8); return bits; }

// It has arguments on the C stack, and overwrites every register that C may.
uint64_t c_mix(uint64_t a, double x, uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t f, uint64_t g, uint64_t h) {
    uint64_t result = a + 3 * b + 5 * c + 7 * d + 11 * e + 13 * f + 17 * g + 19 * h + (x < 1.5);
#define SPOIL(r) __asm__ volatile("mov $-7, %%" r ::: r);
#define SPOIL_FLOAT(n) __asm__ volatile("pcmpeqd %%xmm" #n ", %%xmm" #n ::: "xmm" #n);
    SPOIL("rcx") SPOIL("rdx") SPOIL("rsi") SPOIL("rdi") SPOIL("r8") SPOIL("r9") SPOIL("r10") SPOIL("r11")
    SPOIL_FLOAT(0) SPOIL_FLOAT(1) SPOIL_FLOAT(2) SPOIL_FLOAT(3) SPOIL_FLOAT(4) SPOIL_FLOAT(5) SPOIL_FLOAT(6)
    SPOIL_FLOAT(7) SPOIL_FLOAT(8) SPOIL_FLOAT(9) SPOIL_FLOAT(10) SPOIL_FLOAT(11) SPOIL_FLOAT(12) SPOIL_FLOAT(13)
    return result;
}

static int compare(const char *name, void *cmm, uint64_t (*c)(uint64_t)) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        uint64_t argument = seed * seed * seed * 0x9e3779b97f4a7c15 + seed;
        memset(memory, 0, sizeof memory);
        uint64_t expected = c(argument);
        memset(memory, 0, sizeof memory);
        uint64_t found = run(cmm, argument);
        if (found != expected) return printf("%s(%lu) is %lu, not %lu\n", name, argument, found, expected), 1;
    }
    return 0;
}
