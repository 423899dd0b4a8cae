#include "exam/placing/reason.h"

#include "base/messages/error.h"
#include "seating/rules/spacing.h"

#include <string.h>

enum { EFFORT_TO_EXPLAIN = 100000, MOST_NEEDS_NAMED = 4, MOST_LOOSER_RULES = 12 };

JARI_PRINTF(2, 3) static void append(jari_error *reason, const char *format, ...)
{
    size_t length = strlen(reason->message);
    va_list arguments;
    va_start(arguments, format);
    jari_vprint_to(reason->message + length, sizeof reason->message - length, format, arguments);
    va_end(arguments);
    jari_make_printable(reason->message);
}

/* Leaves in `people` only cohorts that cannot all be seated, each of which is part of the reason
 * as far as a little effort shows. */
static jari_status narrow_down(struct placement *placement, uint32_t *people, jari_error *error)
{
    struct seat_problem problem = jari_placement_problem(placement);
    problem.people = people;
    uint64_t effort = EFFORT_TO_EXPLAIN / placement->needs.cohorts + placement->seats;
    for (uint32_t c = 0; c < placement->needs.cohorts; c++) {
        if (!people[c] || jari_search_stopped(placement->search, -1))
            continue;
        enum answer answer = ANSWER_UNKNOWN;
        people[c] = 0;
        JARI_TRY(jari_problem_try(&problem, (struct method_efforts){effort / 8, 0, effort},
                                  placement->largest, placement->chosen, &answer, error));
        if (answer != ANSWER_NONE)
            people[c] = placement->people[c];
    }
    return JARI_OK;
}

/* Says "3 students need left and 1 needs front", and returns how many that is in all. */
static uint32_t name_needs(const struct placement *placement, const uint32_t *people,
                           jari_error *reason)
{
    uint32_t cohorts = 0;
    uint32_t students = 0;
    for (uint32_t c = 1; c < placement->needs.cohorts; c++)
        cohorts += people[c] > 0;
    for (uint32_t c = 1, named = 0; c < placement->needs.cohorts; c++) {
        students += people[c];
        if (!people[c] || ++named > MOST_NEEDS_NAMED)
            continue;
        if (named == 1)
            append(reason, "%u student%s", people[c], jari_plural(people[c]));
        else
            append(reason, "%s%u", named == cohorts ? " and " : ", ", people[c]);
        append(reason, " need%s %.80s", people[c] == 1 ? "s" : "", placement->needs.words[c]);
    }
    if (cohorts > MOST_NEEDS_NAMED)
        append(reason, " and others have other needs (%u students in all)", students);
    return students;
}

/* No more than *most seats that suit one of these people can be used together. */
static jari_status count_suitable(struct placement *placement, const uint32_t *people,
                                  uint32_t *most, jari_error *error)
{
    uint8_t *suitable = jari_allocate(placement->seats, 1);
    uint32_t *bound = jari_allocate(placement->room_count, sizeof *bound);
    jari_status status = suitable && bound ? JARI_OK : JARI_FAIL_MEMORY(error);
    if (status == JARI_OK) {
        jari_placement_suitable(placement, people, suitable);
        status = jari_placement_largest(placement, NULL, suitable, placement->chosen, bound, error);
    }
    for (uint32_t r = 0; status == JARI_OK && r < placement->room_count; r++)
        *most += bound[r];
    free(suitable);
    free(bound);
    return status;
}

static jari_status explain_needs(struct placement *placement, uint32_t *people, jari_error *reason)
{
    uint32_t most = 0;
    memcpy(people, placement->people, placement->needs.cohorts * sizeof *people);
    JARI_TRY(narrow_down(placement, people, reason));
    JARI_TRY(count_suitable(placement, people, &most, reason));
    uint32_t students = name_needs(placement, people, reason);
    if (!students)
        append(reason, "%u students do not fit", placement->roster->size);
    else if (most == 0)
        append(reason, ", and no such seat can be used");
    else if (most < students)
        append(reason, ", and at most %u such seat%s can be used%s", most, jari_plural(most),
               most == 1 ? "" : " together");
    else if (people[0])
        append(reason, ", and any choice of such seats leaves too little room for all %u students",
               placement->roster->size);
    else
        append(reason, ", and the seats that suit them are too close to each other");
    return JARI_OK;
}

jari_status jari_give_reason(struct placement *placement, jari_error *reason)
{
    uint32_t students = placement->roster->size;
    struct holding holds = jari_placement_holds(placement);
    *reason = (jari_error){0};
    if (holds.most < students) {
        append(reason, "%u student%s not fit: the room%s %s%u", students,
               students == 1 ? " does" : "s do", placement->room_count == 1 ? " holds" : "s hold",
               holds.found < holds.most ? "at most " : "", holds.most);
    } else {
        uint32_t *people = jari_allocate(placement->needs.cohorts, sizeof *people);
        jari_status status =
            people ? explain_needs(placement, people, reason) : JARI_FAIL_MEMORY(reason);
        free(people);
        JARI_TRY(status);
    }
    if (placement->unpinned < students)
        append(reason, ", given the fixed seats");
    return JARI_IMPOSSIBLE;
}

/* Rules that allow more than `rule`, the least change first. */
static size_t list_looser_rules(const jari_rule *rule, jari_rule looser[MOST_LOOSER_RULES])
{
    static const jari_rule_kind named[] = {JARI_RULE_CHEATING, JARI_RULE_CROSS, JARI_RULE_SIDES};
    static const double shares[] = {0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3};
    size_t count = 0;
    for (size_t i = 0; i < MOST_LOOSER_RULES; i++)
        looser[i] = *rule;
    if (rule->free_rows)
        looser[count++].free_rows = 0;
    if (rule->kind == JARI_RULE_DISTANCE) {
        for (size_t i = 0; i < JARI_COUNT(shares); i++) {
            char digits[JARI_NUMBER_BYTES];
            jari_print_to(digits, sizeof digits, "%.1e", rule->distance * shares[i]);
            count += jari_parse_number(digits, &looser[count].distance);
        }
    } else if (rule->kind != JARI_RULE_SIDES && rule->kind != JARI_RULE_NONE) {
        for (size_t i = rule->kind == JARI_RULE_AROUND ? 0 : 2; i < JARI_COUNT(named); i++)
            looser[count++].kind = named[i];
    }
    jari_rule none = {.size = sizeof none, .kind = JARI_RULE_NONE, .free_rows = rule->free_rows};
    if (rule->kind != JARI_RULE_NONE)
        looser[count++] = none;
    if (rule->kind != JARI_RULE_NONE && rule->free_rows)
        looser[count++] = (jari_rule){.size = sizeof none, .kind = JARI_RULE_NONE};
    return count;
}

static jari_status try_rule(struct placement *placement, enum answer *answer, struct holding *holds,
                            jari_error *error)
{
    jari_status status = jari_placement_open(placement, false, error);
    *answer = ANSWER_NONE;
    if (status == JARI_IMPOSSIBLE)
        return JARI_OK;
    JARI_TRY(status);
    JARI_TRY(jari_placement_largest(placement, NULL, placement->usable, placement->largest,
                                    placement->bound, error));
    *holds = jari_placement_holds(placement);
    if (holds->most < placement->roster->size)
        return JARI_OK;
    struct seat_problem problem = jari_placement_problem(placement);
    struct method_efforts effort = {EFFORT_TO_EXPLAIN / 8 + placement->seats, 0, EFFORT_TO_EXPLAIN};
    return jari_problem_try(&problem, effort, placement->largest, placement->chosen, answer, error);
}

static void name_rule(const jari_rule *looser, const jari_rule *rule, jari_error *reason)
{
    char digits[JARI_NUMBER_BYTES];
    if (looser->kind != rule->kind)
        append(reason, " under --rule %s", jari_rule_name(looser->kind));
    else if (looser->distance != rule->distance)
        append(reason, " at --distance %s", jari_print_number(digits, looser->distance));
    if (looser->free_rows != rule->free_rows)
        append(reason, " without --free-rows");
}

jari_status jari_suggest_rule(const struct placement *placement, bool crowded, jari_error *reason)
{
    jari_rule rules[MOST_LOOSER_RULES];
    size_t count = list_looser_rules(&placement->rule, rules);
    enum answer answer = ANSWER_NONE;
    struct holding holds = {0};
    size_t tried = 0;
    placement->search->stage = "trying looser rules";
    size_t nearest = count; /* the rule that seats most short of all, unless it is no rule */
    uint32_t most = crowded ? jari_placement_holds(placement).most : UINT32_MAX;
    for (; tried < count && answer != ANSWER_FOUND && !jari_search_stopped(placement->search, -1);
         tried++) {
        struct placement looser = {placement->roster, placement->rooms, placement->room_count,
                                   .rule = rules[tried], .search = placement->search};
        jari_status status = try_rule(&looser, &answer, &holds, NULL);
        jari_placement_free(&looser);
        if (status == JARI_NO_MEMORY)
            return JARI_FAIL_MEMORY(reason);
        if (rules[tried].kind != JARI_RULE_NONE && holds.found > most &&
            holds.found < placement->roster->size) {
            nearest = tried;
            most = holds.found;
        }
    }
    if (nearest < count) {
        append(reason, "; %u would fit", most);
        name_rule(&rules[nearest], &placement->rule, reason);
    }
    if (answer == ANSWER_FOUND) {
        append(reason, "; all %u would fit", placement->roster->size);
        name_rule(&rules[tried - 1], &placement->rule, reason);
        append(reason, " (capacity %u)", holds.found);
    } else if (tried == count && answer == ANSWER_NONE && holds.most &&
               holds.most < placement->roster->size) {
        append(reason, "; with no rule at all only %u would fit, so add a room", holds.most);
    } else {
        append(reason, "; %sadd a room, or change the roster",
               tried == count && answer == ANSWER_NONE ? "no looser rule helps, so " : "");
    }
    return JARI_IMPOSSIBLE;
}
