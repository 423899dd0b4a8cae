/* A learner's solutions, for `jari stress` to judge: solution PROBLEM [FAULT]. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *fault = "";

static bool has(const char *name)
{
    return strcmp(fault, name) == 0;
}

static int number(void)
{
    int value = 0;
    if (scanf("%d", &value) != 1)
        exit(1);
    return value;
}

static int innings, results[50][9];
static bool forgets_leadoff, keeps_runners;

static int play(const int order[9])
{
    int runs = 0;
    int slot = 0;
    int bases = 0;
    for (int inning = 0; inning < innings; inning++) {
        slot = forgets_leadoff ? 0 : slot;
        bases = keeps_runners ? bases : 0;
        for (int outs = 0; outs < 3; slot = (slot + 1) % 9) {
            int result = results[inning][order[slot]];
            outs += !result;
            bases = (bases | !!result) << result;
            runs += __builtin_popcount(bases >> 4);
            bases &= 14;
        }
    }
    return runs;
}

/* NOLINTNEXTLINE(misc-no-recursion): nine deep */
static int best_from(int order[9], int slot, int used, int first_players_slot)
{
    if (slot == 9)
        return play(order);
    int best = 0;
    for (int player = 0; player < 9; player++)
        if (!(used >> player & 1) && (player == 0) == (slot == first_players_slot)) {
            order[slot] = player;
            int runs = best_from(order, slot + 1, used | 1 << player, first_players_slot);
            best = runs > best ? runs : best;
        }
    return best;
}

static void baseball(void)
{
    int order[9];
    innings = number();
    for (int i = 0; i < 9 * innings; i++)
        results[i / 9][i % 9] = number();
    forgets_leadoff = has("forgets-leadoff");
    keeps_runners = has("keeps-runners");
    printf("%d\n", best_from(order, 0, 0, has("bats-third") ? 2 : 3));
}

static void theater(void)
{
    int ways[42] = {has("empty-stretch") ? 0 : 1, 1};
    for (int length = 2; length < 42; length++)
        ways[length] = length == 2 ? 2 : ways[length - 1] + ways[length - 2];
    int seats = number();
    int product = 1;
    int previous = 0;
    for (int vips = number(); vips > 0; vips--) {
        int seat = number();
        product *= ways[seat - previous - 1];
        previous = seat;
    }
    product *= has("last-stretch") ? 1 : ways[seats - previous];
    printf(has("blanks") ? "%d \t\r\n\n" : "%d", has("short") ? (short)product : product);
}

/* The row-by-row table of most students per pattern of the row. */
static int seat_room(int rows, int columns, int broken[10])
{
    int best[2][1024] = {{0}};
    int most = 0;
    bool ignores_diagonals = has("no-diagonals");
    for (int row = 0; row < rows; row++)
        for (int now = 0; now < 1 << columns; now++) {
            int *here = &best[row % 2][now];
            int seen = ignores_diagonals ? 0 : now << 1 | now >> 1;
            *here = 0;
            for (int front = 0; !(now & (now << 1 | broken[row])) && front < 1 << columns;
                 front++) {
                int seated = best[(row + 1) % 2][front] + __builtin_popcount(now);
                *here = !(front & seen) && seated > *here ? seated : *here;
            }
            most = *here > most ? *here : most;
        }
    return most;
}

static void cheating(void)
{
    int broken[10] = {0};
    for (int cases = number(); cases > 0; cases--) {
        int rows = number();
        int columns = number();
        int by_parity[2] = {0};
        if (!has("stale"))
            memset(broken, 0, sizeof broken);
        for (int cell = 0; cell < rows * columns; cell++) {
            char kind = 0;
            if (scanf(" %c", &kind) != 1)
                exit(1);
            broken[cell / columns] |= (kind == 'x') << cell % columns;
            by_parity[cell % columns % 2] += kind == '.';
        }
        printf("%d\n", has("whole-columns") ? by_parity[by_parity[1] > by_parity[0]]
                                            : seat_room(rows, columns, broken));
    }
}

int main(int argc, char **argv)
{
    fault = argc > 2 ? argv[2] : "";
    if (argc < 2)
        return 2;
    if (strcmp(argv[1], "baseball") == 0)
        baseball();
    else if (strcmp(argv[1], "theater") == 0)
        theater();
    else
        cheating();
    return 0;
}
