/* The best order of five invented batters, for six innings of at most five runs. */
#include <jari/jari.h>

#include <stdio.h>

static const jari_batter batters[] = {
    {sizeof(jari_batter), "Avery", .at_bats = 66, .hits = 19, .doubles = 3, .walks = 7},
    {sizeof(jari_batter), "Bo", .at_bats = 71, .hits = 27, .triples = 2, .walks = 13},
    {sizeof(jari_batter), "Carmen", .at_bats = 69, .hits = 23, .doubles = 7, .walks = 8},
    {sizeof(jari_batter), "Dev", .at_bats = 58, .hits = 12, .doubles = 2, .walks = 5},
    {sizeof(jari_batter), "Gus", .at_bats = 72, .hits = 28, .home_runs = 5, .walks = 9},
};

int main(void)
{
    jari_error error;
    jari_team *team = NULL;
    jari_status status = jari_team_new(&team, &error);
    for (size_t i = 0; i < sizeof batters / sizeof *batters && status == JARI_OK; i++)
        status = jari_team_add(team, &batters[i], &error);

    jari_lineup_options options = {.size = sizeof options, .innings = 6, .run_cap = 5};
    jari_lineup *lineup = NULL;
    if (status == JARI_OK)
        status = jari_lineup_find(team, &options, NULL, &lineup, &error);
    if (status == JARI_OK) {
        const jari_batting_order *best = jari_lineup_best(lineup, 0);
        for (size_t slot = 0; slot < best->count; slot++)
            printf("%zu %s\n", slot + 1, jari_team_batter(team, best->batters[slot])->name);
        printf("%.3f runs a game, %s; the given order scores %.3f\n", best->runs,
               jari_lineup_proven(lineup) ? "proven" : "not proven",
               jari_lineup_given(lineup)->runs);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    jari_lineup_free(lineup);
    jari_team_free(team);
    return status != JARI_OK;
}
