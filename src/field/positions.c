/* The positions of a game, and the lists of them that people write. */
#include "field/game.h"

#include "base/options.h"
#include "table/header.h"

#include <string.h>

static const char nine[] = "P,C,1B,2B,3B,SS,LF,CF,RF";
static const char ten[] = "P,C,1B,2B,3B,SS,LF,LC,RC,RF";

/* The first six are the infield. */
static const struct field usual[] = {
    {"P", "pitcher|pitch|pitching|투수"},
    {"C", "catcher|catch|catching|포수"},
    {"1B", "first|first base|1st|1st base|1루|1루수"},
    {"2B", "second|second base|2nd|2nd base|2루|2루수"},
    {"3B", "third|third base|3rd|3rd base|3루|3루수"},
    {"SS", "short|shortstop|유격|유격수"},
    {"LF", "left|left field|좌익|좌익수"},
    {"CF", "center|center field|centre|centre field|중견|중견수"},
    {"RF", "right|right field|우익|우익수"},
    {"LC", "LCF|left center|left center field|left centre|좌중간"},
    {"RC", "RCF|right center|right center field|right centre|우중간"},
};
enum { USUAL_INFIELD = 6, CENTRE = 7, LEFT_CENTRE = 9, RIGHT_CENTRE, NAME_BYTES = 64 };

static const char infield_words[] = "infield|IF|내야|내야수";
static const char outfield_words[] = "outfield|OF|외야|외야수";
static const char all_words[] = "all|any|anywhere|전체|모두";
static const char bench_words[] = "bench|BN|sit|벤치";
static const char between_items[] = ",;/|&+";

/* Which of the usual positions a name stands for, or their count. */
static size_t usual_index(const char *name)
{
    size_t index = 0;
    while (index < JARI_COUNT(usual) && !jari_same_title(name, usual[index].name) &&
           !jari_is_one_of(name, usual[index].synonyms))
        index++;
    return index;
}

unsigned jari_position_called(const struct game *game, const char *name)
{
    size_t index = usual_index(name);
    for (unsigned position = 0; position < game->position_count; position++)
        if (jari_same_title(name, game->positions[position]) ||
            (index < JARI_COUNT(usual) && index == usual_index(game->positions[position])))
            return position;
    return SPOTS;
}

/* Steps past the next item that has text, or returns NULL at the end. */
static const char *next_item(const char **list, const char *separators, char item[NAME_BYTES])
{
    while (**list) {
        size_t length = strcspn(*list, separators);
        jari_abridge(item, NAME_BYTES, *list, length);
        *list += length + ((*list)[length] != '\0');
        const char *trimmed = jari_without_blanks(item);
        if (*trimmed)
            return trimmed;
    }
    return NULL;
}

/* The same for the words of an item such as "P and C". */
static const char *next_word(const char **item, const char *separators, char buffer[NAME_BYTES])
{
    const char *word = next_item(item, separators, buffer);
    return word && **item && jari_is_one_of(word, "and|or") ? next_item(item, separators, buffer)
                                                            : word;
}

static spot_set spots_called(const struct game *game, const char *name, bool with_bench)
{
    unsigned position = jari_position_called(game, name);
    return position != SPOTS                                 ? BIT(position)
           : jari_is_one_of(name, infield_words)             ? game->infield
           : jari_is_one_of(name, outfield_words)            ? game->outfield
           : jari_is_one_of(name, all_words)                 ? FIRST(game->position_count)
           : with_bench && jari_is_one_of(name, bench_words) ? BIT(BENCH)
                                                             : 0;
}

static jari_status refuse_position(const struct game *game, const char *name, bool with_bench,
                                   jari_error *error)
{
    char known[SPOTS * (NAME_BYTES + 2) + 32] = "";
    size_t length = 0;
    for (unsigned position = 0; position < game->position_count; position++)
        length += jari_print_to(known + length, sizeof known - length, "%s%s", position ? ", " : "",
                                game->positions[position]);
    jari_print_to(known + length, sizeof known - length, "%s%s%s", game->infield ? ", infield" : "",
                  game->outfield ? ", outfield" : "", with_bench ? ", bench" : "");
    return JARI_FAIL(
        error, JARI_BAD_INPUT, "unknown-position",
        "there is no position '{position}'; use one of {positions}, or change {option}", name,
        known, jari_option("positions"));
}

/* Adds what a name stands for, or returns false if it is unknown. */
typedef bool spot_adder(const struct game *game, const char *name, bool with_bench,
                        spot_set *spots);

static bool add_todays(const struct game *game, const char *name, bool with_bench, spot_set *spots)
{
    spot_set called = spots_called(game, name, with_bench);
    *spots |= called;
    return called;
}

static bool add_standing(const struct game *game, const char *name, bool with_bench,
                         spot_set *spots)
{
    size_t index = usual_index(name);
    if (add_todays(game, name, with_bench, spots))
        return true;
    if (index == CENTRE)
        *spots |= spots_called(game, "LC", false) | spots_called(game, "RC", false);
    if (index == LEFT_CENTRE || index == RIGHT_CENTRE)
        *spots |= spots_called(game, "CF", false);
    return index < JARI_COUNT(usual);
}

static jari_status parse_list(const struct game *game, const char *list, bool with_bench,
                              spot_adder *add, spot_set *spots, jari_error *error)
{
    char buffer[NAME_BYTES], word_buffer[NAME_BYTES];
    *spots = 0;
    for (const char *item = NULL; (item = next_item(&list, between_items, buffer));) {
        bool is_whole = add(game, item, with_bench, spots);
        for (const char *word = NULL; !is_whole && (word = next_word(&item, " ", word_buffer));)
            if (!add(game, word, with_bench, spots))
                return refuse_position(game, word, with_bench, error);
    }
    return JARI_OK;
}

jari_status jari_parse_spots(const struct game *game, const char *list, bool with_bench,
                             spot_set *spots, jari_error *error)
{
    return parse_list(game, list, with_bench, add_todays, spots, error);
}

jari_status jari_parse_standing_spots(const struct game *game, const char *list, spot_set *spots,
                                      jari_error *error)
{
    return parse_list(game, list, false, add_standing, spots, error);
}

/* NULL for a name that only a game's own list of positions could have. */
static const char *usual_name(const char *name)
{
    size_t index = usual_index(name);
    return index < JARI_COUNT(usual)              ? usual[index].name
           : jari_is_one_of(name, infield_words)  ? "infield"
           : jari_is_one_of(name, outfield_words) ? "outfield"
           : jari_is_one_of(name, all_words)      ? "all"
                                                  : NULL;
}

static bool append_item(struct buffer *list, const char *item)
{
    return (!list->length || jari_append(list, ", ", 2)) && jari_append(list, item, strlen(item));
}

static bool has_usual_words(const char *item)
{
    char buffer[NAME_BYTES];
    for (const char *word = NULL; (word = next_word(&item, " ", buffer));)
        if (!usual_name(word))
            return false;
    return true;
}

bool jari_lists_usual_spots(const char *list)
{
    char buffer[NAME_BYTES];
    for (const char *item = NULL; (item = next_item(&list, between_items, buffer));)
        if (!usual_name(item) && !has_usual_words(item))
            return false;
    return true;
}

bool jari_spell_spots(const char *list, struct buffer *spelt)
{
    char buffer[NAME_BYTES], word_buffer[NAME_BYTES];
    bool ok = true;
    for (const char *item = NULL; (item = next_item(&list, between_items, buffer));) {
        const char *separators = !usual_name(item) && has_usual_words(item) ? " " : "";
        for (const char *word = NULL; (word = next_word(&item, separators, word_buffer));)
            ok = ok && append_item(spelt, usual_name(word) ? usual_name(word) : word);
    }
    return ok;
}

jari_status jari_parse_zone(const struct game *game, const char *cell, enum zone *zone,
                            jari_error *error)
{
    spot_set spots = spots_called(game, cell, true);
    size_t index = usual_index(cell);
    if (!spots && index == JARI_COUNT(usual))
        return refuse_position(game, cell, true, error);
    bool is_infield = spots ? spots & game->infield : index < USUAL_INFIELD;
    *zone = spots == BIT(BENCH) ? ZONE_BENCH : is_infield ? ZONE_INFIELD : ZONE_OUTFIELD;
    return JARI_OK;
}

static jari_status add_position(struct game *game, const char *name, jari_error *error)
{
    struct argument option = jari_option("positions");
    if (jari_position_called(game, name) != SPOTS)
        return JARI_FAIL(error, JARI_BAD_INPUT, "position-twice",
                         "{option} has {position} twice; give each position a name of its own",
                         option, name);
    if (jari_is_one_of(name, bench_words) || strpbrk(name, between_items) || strchr(name, '='))
        return JARI_FAIL(error, JARI_BAD_INPUT, "position-name",
                         "'{position}' cannot be the name of a position; change it in {option}",
                         name, option);
    if (game->position_count == JARI_MAX_POSITIONS)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-many-positions",
                         "{option} has more than {most} positions; give fewer", option,
                         JARI_MAX_POSITIONS);
    size_t index = usual_index(name);
    if (index == 0)
        game->mound = game->position_count;
    if (index < USUAL_INFIELD)
        game->infield |= BIT(game->position_count);
    const char *copy = jari_arena_copy(&game->texts, name, strlen(name));
    game->positions[game->position_count++] = copy;
    return copy ? JARI_OK : JARI_FAIL_MEMORY(error);
}

jari_status jari_choose_positions(struct game *game, const jari_field_options *options,
                                  jari_error *error)
{
    const char *typed = options->positions ? options->positions : "9";
    const char *list = strcmp(typed, "9") == 0 ? nine : strcmp(typed, "10") == 0 ? ten : typed;
    if (!list[strspn(list, ", \t")] || !list[strspn(list, "0123456789")])
        return JARI_FAIL(error, JARI_BAD_INPUT, "positions-form",
                         "{option} is '{text}'; give 9, 10, or a list such as P,1B,2B,3B,SS,LF,RF",
                         jari_option("positions"), typed);
    char buffer[NAME_BYTES];
    game->mound = SPOTS;
    for (const char *name = NULL; (name = next_item(&list, ",", buffer));)
        JARI_TRY(add_position(game, name, error));
    spot_set infield = game->infield;
    if (options->infield)
        JARI_TRY(jari_parse_spots(game, options->infield, false, &infield, error));
    game->infield = infield;
    game->outfield = FIRST(game->position_count) & ~infield;
    return JARI_OK;
}

const char *jari_spot_name(const struct game *game, unsigned spot)
{
    return spot < BENCH ? game->positions[spot] : spot == BENCH ? "bench" : NULL;
}

struct listing jari_list_positions(const struct game *game, spot_set positions)
{
    struct listing names = {.style = LIST_AND};
    EACH_BIT (position, positions)
        jari_listing_add(&names, game->positions[position]);
    return names;
}
