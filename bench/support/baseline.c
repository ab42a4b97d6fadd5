/* The plain way to play four in a row: two draws and one table look-up a round. Prints its rounds a second. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

static uint32_t s[4] = {0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x12345678};

static uint32_t rotate(uint32_t x, int k) { return (x << k) | (x >> (32 - k)); }

static uint32_t hand(void) { /* xoshiro128**, scaled to 0..4 */
  uint32_t word = rotate(s[1] * 5, 7) * 9, shifted = s[1] << 9;
  s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3];
  s[2] ^= shifted, s[3] = rotate(s[3], 11);
  return ((uint64_t)word * 5) >> 32;
}

int main(void) {
  static const int winner[5][5] = {{0, 2, 1, 1, 2}, {1, 0, 2, 2, 1}, {2, 1, 0, 1, 2}, {2, 1, 2, 0, 1}, {1, 2, 1, 2, 0}};
  const long games = 3000000;
  long rounds = 0;
  clock_t started = clock();
  for (long game = 0; game < games; game++) {
    for (int holder = 0, streak = 0; streak < 4; rounds++) {
      uint32_t first = hand(), second = hand();
      int taker = winner[first][second];
      if (taker == 0) continue;
      streak = taker == holder ? streak + 1 : 1;
      holder = taker;
    }
  }
  printf("%f %f\n", rounds / ((double)(clock() - started) / CLOCKS_PER_SEC), (double)rounds / games);
}
