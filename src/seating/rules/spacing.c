#include "seating/rules/spacing.h"

#include "base/messages/error.h"
#include "seating/rooms/pairs.h"

#define LEAST_LENGTH 1e-9 /* of a distance or a pitch: their squares must not vanish */

static const struct {
    const char *name, *words;
    enum near_kind near;
} kinds[] = {
    [JARI_RULE_DEFAULT] = {"default", JARI_WORDS("default (a seat list has none)"), NEAR_FLANKS},
    [JARI_RULE_CHEATING] = {"cheating",
                            JARI_WORDS(
                                "cheating (nobody in the next seat to the side or diagonally)"),
                            NEAR_FLANKS},
    [JARI_RULE_SIDES] = {"sides", JARI_WORDS("sides (nobody in the next seat to the side)"),
                         NEAR_SIDES},
    [JARI_RULE_CROSS] = {"cross",
                         JARI_WORDS(
                             "cross (nobody in the next seat to the side, in front or behind)"),
                         NEAR_CROSS},
    [JARI_RULE_AROUND] = {"around", JARI_WORDS("around (nobody in the eight seats around)"),
                          NEAR_BOX},
    [JARI_RULE_NONE] = {"none", JARI_WORDS("none (neighbouring seats may be used)"), NEAR_CLOSER},
    [JARI_RULE_DISTANCE] = {"distance", NULL, NEAR_CLOSER},
};

const char *jari_rule_name(jari_rule_kind kind)
{
    return kinds[kind].name;
}

static jari_rule with_defaults(const jari_rule *given, const jari_room *room)
{
    jari_rule rule;
    jari_adopt(&rule, sizeof rule, given);
    if (rule.kind == JARI_RULE_DEFAULT && rule.distance != 0)
        rule.kind = JARI_RULE_DISTANCE;
    if (rule.kind == JARI_RULE_DEFAULT && room->grid)
        rule.kind = JARI_RULE_CHEATING;
    rule.pitch_x = rule.pitch_x != 0 ? rule.pitch_x : 1;
    rule.pitch_y = rule.pitch_y != 0 ? rule.pitch_y : 1;
    return rule;
}

static bool is_length(double value)
{
    return value >= LEAST_LENGTH && value <= JARI_MAX_COORDINATE;
}

static jari_status check_lengths(const jari_rule *rule, jari_error *error)
{
    if (rule->kind != JARI_RULE_DISTANCE) {
        if (rule->distance != 0)
            return PROSE_FAIL(error, JARI_BAD_INPUT,
                              "--distance is a rule of its own; give it or --rule, not both");
        if (rule->pitch_x != 1 || rule->pitch_y != 1)
            return PROSE_FAIL(error, JARI_BAD_INPUT,
                              "--pitch applies only to --distance; add that, or leave it out");
    } else if (!is_length(rule->distance)) {
        return PROSE_FAIL(error, JARI_BAD_INPUT, "the distance is %g; give one from %g to %g",
                          rule->distance, LEAST_LENGTH, JARI_MAX_COORDINATE);
    } else if (!is_length(rule->pitch_x) || !is_length(rule->pitch_y)) {
        return PROSE_FAIL(error, JARI_BAD_INPUT, "the pitch is %g,%g; give numbers from %g to %g",
                          rule->pitch_x, rule->pitch_y, LEAST_LENGTH, JARI_MAX_COORDINATE);
    }
    return JARI_OK;
}

jari_status jari_rule_settle(const jari_rule *given, const jari_room *room, jari_rule *rule,
                             jari_error *error)
{
    if (!room)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "a rule needs a room to apply to");
    *rule = with_defaults(given, room);
    if ((unsigned)rule->kind >= JARI_COUNT(kinds))
        return PROSE_FAIL(error, JARI_BAD_INPUT, "no such rule; use a jari_rule_kind");
    if (rule->kind == JARI_RULE_DEFAULT)
        return PROSE_FAIL_AT(error, room->name, 0,
                             "a seat list has no default rule, since its unit is unknown; give "
                             "--distance D in the unit of its x and y%s",
                             room->seat_units ? ", or --rule if that unit is one seat" : "");
    JARI_TRY(check_lengths(rule, error));
    if (rule->free_rows == 1)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "--free-rows 1 would leave every row empty; give 2 or more");
    if (rule->kind != JARI_RULE_DISTANCE && rule->kind != JARI_RULE_NONE && !room->seat_units)
        return PROSE_FAIL_AT(error, room->name, 0,
                             "the rule '%s' needs coordinates in seat units (whole or half "
                             "numbers), and this room has others; give --distance D instead",
                             kinds[rule->kind].name);
    return JARI_OK;
}

jari_status jari_rule_check(const jari_rule *rule, const jari_room *room, jari_error *error)
{
    jari_rule settled;
    return jari_rule_settle(rule, room, &settled, error);
}

static void word_spacing(const jari_rule *rule, const jari_room *room, jari_language language,
                         char text[JARI_RULE_TEXT_BYTES])
{
    char distance[JARI_NUMBER_BYTES], x[JARI_NUMBER_BYTES], y[JARI_NUMBER_BYTES];
    jari_print_number(distance, rule->distance);
    unsigned kind = (unsigned)rule->kind < JARI_COUNT(kinds) ? rule->kind : JARI_RULE_DEFAULT;
    if (kind != JARI_RULE_DISTANCE)
        jari_print_to(text, JARI_RULE_TEXT_BYTES, "%s",
                      jari_translate(language, kinds[kind].words));
    else if (rule->pitch_x != 1 || rule->pitch_y != 1)
        jari_word(text, JARI_RULE_TEXT_BYTES, language,
                  JARI_SENTENCE(JARI_WORDS("at least {distance} apart, in the unit of the pitch "
                                           "({across} across, {deep} deep)"),
                                distance, jari_print_number(x, rule->pitch_x),
                                jari_print_number(y, rule->pitch_y)));
    else if (room->grid)
        jari_word(text, JARI_RULE_TEXT_BYTES, language,
                  JARI_SENTENCE(JARI_WORDS("at least {distance} seat width[|s] apart"), distance));
    else
        jari_word(text, JARI_RULE_TEXT_BYTES, language,
                  JARI_SENTENCE(
                      JARI_WORDS("at least {distance} apart, in the unit of the room's x and y"),
                      distance));
}

const char *jari_rule_words(const jari_rule *rule, const jari_room *room, jari_language language,
                            char text[JARI_RULE_TEXT_BYTES])
{
    static const char *const with_free_rows[] = {
        JARI_WORDS("{spacing}; every {count}th row empty"),
        JARI_WORDS("{spacing}; every {count}st row empty"),
        JARI_WORDS("{spacing}; every {count}nd row empty"),
        JARI_WORDS("{spacing}; every {count}rd row empty")};
    jari_rule ours = with_defaults(rule, room);
    char spacing[JARI_RULE_TEXT_BYTES];
    unsigned rows = ours.free_rows;
    word_spacing(&ours, room, language, rows ? spacing : text);
    const char *key = with_free_rows[rows % 10 > 3 || rows % 100 / 10 == 1 ? 0 : rows % 10];
    return rows ? jari_word(text, JARI_RULE_TEXT_BYTES, language, JARI_SENTENCE(key, spacing, rows))
                : text;
}

void jari_rule_describe(const jari_rule *rule, const jari_room *room,
                        char text[JARI_RULE_TEXT_BYTES])
{
    jari_rule_words(rule, room, JARI_ENGLISH, text);
}

static struct nearness nearness_of(const jari_rule *rule)
{
    bool named = rule->kind != JARI_RULE_DISTANCE && rule->kind != JARI_RULE_NONE;
    return (struct nearness){kinds[rule->kind].near, named ? 1 : rule->distance, rule->pitch_x,
                             rule->pitch_y};
}

jari_status jari_rule_conflicts(const jari_rule *rule, const jari_room *room, struct lists *graph,
                                jari_error *error)
{
    *graph = (struct lists){0};
    uint8_t *present = jari_allocate(room->size, 1);
    if (!present)
        return JARI_FAIL_MEMORY(error);
    for (uint32_t i = 0; i < room->size && rule->kind != JARI_RULE_NONE; i++)
        present[i] = jari_rule_allows(rule, &room->seats[i]);
    struct nearness nearness = nearness_of(rule);
    jari_status status = jari_room_pairs(room, &nearness, present, graph, error);
    free(present);
    return status;
}
