/* A label of code is the address of a word that holds a function. Each function returns the next label. */
typedef struct {
  W Base, Sp, Hp, SpLim, words[6];
  union { float f; double d; } floats[6];
} Machine;
typedef W (*Code)(Machine *);

static inline void enter_haskell(W base, W result) {
  Machine m;
  W next;
  m.Base = base;
  m.Sp = AT(W, base + BASE_SP);
  m.SpLim = AT(W, base + BASE_SP_LIMIT);
  m.Hp = AT(W, base + BASE_HP);
  m.words[0] = result;
  for (next = AT(W, m.Sp); next; next = AT(Code, next)(&m)) {}
}

static inline W leave(Machine *m) {
  AT(W, m->Base + BASE_SP) = m->Sp;
  AT(W, m->Base + BASE_HP) = m->Hp;
  return 0;
}
static const Code leave_haskell = leave;
