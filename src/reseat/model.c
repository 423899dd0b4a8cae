#include "reseat/model.h"

#include "base/messages/error.h"

#include <string.h>

static uint32_t *all_none(size_t count)
{
    uint32_t *numbers = jari_allocate(count, sizeof *numbers);
    return numbers ? memset(numbers, 0xFF, count * sizeof *numbers) : NULL;
}

static jari_status make_row_room(jari_reseat *reseat, jari_error *error)
{
    struct room_draft draft = {.grid = true};
    jari_status status = JARI_OK;
    for (uint32_t seat = 1; seat <= reseat->seats && status == JARI_OK; seat++) {
        char label[JARI_NUMBER_BYTES];
        jari_print_to(label, sizeof label, "%u", seat);
        status = jari_draft_add(&draft, &(jari_seat){.label = label, .x = seat, .y = 1}, 0, error);
    }
    jari_room_options options = {.size = sizeof options, .name = "row"};
    if (status == JARI_OK)
        status = jari_draft_finish(&draft, &options, &reseat->own_room, error);
    jari_draft_free(&draft);
    reseat->room = reseat->own_room;
    return status;
}

static jari_status fill_room(jari_reseat *reseat, jari_error *error)
{
    JARI_TRY(jari_roster_new(NULL, &reseat->own_roster, error));
    reseat->roster = reseat->own_roster;
    for (uint32_t seat = 0; seat < reseat->seats; seat++) {
        const char *label = reseat->room->seats[seat].label;
        jari_person person = {.size = sizeof person, .name = label, .id = reseat->row ? label : ""};
        if (!jari_seat_broken(reseat, seat))
            JARI_TRY(jari_roster_add(reseat->own_roster, &person, error));
    }
    return JARI_OK;
}

static jari_status read_history(const jari_reseat *reseat, const jari_roster *history,
                                uint32_t *seats, jari_error *error)
{
    if (!history)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "a history is NULL; pass an earlier plan");
    /* Each person's number in the history gives way to their seat there. */
    JARI_TRY(jari_roster_match(reseat->roster, history, seats, error));
    bool known = false;
    bool seated = false;
    for (uint32_t person = 0; person < reseat->people; person++) {
        if (seats[person] == JARI_NONE)
            continue;
        jari_place place;
        JARI_TRY(
            jari_roster_present_place(history, seats[person], &reseat->room, 1, &place, error));
        seats[person] = place.seat;
        known = true;
        seated |= place.seat != JARI_NONE;
    }
    if (!known)
        return PROSE_FAIL_AT(error, history->name, 0,
                             "nobody in this plan is among the people to seat; give --history an "
                             "earlier plan of the same people, and --roster their list");
    if (!seated)
        return PROSE_FAIL_AT(error, history->name, 0,
                             "nobody has a seat here; give --history a plan that -o wrote, or "
                             "add a 'seat' column");
    return JARI_OK;
}

static jari_status read_present_seats(jari_reseat *reseat, uint32_t *occupant, jari_error *error)
{
    const jari_roster *roster = reseat->roster;
    bool seated = false;
    for (uint32_t person = 0; person < reseat->people; person++) {
        jari_place place;
        JARI_TRY(jari_roster_present_place(roster, person, &reseat->room, 1, &place, error));
        if (place.seat == JARI_NONE)
            continue;
        if (occupant[place.seat] != JARI_NONE)
            return PROSE_FAIL_AT(error, roster->name, roster->people[person].line,
                                 "%s and %s both sit in %s; correct the 'seat' column",
                                 jari_person_title(&roster->people[occupant[place.seat]]),
                                 jari_person_title(&roster->people[person]),
                                 reseat->room->seats[place.seat].label);
        occupant[place.seat] = person;
        reseat->home[person] = place.seat;
        seated = true;
    }
    if (!seated && !reseat->histories)
        return PROSE_FAIL_AT(error, roster->name, 0,
                             "--reach, --must-move and --fixed need to know where people sit now; "
                             "add a 'seat' column, or give the last plan as --history");
    for (uint32_t person = 0; !seated && person < reseat->people; person++) {
        reseat->home[person] = jari_past_seat(reseat, 0, person);
        if (reseat->home[person] != JARI_NONE)
            occupant[reseat->home[person]] = person;
    }
    return JARI_OK;
}

static jari_status fix_occupant(jari_reseat *reseat, const uint32_t *occupant, uint32_t seat,
                                jari_error *error)
{
    if (seat >= reseat->seats)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "there is no seat %zu to fix; the last is %u",
                          (size_t)seat + 1, reseat->seats);
    uint32_t person = occupant[seat];
    if (person == JARI_NONE)
        return JARI_OK;
    uint32_t other = reseat->fixed[person];
    if (other != JARI_NONE && other != seat)
        return PROSE_FAIL_AT(error, reseat->roster->name, reseat->roster->people[person].line,
                             "%s is fixed in %s, but --fixed keeps them in %s; drop one of the two",
                             jari_person_title(&reseat->roster->people[person]),
                             reseat->room->seats[other].label, reseat->room->seats[seat].label);
    reseat->fixed[person] = seat;
    return JARI_OK;
}

/* Where people sit now is read only if a rule asks, so that a class can move to another room. */
static jari_status settle_homes(jari_reseat *reseat, const jari_reseat_rules *rules,
                                jari_error *error)
{
    if (reseat->reach == JARI_NONE && !reseat->must_move && !rules->fixed_count)
        return JARI_OK;
    uint32_t *occupant = all_none(reseat->seats);
    if (!occupant)
        return JARI_FAIL_MEMORY(error);
    jari_status status = JARI_OK;
    if (reseat->roster != reseat->own_roster)
        status = read_present_seats(reseat, occupant, error);
    else
        for (uint32_t seat = 0, person = 0; seat < reseat->seats; seat++)
            if (!jari_seat_broken(reseat, seat)) {
                occupant[seat] = person;
                reseat->home[person++] = seat;
            }
    bool anyone = !rules->fixed_count;
    for (size_t i = 0; i < rules->fixed_count && status == JARI_OK; i++) {
        status = fix_occupant(reseat, occupant, rules->fixed[i], error);
        anyone |= status == JARI_OK && occupant[rules->fixed[i]] != JARI_NONE;
    }
    free(occupant);
    if (status == JARI_OK && !anyone)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "nobody sits in %s, so nobody can stay there; check --fixed",
                          reseat->room->seats[rules->fixed[0]].label);
    return status;
}

static jari_status read_roster(jari_reseat *reseat, jari_error *error)
{
    JARI_TRY(jari_roster_check_needs(reseat->roster, &reseat->room, 1, error));
    for (uint32_t person = 0; person < reseat->people; person++) {
        jari_place place;
        JARI_TRY(jari_roster_fixed_place(reseat->roster, person, &reseat->room, 1, &place, error));
        reseat->fixed[person] = place.seat;
    }
    if (reseat->reach != JARI_NONE)
        JARI_TRY(jari_room_need_seat_units(reseat->room, "reach", error));
    if (reseat->new_neighbours)
        JARI_TRY(jari_room_need_seat_units(reseat->room, "new-neighbours", error));
    if (reseat->roster->column_count)
        JARI_TRY(jari_room_need_seat_units(reseat->room, "apart", error));
    return jari_roster_groups(reseat->roster, &reseat->groups, error);
}

static jari_status adopt_rules(jari_reseat *reseat, const jari_reseat_rules *rules,
                               jari_error *error)
{
    if ((rules->fixed_count && !rules->fixed) || (rules->history_count && !rules->histories))
        return PROSE_FAIL(error, JARI_BAD_INPUT, "a list of the rules is NULL; set its count to 0");
    if (rules->history_count > JARI_MAX_HISTORIES)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "more than %d histories; leave out the oldest",
                          JARI_MAX_HISTORIES);
    if (rules->history_count && reseat->row && reseat->seats > JARI_MAX_NAMED_ROW_SEATS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "a row of over %d seats can have no history; give it as a room's file",
                          JARI_MAX_NAMED_ROW_SEATS);
    reseat->ring = rules->flags & JARI_RESEAT_RING;
    if (reseat->ring && !reseat->row)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "only a row closes into a ring; use --seats");
    reseat->must_move = rules->flags & JARI_RESEAT_MUST_MOVE;
    reseat->reach = rules->flags & JARI_RESEAT_REACH ? rules->reach : JARI_NONE;
    reseat->histories = (uint32_t)rules->history_count;
    reseat->new_neighbours = (uint32_t)JARI_MIN(rules->new_neighbours, rules->history_count);
    return JARI_OK;
}

static jari_status settle(jari_reseat *reseat, const jari_reseat_rules *given, jari_error *error)
{
    jari_reseat_rules rules;
    jari_adopt(&rules, sizeof rules, given);
    JARI_TRY(adopt_rules(reseat, &rules, error));
    if (reseat->row && reseat->seats <= JARI_MAX_NAMED_ROW_SEATS)
        JARI_TRY(make_row_room(reseat, error));
    if (reseat->room && !reseat->roster)
        JARI_TRY(fill_room(reseat, error));
    reseat->people = reseat->roster ? reseat->roster->size : reseat->seats;
    if (!reseat->people)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "there is nobody to seat; check the roster and the room");
    if ((uint64_t)reseat->histories * reseat->people > JARI_MAX_DRAWN_SEATS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "too many histories for so many people; leave out the oldest");
    reseat->home = all_none(reseat->people);
    reseat->fixed = all_none(reseat->people);
    reseat->past = all_none((size_t)reseat->histories * reseat->people);
    if (!reseat->home || !reseat->fixed || !reseat->past)
        return JARI_FAIL_MEMORY(error);
    if (reseat->roster)
        JARI_TRY(read_roster(reseat, error));
    for (size_t age = 0; age < reseat->histories; age++)
        JARI_TRY(read_history(reseat, rules.histories[reseat->histories - 1 - age],
                              reseat->past + age * reseat->people, error));
    return settle_homes(reseat, &rules, error);
}

static jari_status make(jari_reseat start, const jari_reseat_rules *rules, jari_reseat **reseat,
                        jari_error *error)
{
    jari_reseat *made = malloc(sizeof *made);
    if (!made)
        return JARI_FAIL_MEMORY(error);
    *made = start;
    jari_status status = settle(made, rules, error);
    if (status == JARI_OK)
        *reseat = made;
    else
        jari_reseat_free(made);
    return status;
}

jari_status jari_reseat_new(const jari_room *room, const jari_roster *roster,
                            const jari_reseat_rules *rules, jari_reseat **reseat, jari_error *error)
{
    if (reseat)
        *reseat = NULL;
    if (!room || !reseat)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "a seat change needs a room and a place for it");
    return make((jari_reseat){.room = room, .roster = roster, .seats = room->size}, rules, reseat,
                error);
}

jari_status jari_reseat_new_row(size_t seats, const jari_reseat_rules *rules, jari_reseat **reseat,
                                jari_error *error)
{
    if (reseat)
        *reseat = NULL;
    if (!reseat || seats < 1 || seats > JARI_MAX_ROW_SEATS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "a row needs 1 to %d seats and a place for the result",
                          JARI_MAX_ROW_SEATS);
    return make((jari_reseat){.row = true, .seats = (uint32_t)seats}, rules, reseat, error);
}

void jari_reseat_free(jari_reseat *reseat)
{
    if (!reseat)
        return;
    jari_groups_free(&reseat->groups);
    jari_roster_free(reseat->own_roster);
    jari_room_free(reseat->own_room);
    free(reseat->home);
    free(reseat->fixed);
    free(reseat->past);
    free(reseat);
}

uint32_t jari_reseat_people(const jari_reseat *reseat)
{
    return reseat ? reseat->people : 0;
}
