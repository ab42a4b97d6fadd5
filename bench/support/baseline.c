/* The plain way to play four in a row: two draws and one table look-up a round, with no branch on
   the result. Prints its rounds a second, and the mean length of a match. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

typedef struct { uint32_t a, b, c, d; } Generator;

static uint32_t rotate(uint32_t x, int k) { return (x << k) | (x >> (32 - k)); }

static int hand(Generator *g) { /* xoshiro128**, scaled to 0..4 */
  uint32_t word = rotate(g->b * 5, 7) * 9, shifted = g->b << 9;
  g->c ^= g->a, g->d ^= g->b, g->b ^= g->c, g->a ^= g->d;
  g->c ^= shifted, g->d = rotate(g->d, 11);
  return ((uint64_t)word * 5) >> 32;
}

int main(void) {
  static const int winner[5][5] = {{0, 2, 1, 1, 2}, {1, 0, 2, 2, 1}, {2, 1, 0, 1, 2}, {2, 1, 2, 0, 1}, {1, 2, 1, 2, 0}};
  const long games = 10000000;
  Generator generator = {0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x12345678};
  long rounds = 0;
  clock_t started = clock();
  for (long game = 0; game < games; game++) {
    for (int one = 0, two = 0; (one | two) < 4; rounds++) {
      int first = hand(&generator), taker = winner[first][hand(&generator)];
      one = (one + (taker == 1)) * (taker != 2);
      two = (two + (taker == 2)) * (taker != 1);
    }
  }
  printf("%f %f\n", rounds / ((double)(clock() - started) / CLOCKS_PER_SEC), (double)rounds / games);
}
