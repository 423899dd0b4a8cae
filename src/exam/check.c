/* Checks a plan that someone may have edited. It shares nothing with the search but the rule. */
#include "base/messages/error.h"
#include "exam/exam.h"
#include "seating/rules/spacing.h"

#include <string.h>

enum { MESSAGE_BYTES = 1024, LABEL_BYTES = 256 };

struct checked_room {
    jari_rule rule;
    struct lists conflicts;
    uint32_t *latest; /* per seat: the last person so far to be given it */
};

struct checking {
    const jari_room *const *rooms;
    size_t room_count;
    const jari_roster *plan, *roster;
    struct checked_room *checked;
    uint32_t *listed_as; /* per person of the plan: who they are on the roster */
    uint8_t *present;    /* per person of the roster */
    jari_faults *faults;
    bool out_of_memory;
};

JARI_PRINTF(4, 5)
static void report(struct checking *checking, jari_fault_kind kind, uint32_t line,
                   const char *format, ...)
{
    jari_faults *faults = checking->faults;
    if (faults->count++ >= JARI_MAX_LISTED_FAULTS)
        return;
    char message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    jari_vprint_to(message, sizeof message, format, arguments);
    va_end(arguments);
    jari_make_printable(message);
    const char *kept = jari_arena_copy(&faults->texts, message, strlen(message));
    if (kept &&
        jari_reserve(&faults->list, &faults->capacity, faults->listed + 1, sizeof *faults->list))
        faults->list[faults->listed++] = (jari_fault){kind, line, kept};
    else
        checking->out_of_memory = true;
}

static const char *name_in_plan(const struct checking *checking, uint32_t person)
{
    return jari_person_title(&checking->plan->people[person]);
}

static void check_neighbours(struct checking *checking, uint32_t person, jari_place place,
                             const char *label)
{
    struct checked_room *room = &checking->checked[place.room];
    const jari_seat *seats = checking->rooms[place.room]->seats;
    const char *name = name_in_plan(checking, person);
    uint32_t line = checking->plan->people[person].line;
    uint32_t sharer = room->latest[place.seat];
    room->latest[place.seat] = person;
    if (sharer != JARI_NONE)
        report(checking, JARI_FAULT_SHARED_SEAT, line, "%s and %s both have seat %s",
               name_in_plan(checking, sharer), name, label);
    const struct lists *conflicts = &room->conflicts;
    for (uint32_t e = conflicts->first[place.seat]; e < conflicts->first[place.seat + 1]; e++) {
        uint32_t seat = conflicts->items[e];
        if (room->latest[seat] != JARI_NONE)
            report(checking, JARI_FAULT_TOO_CLOSE, line, "%s in %s is too close to %s in %s", name,
                   label, name_in_plan(checking, room->latest[seat]), seats[seat].label);
    }
}

/* `roster` is where the person's needs and fixed seat come from. */
static jari_status check_wishes(struct checking *checking, const jari_roster *roster,
                                uint32_t person, uint32_t line, jari_place place, const char *label,
                                jari_error *error)
{
    const jari_person *wishes = &roster->people[person];
    const jari_room *room = checking->rooms[place.room];
    uint64_t mask = 0;
    bool suits =
        jari_room_tag_mask(room, wishes->needs, &mask) && (room->tags[place.seat] & mask) == mask;
    if (!suits && !room->seats[place.seat].broken) /* a map has no tags for a broken seat */
        report(checking, JARI_FAULT_NEED, line, "%s needs %s, and %s is not such a seat",
               jari_person_title(wishes), wishes->needs, label);
    jari_place fixed;
    jari_status status =
        jari_roster_fixed_place(roster, person, checking->rooms, checking->room_count, &fixed,
                                roster == checking->plan ? NULL : error);
    if (*wishes->fixed && (fixed.room != place.room || fixed.seat != place.seat))
        report(checking, JARI_FAULT_FIXED, line, "%s has the fixed seat %s, but sits in %s",
               jari_person_title(wishes), wishes->fixed, label);
    return roster == checking->plan ? JARI_OK : status;
}

/* An error about a line of the plan, without the "FILE:LINE: " that a fault carries apart. */
static const char *without_place(const jari_error *error, const char *file)
{
    size_t length = strlen(file);
    const char *rest =
        strncmp(error->message, file, length) == 0 ? strstr(error->message + length, ": ") : NULL;
    return rest ? rest + 2 : error->message;
}

static jari_status check_person(struct checking *checking, uint32_t person, jari_error *error)
{
    const jari_roster *plan = checking->plan;
    const char *name = name_in_plan(checking, person);
    uint32_t line = plan->people[person].line;
    uint32_t listed = checking->roster ? checking->listed_as[person] : JARI_NONE;
    uint32_t first = jari_names_find(&plan->ids, plan->people[person].id);
    if (listed != JARI_NONE)
        checking->present[listed] = 1;
    if (first != JARI_NONE && first != person)
        report(checking, JARI_FAULT_REPEATED, line,
               "%s has the id %s, as does %s in an earlier row", name, plan->people[person].id,
               name_in_plan(checking, first));
    else if (checking->roster && listed == JARI_NONE)
        report(checking, JARI_FAULT_STRANGER, line, "%s is not on the roster, or is seated twice",
               name);
    jari_place place;
    jari_error unknown;
    if (jari_roster_present_place(plan, person, checking->rooms, checking->room_count, &place,
                                  &unknown) != JARI_OK) {
        report(checking, JARI_FAULT_UNKNOWN_SEAT, line, "%s", without_place(&unknown, plan->name));
        return JARI_OK;
    }
    if (place.seat == JARI_NONE) {
        report(checking, JARI_FAULT_NO_SEAT, line, "%s has no seat", name);
        return JARI_OK;
    }
    const jari_room *room = checking->rooms[place.room];
    const jari_seat *seat = &room->seats[place.seat];
    bool several = checking->room_count > 1;
    char label[LABEL_BYTES];
    jari_print_to(label, sizeof label, "%s%s%s", several ? room->name : "", several ? ":" : "",
                  seat->label);
    if (!jari_rule_allows(&checking->checked[place.room].rule, seat))
        report(checking, JARI_FAULT_UNUSABLE_SEAT, line, "%s sits in %s, which is %s", name, label,
               seat->broken ? "broken" : "in a free row");
    check_neighbours(checking, person, place, label);
    return listed != JARI_NONE
               ? check_wishes(checking, checking->roster, listed, line, place, label, error)
               : check_wishes(checking, plan, person, line, place, label, error);
}

static jari_status prepare_room(struct checked_room *checked, const jari_rule *rule,
                                const jari_room *room, jari_error *error)
{
    JARI_TRY(jari_rule_settle(rule, room, &checked->rule, error));
    JARI_TRY(jari_rule_conflicts(&checked->rule, room, &checked->conflicts, error));
    checked->latest = jari_allocate(room->size, sizeof *checked->latest);
    if (!checked->latest)
        return JARI_FAIL_MEMORY(error);
    memset(checked->latest, 0xff, room->size * sizeof *checked->latest);
    return JARI_OK;
}

static jari_status check_plan(struct checking *checking, const jari_rule *rule, jari_error *error)
{
    const jari_roster *plan = checking->plan;
    const jari_roster *roster = checking->roster;
    for (size_t r = 0; r < checking->room_count; r++)
        JARI_TRY(prepare_room(&checking->checked[r], rule, checking->rooms[r], error));
    if (roster) {
        JARI_TRY(jari_roster_check_needs(roster, checking->rooms, checking->room_count, error));
        JARI_TRY(jari_roster_match(plan, roster, checking->listed_as, error));
    }
    for (uint32_t p = 0; p < plan->size; p++)
        JARI_TRY(check_person(checking, p, error));
    for (uint32_t p = 0; roster && p < roster->size; p++)
        if (!checking->present[p])
            report(checking, JARI_FAULT_MISSING, 0, "%s is on the roster, but not in the plan",
                   jari_person_title(&roster->people[p]));
    jari_faults *faults = checking->faults;
    char words[JARI_RULE_TEXT_BYTES];
    jari_rule_describe(rule, checking->rooms[0], words);
    faults->rule = jari_arena_copy(&faults->texts, words, strlen(words));
    faults->file = jari_arena_copy(&faults->texts, plan->name, strlen(plan->name));
    faults->people = plan->size;
    faults->with_roster = roster;
    return checking->out_of_memory || !faults->rule || !faults->file ? JARI_FAIL_MEMORY(error)
                                                                     : JARI_OK;
}

jari_status jari_exam_check(const jari_room *const *rooms, size_t room_count, const jari_rule *rule,
                            const jari_roster *plan, const jari_roster *roster,
                            jari_faults **faults, jari_error *error)
{
    if (faults)
        *faults = NULL;
    if (!faults || !rooms || !room_count || !plan)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "a check needs a room, a plan and a place for the result");
    jari_plan *empty = NULL; /* making one checks the rooms */
    JARI_TRY(jari_plan_new(NULL, rooms, room_count, &empty, error));
    jari_plan_free(empty);
    struct checking checking = {
        .rooms = rooms,
        .room_count = room_count,
        .plan = plan,
        .roster = roster,
        .checked = jari_allocate(room_count, sizeof *checking.checked),
        .listed_as = jari_allocate(plan->size, sizeof *checking.listed_as),
        .present = jari_allocate(roster ? roster->size : 0, 1),
        .faults = jari_allocate(1, sizeof *checking.faults),
    };
    jari_status status =
        checking.checked && checking.listed_as && checking.present && checking.faults
            ? check_plan(&checking, rule, error)
            : JARI_FAIL_MEMORY(error);
    for (size_t r = 0; checking.checked && r < room_count; r++) {
        jari_lists_free(&checking.checked[r].conflicts);
        free(checking.checked[r].latest);
    }
    free(checking.checked);
    free(checking.listed_as);
    free(checking.present);
    if (status == JARI_OK)
        *faults = checking.faults;
    else
        jari_faults_free(checking.faults);
    return status;
}

void jari_faults_free(jari_faults *faults)
{
    if (!faults)
        return;
    free(faults->list);
    jari_arena_free(&faults->texts);
    free(faults);
}

size_t jari_faults_count(const jari_faults *faults)
{
    return faults->count;
}

const jari_fault *jari_faults_get(const jari_faults *faults, size_t index)
{
    return index < faults->listed ? &faults->list[index] : NULL;
}
