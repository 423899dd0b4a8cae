/* Any model that the reader accepts must give a game whose chances add up. */
#include <jari/lineup.h>

#include <math.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void play(const jari_model *model)
{
    jari_batter batter = {sizeof batter, "Ana", .at_bats = 9, .hits = 3, .doubles = 1, .walks = 1};
    jari_lineup_options options = {sizeof options, .model = model, .innings = 2, .run_cap = 4};
    jari_team *team = NULL;
    jari_lineup *lineup = NULL;
    if (jari_team_new(&team, NULL) != JARI_OK || jari_team_add(team, &batter, NULL) != JARI_OK ||
        jari_lineup_find(team, &options, NULL, &lineup, NULL) != JARI_OK)
        abort();
    double total = 0;
    double mean = 0;
    for (size_t runs = 0; runs <= JARI_MAX_RUN_TOTAL; runs++) {
        total += jari_lineup_chance(lineup, runs);
        mean += jari_lineup_chance(lineup, runs) * (double)runs;
    }
    if (!(fabs(total - 1) < 1e-9 && fabs(mean - jari_lineup_best(lineup, 0)->runs) < 1e-8))
        abort();
    jari_lineup_free(lineup);
    jari_team_free(team);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    jari_input input = {.size = sizeof input, .name = "fuzz", .bytes = bytes, .length = length};
    jari_model *model = NULL;
    jari_error error;
    if (jari_model_read(&input, &model, &error) == JARI_OK)
        play(model);
    jari_model_free(model);
    return 0;
}
