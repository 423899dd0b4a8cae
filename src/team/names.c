/* Finds a player by the name, or the part of it, that a coach types. */
#include "team/team.h"

#include "base/messages/error.h"
#include "base/text/unicode.h"

#include <string.h>

/* The most names that are searched for one like a misspelt name. */
enum { NAMES_COMPARED = 2000 };

/* From the best kind of match to the worst. */
enum match { MATCH_EXACT, MATCH_FOLDED, MATCH_PART, MATCH_WORDS, MATCH_NONE };

/* The bytes of the mark at `text`, if it is one that people leave out of a name or type otherwise.
 */
static size_t mark_length(const char *text)
{
    if (strncmp(text, "’", strlen("’")) == 0)
        return strlen("’");
    return *text && strchr(" ,.'-", *text);
}

/* Whether `name` begins with the first word of `typed` as a whole word, but for marks. */
static bool begins_with_word(const char *name, const char *typed)
{
    bool any = false;
    while (*typed && *typed != ' ') {
        if (mark_length(typed))
            typed += mark_length(typed);
        else if (any && mark_length(name))
            name += mark_length(name);
        else if (*typed++ == *name++)
            any = true;
        else
            return false;
    }
    return any && (!*name || mark_length(name));
}

/* Whether each typed word is a word of the name, so that "jane oneil" finds "O'Neil, Jane". */
static bool has_words(const char *name, const char *typed)
{
    typed += strspn(typed, " ");
    bool found = *typed;
    while (found && *typed) {
        found = false;
        for (const char *word = name; *word && !found; word += strspn(word, " ,")) {
            found = begins_with_word(word, typed);
            word += strcspn(word, " ,");
        }
        typed += strcspn(typed, " ");
        typed += strspn(typed, " ");
    }
    return found;
}

bool jari_is_short_for(const char *part, const char *name)
{
    char typed[FOLDED_BYTES], whole[FOLDED_BYTES];
    jari_fold(part, AS_SYLLABLES, typed);
    jari_fold(name, AS_SYLLABLES, whole);
    size_t length = strlen(typed), syllable = strlen("가");
    bool is_given_name = (unsigned char)*typed > 0x7F && length == 2 * syllable &&
                         strlen(whole) == length + syllable && strcmp(whole + syllable, typed) == 0;
    return is_given_name || has_words(whole, typed);
}

/* What was typed: a name, a jersey number after '#', or both. */
struct query {
    const char *typed;
    char folded[FOLDED_BYTES], number[JERSEY_BYTES];
    char before_number[FOLDED_BYTES];
};

static void read_query(const char *typed, struct query *query)
{
    *query = (struct query){.typed = typed};
    jari_fold(typed, AS_SYLLABLES, query->folded);
    const char *sign = strrchr(query->folded, '#');
    if (!sign || !*jari_jersey(sign, query->number))
        return;
    while (sign > query->folded && sign[-1] == ' ')
        sign--;
    memcpy(query->before_number, query->folded, (size_t)(sign - query->folded));
}

static enum match match_folded(const struct member *member, const char *folded)
{
    if (strcmp(member->folded_name, folded) == 0)
        return MATCH_FOLDED;
    if (*folded && strstr(member->folded_name, folded))
        return MATCH_PART;
    return has_words(member->folded_name, folded) ? MATCH_WORDS : MATCH_NONE;
}

static enum match match(const struct member *member, const struct query *query)
{
    if (strcmp(member->batter.name, query->typed) == 0)
        return MATCH_EXACT;
    if (!*query->number)
        return match_folded(member, query->folded);
    if (member->number && strcmp(member->number, query->number) == 0)
        return *query->before_number ? match_folded(member, query->before_number) : MATCH_FOLDED;
    /* A name may have its number written into it, but #1 is no part of #12. */
    const char *at = strstr(member->folded_name, query->folded);
    return at && !jari_is_digit(at[strlen(query->folded)]) ? match_folded(member, query->folded)
                                                           : MATCH_NONE;
}

static enum match best_match(const jari_team *team, const struct query *query)
{
    enum match best = MATCH_NONE;
    for (size_t i = 0; i < team->count; i++)
        best = JARI_MIN(best, match(&team->members[i], query));
    return best;
}

bool jari_team_has(const jari_team *team, const char *name, size_t *index)
{
    char folded[FOLDED_BYTES];
    jari_fold(name, AS_SYLLABLES, folded);
    for (*index = 0; *index < team->count; ++*index)
        if (strcmp(team->members[*index].folded_name, folded) == 0)
            return true;
    return false;
}

bool jari_is_best_match(const jari_team *team, size_t index, const char *name)
{
    struct query query;
    read_query(name, &query);
    enum match own = match(&team->members[index], &query);
    return own != MATCH_NONE && own == best_match(team, &query);
}

/* Whether the first `length` bytes of `word` are nearer to `typed` than `nearest`, which they then
 * replace. */
static bool is_nearer(const char *typed, const char *word, size_t length,
                      char nearest[FOLDED_BYTES])
{
    char copy[FOLDED_BYTES];
    memcpy(copy, word, length);
    copy[length] = '\0';
    const char *const candidates[] = {nearest, copy};
    size_t first = !*nearest;
    if (jari_nearest(typed, candidates + first, 2 - first) != copy)
        return false;
    memcpy(nearest, copy, length + 1);
    return true;
}

/* People type one word of a name, so a slip is looked for in each word as well as in the whole. */
const char *jari_nearest_player(const jari_team *team, const char *name)
{
    char typed[FOLDED_BYTES], nearest_word[FOLDED_BYTES] = "";
    jari_fold(name, AS_SYLLABLES, typed);
    const char *nearest = NULL;
    for (size_t i = 0; i < JARI_MIN(team->count, (size_t)NAMES_COMPARED); i++) {
        const char *rest = team->members[i].folded_name;
        bool nearer = is_nearer(typed, rest, strlen(rest), nearest_word);
        while (*(rest += strspn(rest, " ,"))) {
            size_t length = strcspn(rest, " ,");
            nearer |= is_nearer(typed, rest, length, nearest_word);
            rest += length;
        }
        if (nearer)
            nearest = team->members[i].batter.name;
    }
    return nearest;
}

static jari_status refuse_name(const jari_team *team, const char *name, jari_error *error)
{
    struct listing known = {.style = LIST_PEOPLE};
    for (size_t i = 0; i < team->count; i++)
        jari_listing_add(&known, team->members[i].batter.name);
    jari_status status =
        JARI_FAIL(error, JARI_BAD_INPUT, "unknown-player",
                  "no player is called \"{name}\"; the roster has {names}", name, &known);
    const char *nearest = jari_nearest_player(team, name);
    if (nearest)
        JARI_ADD(error, "meant-word", "did you mean '{word}'?", nearest);
    return status;
}

static jari_status refuse_number(const jari_team *team, const char *number, jari_error *error)
{
    struct listing numbers = {.style = LIST_OR};
    for (size_t i = 0; i < team->count; i++)
        if (team->members[i].number)
            jari_listing_add(&numbers, team->members[i].number);
    if (numbers.count)
        return JARI_FAIL(error, JARI_BAD_INPUT, "unknown-jersey",
                         "no batter is #{number}; use {numbers}", number, &numbers);
    return JARI_FAIL(error, JARI_BAD_INPUT, "no-jerseys",
                     "no batter is #{number}, since the stats have no jersey numbers; use a name, "
                     "or add a column Number",
                     number);
}

jari_status jari_team_find(const jari_team *team, const char *name, size_t *index,
                           jari_error *error)
{
    if (!team || !name || !index)
        return JARI_FAIL_NULL(error);
    struct query query;
    read_query(name, &query);
    enum match best = best_match(team, &query);
    if (best == MATCH_NONE && *query.number && !*query.before_number)
        return refuse_number(team, query.number, error);
    if (best == MATCH_NONE)
        return refuse_name(team, name, error);
    const char *numbered = NULL;
    bool numbers_differ = false;
    struct listing found = {.style = LIST_PEOPLE | LIST_QUOTED};
    for (size_t i = 0; i < team->count; i++)
        if (match(&team->members[i], &query) == best) {
            numbered = numbered ? numbered : team->members[i].number;
            numbers_differ |=
                team->members[i].number && strcmp(numbered, team->members[i].number) != 0;
            *index = i;
            jari_listing_add(&found, team->members[i].batter.name);
        }
    if (found.count == 1)
        return JARI_OK;
    jari_status status =
        JARI_FAIL(error, JARI_BAD_INPUT, "ambiguous-batter",
                  "\"{name}\" fits {count} batters ({names})", name, found.count, &found);
    if (best >= MATCH_PART)
        JARI_ADD(error, "type-more-of-batter", "type more of the name");
    else if (numbers_differ)
        JARI_ADD(error, "type-jersey", "give the jersey number, as in '#{number}'", numbered);
    else
        JARI_ADD(error, "part-namesakes", "keep one row with {option}, or rename one in the file",
                 jari_option("where"));
    return status;
}
