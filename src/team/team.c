/* A team in memory, and finding its batters by name. */
#include "team/team.h"

#include "base/messages/error.h"
#include "base/text/unicode.h"

#include <string.h>
#include <utf8proc.h>

static const double largest_count = 1e12;

/* Projections round each count on its own, so their sums may be off by this much. */
static const double rounding = 1e-6;

/* For the messages about a name that fits too many batters, or none. */
enum { NAMES_SHOWN = 4, NAMES_COMPARED = 2000 };

jari_status jari_team_new(jari_team **team, jari_error *error)
{
    if (!team)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "jari_team_new needs a place for the team");
    *team = jari_allocate(1, sizeof **team);
    return *team ? JARI_OK : JARI_FAIL_MEMORY(error);
}

void jari_team_free(jari_team *team)
{
    if (!team)
        return;
    jari_arena_free(&team->texts);
    free(team->members);
    free(team->attributes);
    free(team);
}

double jari_plate_appearances(const jari_batter *batter)
{
    return batter->at_bats + batter->walks + batter->hit_by_pitch + batter->sacrifice_flies +
           batter->sacrifice_hits;
}

static bool same_but_for_case(const char *a, const char *b)
{
    while (*a && *b)
        if (utf8proc_tolower(jari_next_character(&a, '?')) !=
            utf8proc_tolower(jari_next_character(&b, '?')))
            return false;
    return !*a && !*b;
}

static jari_status check_counts(const jari_batter *b, jari_error *error)
{
    static const char *const names[] = {"AB",  "H",  "2B", "3B", "HR", "BB",
                                        "HBP", "SO", "SF", "SH", "ROE"};
    const double counts[] = {
        b->at_bats,         b->hits,           b->doubles,         b->triples,
        b->home_runs,       b->walks,          b->hit_by_pitch,    b->strikeouts,
        b->sacrifice_flies, b->sacrifice_hits, b->reached_on_error};
    for (size_t i = 0; i < JARI_COUNT(counts); i++)
        if (!(counts[i] >= 0 && counts[i] <= largest_count))
            return PROSE_FAIL(error, JARI_BAD_INPUT, "%.200s has %g %s, %s; correct the count",
                              b->name, counts[i], names[i],
                              counts[i] < 0 ? "a negative count" : "which is out of range");
    return JARI_OK;
}

static jari_status check_sums(const jari_batter *b, jari_error *error)
{
    double long_hits = b->doubles + b->triples + b->home_runs;
    double outs = b->at_bats - b->hits + b->sacrifice_flies + b->sacrifice_hits;
    if (b->hits > b->at_bats + rounding)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "%.200s has more hits (%g) than at-bats (%g); correct the counts",
                          b->name, b->hits, b->at_bats);
    if (long_hits > b->hits + rounding)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "%.200s has more doubles, triples and home runs (%g) than hits (%g); "
                          "correct the counts",
                          b->name, long_hits, b->hits);
    if (b->strikeouts + b->reached_on_error > outs + rounding)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "%.200s has more strikeouts%s (%g) than turns without a hit or a walk "
                          "(%g); correct the counts",
                          b->name, b->reached_on_error > 0 ? " and times reached on error" : "",
                          b->strikeouts + b->reached_on_error, outs);
    return JARI_OK;
}

jari_status jari_team_add(jari_team *team, const jari_batter *batter, jari_error *error)
{
    struct member member = {.last_attribute = 0};
    jari_batter *own = &member.batter;
    jari_adopt(own, sizeof *own, batter);
    if (!team || !own->name || !*own->name)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "a batter needs a team and a name");
    if (team->count == JARI_MAX_TEAM_BATTERS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "there are more than %d batters; keep one team's rows with --where",
                          JARI_MAX_TEAM_BATTERS);
    JARI_TRY(check_counts(own, error));
    JARI_TRY(check_sums(own, error));
    own->strikeouts_known |= own->strikeouts > 0;
    own->errors_known |= own->reached_on_error > 0;

    char folded[FOLDED_BYTES];
    member.folded_name =
        jari_arena_copy(&team->texts, folded, jari_fold(own->name, AS_SYLLABLES, folded));
    own->name = jari_arena_copy(&team->texts, own->name, strlen(own->name));
    if (!own->name || !member.folded_name ||
        !jari_reserve(&team->members, &team->capacity, team->count + 1, sizeof member))
        return JARI_FAIL_MEMORY(error);
    team->members[team->count++] = member;
    return JARI_OK;
}

jari_status jari_team_set_attribute(jari_team *team, size_t index, const char *column,
                                    const char *value, jari_error *error)
{
    if (index >= jari_team_count(team) || !column || !value)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "an attribute needs a batter, a column and a value");
    struct attribute attribute = {jari_arena_copy(&team->texts, column, strlen(column)),
                                  jari_arena_copy(&team->texts, value, strlen(value)),
                                  team->members[index].last_attribute};
    if (!attribute.column || !attribute.value ||
        !jari_reserve(&team->attributes, &team->attribute_capacity, team->attribute_count + 1,
                      sizeof attribute))
        return JARI_FAIL_MEMORY(error);
    team->attributes[team->attribute_count++] = attribute;
    team->members[index].last_attribute = team->attribute_count;
    return JARI_OK;
}

size_t jari_team_count(const jari_team *team)
{
    return team ? team->count : 0;
}

const jari_batter *jari_team_batter(const jari_team *team, size_t index)
{
    return index < jari_team_count(team) ? &team->members[index].batter : NULL;
}

const char *jari_team_attribute(const jari_team *team, size_t index, const char *column)
{
    if (index >= jari_team_count(team) || !column)
        return NULL;
    for (size_t at = team->members[index].last_attribute; at; at = team->attributes[at - 1].earlier)
        if (same_but_for_case(team->attributes[at - 1].column, column))
            return team->attributes[at - 1].value;
    return NULL;
}

bool jari_team_matches(const jari_team *team, size_t index, const char *column, const char *value)
{
    const char *own = jari_team_attribute(team, index, column);
    return own && value && same_but_for_case(own, value);
}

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

static enum match match(const struct member *member, const char *name, const char *folded)
{
    if (strcmp(member->batter.name, name) == 0)
        return MATCH_EXACT;
    if (strcmp(member->folded_name, folded) == 0)
        return MATCH_FOLDED;
    if (*folded && strstr(member->folded_name, folded))
        return MATCH_PART;
    return has_words(member->folded_name, folded) ? MATCH_WORDS : MATCH_NONE;
}

static enum match best_match(const jari_team *team, const char *name, const char *folded)
{
    enum match best = MATCH_NONE;
    for (size_t i = 0; i < team->count; i++)
        best = JARI_MIN(best, match(&team->members[i], name, folded));
    return best;
}

bool jari_is_best_match(const jari_team *team, size_t index, const char *name)
{
    char folded[FOLDED_BYTES];
    jari_fold(name, AS_SYLLABLES, folded);
    enum match own = match(&team->members[index], name, folded);
    return own != MATCH_NONE && own == best_match(team, name, folded);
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
static const char *nearest_name(const jari_team *team, const char *typed)
{
    char nearest_word[FOLDED_BYTES] = "";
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

jari_status jari_team_find(const jari_team *team, const char *name, size_t *index,
                           jari_error *error)
{
    if (!team || !name || !index)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "jari_team_find needs a team, a name and an index");
    char folded[FOLDED_BYTES];
    jari_fold(name, AS_SYLLABLES, folded);
    enum match best = best_match(team, name, folded);
    if (best == MATCH_NONE) {
        const char *nearest = nearest_name(team, folded);
        return PROSE_FAIL(error, JARI_BAD_INPUT, "no batter is called \"%.200s\"; %s%.200s%s", name,
                          nearest ? "did you mean \"" : "use a name from the stats file",
                          nearest ? nearest : "", nearest ? "\"?" : "");
    }
    char names[NAMES_SHOWN * 104] = "";
    size_t found = 0;
    for (size_t i = 0, used = 0; i < team->count; i++) {
        if (match(&team->members[i], name, folded) != best)
            continue;
        *index = i;
        if (found++ < NAMES_SHOWN)
            used += jari_print_to(names + used, sizeof names - used, "%s%.100s", used ? " / " : "",
                                  team->members[i].batter.name);
    }
    if (found == 1)
        return JARI_OK;
    return PROSE_FAIL(error, JARI_BAD_INPUT, "\"%.200s\" fits %zu batters (%s%s); %s", name, found,
                      names, found > NAMES_SHOWN ? " and more" : "",
                      best >= MATCH_PART ? "type more of the name"
                                         : "keep one row with --where, or rename one in the file");
}
