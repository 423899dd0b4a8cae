/* A game from end to end. The first bytes set the rules, and the rest are a roster, which a form
 * feed parts from an earlier game. Without `anyway`, a plan must break no rule. */
#include <jari/field.h>
#include <stdlib.h>
#include <string.h>

enum { INNINGS, POSITIONS, INFIELD, OUTFIELD, BY, LIMIT, GROUP, LOCK, SWITCHES, SETTINGS };

static bool discard(void *context, const void *bytes, size_t length)
{
    (void)context;
    (void)bytes;
    (void)length;
    return true;
}

static void write_all(const jari_field *field, const jari_team *team)
{
    static const jari_format formats[] = {JARI_FORMAT_TEXT, JARI_FORMAT_JSON, JARI_FORMAT_CSV};
    jari_output output = {sizeof output, discard, .format = JARI_FORMAT_SVG};
    jari_error error;
    jari_card *card = NULL;
    if (jari_field_card(field, team, NULL, &card, &error) == JARI_OK)
        jari_card_write_svg(card, NULL, &output, &error);
    jari_card_free(card);
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        output.format = formats[i];
        jari_field_write(field, &output, &error);
    }
}

static void play(const jari_team *team, const uint8_t *set, const jari_input *earlier)
{
    static const char *const positions[] = {"9", "10", "P,C,LF", "1B,SS"};
    static const char *const spots[] = {"P", "C", "bench", "infield"};
    unsigned first = set[LOCK] / 4U % 4;
    jari_position_limit limit = {set[LIMIT] & 4 ? "P" : NULL, set[LIMIT] % 4U};
    jari_field_group group = {"Gender", "F", set[GROUP] % 8U};
    jari_field_lock lock = {jari_team_batter(team, 0)->name, first, first + set[LOCK] / 64U,
                            spots[set[LOCK] % 4]};
    jari_field_options options = {sizeof options,
                                  .innings = set[INNINGS] % 16U,
                                  .positions = positions[set[POSITIONS] % 4],
                                  .min_infield = set[INFIELD] % 4U,
                                  .min_outfield = set[OUTFIELD] % 4U,
                                  .infield_by = set[BY] % 8U,
                                  .limits = &limit,
                                  .limit_count = 1,
                                  .groups = &group,
                                  .group_count = group.least > 0,
                                  .locks = &lock,
                                  .lock_count = first > 0,
                                  .free_bench = set[SWITCHES] & 1,
                                  .anyway = set[SWITCHES] & 2,
                                  .history = &earlier,
                                  .history_count = earlier != NULL,
                                  .keep = set[SWITCHES] & 4 ? earlier : NULL,
                                  .played = set[SWITCHES] & 4 ? set[SWITCHES] / 8U % 8 : 0};
    jari_search_options search = {sizeof search, .time_limit = 0.02};
    jari_field *field = NULL;
    jari_error error;
    if (jari_field_find(team, &options, &search, &field, &error) != JARI_OK)
        return;
    if (!options.anyway && jari_field_break(field, 0, &error))
        abort();
    write_all(field, team);
    jari_field_free(field);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (length <= SETTINGS)
        return 0;
    jari_input roster = {sizeof roster, "fuzz", bytes + SETTINGS, .length = length - SETTINGS};
    jari_input earlier = roster;
    const uint8_t *cut = memchr(roster.bytes, '\f', roster.length);
    if (cut) {
        roster.length = (size_t)(cut - bytes) - SETTINGS;
        earlier.bytes = cut + 1;
        earlier.length -= roster.length + 1;
    }
    jari_team *team = NULL;
    jari_error error;
    if (jari_field_read_players((const jari_input *[]){&roster}, 1, NULL, &team, &error) == JARI_OK)
        play(team, bytes, cut ? &earlier : NULL);
    jari_team_free(team);
    return 0;
}
