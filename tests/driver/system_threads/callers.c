#include <pthread.h>

typedef long (*step)(long);

static void *repeat(void *function) {
  long total = 0;
  for (long i = 0; i < 500; i++) total += ((step)function)(i);
  return (void *)total;
}

long from_four_threads(step function) {
  pthread_t threads[4];
  long total = 0;
  for (int i = 0; i < 4; i++) pthread_create(&threads[i], 0, repeat, function);
  for (int i = 0; i < 4; i++) {
    void *part;
    pthread_join(threads[i], &part);
    total += (long)part;
  }
  return total;
}
