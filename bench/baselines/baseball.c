/* Problem 17281 as it is usually solved: all 8! orders, with the bases as a bit mask. */
#include <stdio.h>

static int innings;
static int results[1000][9];

static int play(const int order[9])
{
    int runs = 0;
    int slot = 0;
    for (int inning = 0; inning < innings; inning++) {
        unsigned bases = 0;
        for (int outs = 0; outs < 3; slot = slot == 8 ? 0 : slot + 1) {
            int result = results[inning][order[slot]];
            if (result == 0) {
                outs++;
                continue;
            }
            bases = (bases | 1) << result;
            runs += __builtin_popcount(bases >> 4);
            bases &= 15;
        }
    }
    return runs;
}

int main(void)
{
    if (scanf("%d", &innings) != 1 || innings > 1000)
        return 1;
    for (int i = 0; i < innings * 9; i++)
        if (scanf("%d", &results[i / 9][i % 9]) != 1)
            return 1;
    /* Heap's method, over every slot but the fourth. */
    static const int slots[8] = {0, 1, 2, 4, 5, 6, 7, 8};
    int order[9] = {1, 2, 3, 0, 4, 5, 6, 7, 8};
    int swaps[8] = {0};
    int best = play(order);
    for (int level = 1; level < 8;) {
        if (swaps[level] == level) {
            swaps[level++] = 0;
            continue;
        }
        int other = slots[level % 2 ? swaps[level] : 0];
        int player = order[other];
        order[other] = order[slots[level]];
        order[slots[level]] = player;
        swaps[level]++;
        level = 1;
        int runs = play(order);
        best = runs > best ? runs : best;
    }
    printf("%d\n", best);
    return 0;
}
