/* The plain way to find the best order of nine: sparse scalar doubles that solve each cyclic order
 * once, to 1e-9, on one core. The library only reads the file and supplies each batter's chances.
 * Usage: baseline-lineup STATS */
#include "lineup/lineup.h"

#include <stdio.h>
#include <string.h>

enum { BATTERS = 9, INNINGS = 9 };

struct step {
    int from, to;
    double chance;
};

static struct batter {
    struct step steps[STATES * STATES];
    int step_count;
    double ends[STATES], runs[STATES];
} batters[BATTERS];

static double play_inning(const int *cycle, int leadoff, double *next_leadoff)
{
    double states[STATES] = {1};
    double runs = 0;
    double going = 1;
    for (int slot = leadoff; going > 1e-9;) {
        const struct batter *batter = &batters[cycle[slot]];
        double next[STATES] = {0};
        double ends = 0;
        for (int state = 0; state < STATES; state++) {
            ends += states[state] * batter->ends[state];
            runs += states[state] * batter->runs[state];
        }
        for (const struct step *step = batter->steps; step < batter->steps + batter->step_count;
             step++)
            next[step->to] += states[step->from] * step->chance;
        memcpy(states, next, sizeof next);
        slot = (slot + 1) % BATTERS;
        next_leadoff[slot] += ends;
        going -= ends;
    }
    return runs;
}

static double best_rotation(const int *cycle)
{
    double inning[BATTERS];
    double next_leadoff[BATTERS][BATTERS] = {{0}};
    for (int leadoff = 0; leadoff < BATTERS; leadoff++)
        inning[leadoff] = play_inning(cycle, leadoff, next_leadoff[leadoff]);
    double game[BATTERS] = {0};
    for (int innings = 0; innings < INNINGS; innings++) {
        double later[BATTERS];
        memcpy(later, game, sizeof game);
        for (int leadoff = 0; leadoff < BATTERS; leadoff++) {
            game[leadoff] = inning[leadoff];
            for (int next = 0; next < BATTERS; next++)
                game[leadoff] += next_leadoff[leadoff][next] * later[next];
        }
    }
    double best = 0;
    for (int leadoff = 0; leadoff < BATTERS; leadoff++)
        best = JARI_MAX(best, game[leadoff]);
    return best;
}

static double best_order(void)
{
    double best = 0;
    for (int number = 0; number < 40320; number++) {
        int cycle[BATTERS] = {0};
        for (int batter = 1, digits = number; batter < BATTERS; digits /= batter++) {
            int slot = 1 + digits % batter;
            cycle[batter] = cycle[slot];
            cycle[slot] = batter;
        }
        double runs = best_rotation(cycle);
        best = JARI_MAX(best, runs);
    }
    return best;
}

static void list_steps(struct batter *batter, const struct turn *turn)
{
    for (int from = 0; from < STATES; from++) {
        batter->ends[from] = turn->ends[AMPLE_ROOM][from];
        batter->runs[from] = turn->runs[AMPLE_ROOM][from];
        for (int to = 0; to < STATES; to++)
            if (turn->chances[from][to] > 0)
                batter->steps[batter->step_count++] =
                    (struct step){from, to, turn->chances[from][to]};
    }
}

int main(int argc, char **argv)
{
    static char bytes[1 << 16];
    static struct game game = {.batters = BATTERS, .innings = INNINGS};
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    jari_input input = {sizeof input, .bytes = bytes,
                        .length = fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    jari_lineup_options options = {sizeof options, .batters = BATTERS,
                                   .goal = JARI_LINEUP_EVALUATE};
    jari_team *team = NULL;
    jari_model *model = NULL;
    jari_lineup *lineup = NULL;
    if (jari_team_read(&input, NULL, &team, NULL) || jari_model_new("mlb", &model, NULL) ||
        jari_lineup_find(team, &options, NULL, &lineup, NULL))
        return 2;
    struct talent talents[BATTERS];
    for (int i = 0; i < BATTERS; i++)
        talents[i] = lineup->players[i].talent;
    if (jari_game_prepare(&game, model, talents, NULL))
        return 2;
    for (int i = 0; i < BATTERS; i++)
        list_steps(&batters[i], &game.turns[i]);
    printf("%.9f\n", best_order());
    return 0;
}
