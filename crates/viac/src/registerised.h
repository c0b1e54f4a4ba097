/* The registers that C preserves are pinned. The other four for arguments are C's parameters 2, 1, 5 and 6. */
register W Base __asm__("r13");
register W Sp __asm__("rbp");
register W Hp __asm__("r12");
register W SpLim __asm__("r15");
register W R1 __asm__("rbx");
register W R2 __asm__("r14");

#define ENTRY __attribute__((noipa, used, aligned(8)))
#define TABLE(name) __attribute__((used, section(name)))

/* An argument that nothing reads, at the cost of no instruction. */
#define ANY_WORD ({ W any; __asm__ volatile("" : "=r"(any)); any; })
#define ANY_FLOAT ({ double any; __asm__ volatile("" : "=x"(any)); any; })
