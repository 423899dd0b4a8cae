/* Whether everyone can have a seat, and if not, who is short of one (Hall's theorem). */
#include "base/messages/error.h"
#include "graph/matching.h"
#include "reseat/allowed.h"
#include "reseat/blame.h"

#include <string.h>

static bool all_may_stay(const struct allowed_seats *allowed)
{
    for (uint32_t person = 0; person < allowed->choices.count; person++)
        if (!allowed->open[person] &&
            !jari_list_holds(&allowed->choices, person, allowed->reseat->home[person]))
            return false;
    return true;
}

/* The people are the first vertices, and the seats follow. */
static bool make_graph(const struct lists *choices, struct lists *graph)
{
    struct lists claimants;
    uint32_t people = choices->count, vertices = people + choices->range;
    bool ready = jari_lists_invert(choices, &claimants) &&
                 jari_lists_begin(graph, vertices, vertices) &&
                 jari_lists_reserve(graph, 2 * choices->length);
    for (uint32_t v = 0; ready && v < vertices; v++) {
        if (v < people)
            EACH_ITEM (seat, choices, v)
                jari_lists_add(graph, people + *seat);
        else
            EACH_ITEM (person, &claimants, v - people)
                jari_lists_add(graph, *person);
        jari_lists_end(graph);
    }
    jari_lists_free(&claimants);
    return ready;
}

static jari_status explain_one(const jari_reseat *reseat, uint32_t person, const char *name,
                               jari_error *error)
{
    uint32_t seat = reseat->fixed[person];
    const char *needs = reseat->roster ? reseat->roster->people[person].needs : "";
    if (seat != JARI_NONE && reseat->room)
        return PROSE_FAIL(error, JARI_IMPOSSIBLE,
                          "no seating exists: %s is fixed in %s, which %s%s", name,
                          reseat->room->seats[seat].label,
                          jari_seat_broken(reseat, seat) ? "is broken" : "does not meet the need: ",
                          jari_seat_broken(reseat, seat) ? "" : needs);
    return PROSE_FAIL(error, JARI_IMPOSSIBLE,
                      "no seating exists: the rules leave no seat at all for %s%s%s", name,
                      *needs ? ", who needs " : "", needs);
}

/* Whoever holds a seat that an unseated person wants could only move to another taken seat, and so
 * on: together these people have one seat too few. */
static jari_status explain(const struct allowed_seats *allowed, const uint32_t *mate,
                           uint32_t unseated, jari_error *error)
{
    const jari_reseat *reseat = allowed->reseat;
    uint32_t *queue = jari_allocate(reseat->people, sizeof *queue);
    uint8_t *marks = jari_allocate((size_t)reseat->people + reseat->seats, 1);
    uint32_t count = 0;
    jari_status status = queue && marks ? JARI_IMPOSSIBLE : JARI_FAIL_MEMORY(error);
    if (queue && marks) {
        queue[count++] = unseated;
        for (uint32_t next = 0; next < count; next++) {
            marks[queue[next]] = true;
            EACH_ITEM (seat, &allowed->choices, queue[next])
                if (!marks[reseat->people + *seat]) {
                    marks[reseat->people + *seat] = true;
                    queue[count++] = mate[reseat->people + *seat];
                }
        }
        struct phrase people = jari_name_people(reseat, marks);
        struct phrase seats = jari_name_seats(reseat, marks + reseat->people);
        status = count == 1 ? explain_one(reseat, unseated, people.text, error)
                            : PROSE_FAIL(error, JARI_IMPOSSIBLE,
                                         "no seating exists: the rules leave %s only %u seat%s "
                                         "between the %u of them (%s)",
                                         people.text, seats.count, jari_plural(seats.count),
                                         people.count, seats.text);
    }
    free(queue);
    free(marks);
    return status;
}

static jari_status read_matching(const struct allowed_seats *allowed, const uint32_t *mate,
                                 uint32_t *seating, jari_error *error)
{
    uint32_t people = allowed->choices.count;
    uint32_t unseated = JARI_NONE;
    for (uint32_t person = 0; person < people; person++) {
        if (allowed->open[person])
            continue;
        if (mate[person] != JARI_NO_VERTEX && seating)
            seating[person] = mate[person] - people;
        /* The one with fewest choices usually has the shortest explanation. */
        if (mate[person] == JARI_NO_VERTEX &&
            (unseated == JARI_NONE || jari_list_size(&allowed->choices, person) <
                                          jari_list_size(&allowed->choices, unseated)))
            unseated = person;
    }
    return unseated == JARI_NONE ? JARI_OK : explain(allowed, mate, unseated, error);
}

jari_status jari_allowed_match(const struct allowed_seats *allowed, uint32_t *seating,
                               jari_error *error)
{
    const jari_reseat *reseat = allowed->reseat;
    if (reseat->people > allowed->unbroken)
        return PROSE_FAIL(error, JARI_IMPOSSIBLE,
                          "no seating exists: there are %u people and only %u seat%s",
                          reseat->people, allowed->unbroken, jari_plural(allowed->unbroken));
    if (all_may_stay(allowed)) {
        if (seating)
            memcpy(seating, reseat->home, reseat->people * sizeof *seating);
        return JARI_OK;
    }
    struct lists graph = {0};
    struct matching matching = {0};
    uint8_t *side = malloc((size_t)reseat->people + reseat->seats);
    jari_status status =
        side && make_graph(&allowed->choices, &graph) ? JARI_OK : JARI_FAIL_MEMORY(error);
    if (status == JARI_OK) {
        memset(side, SIDE_LEFT, reseat->people);
        memset(side + reseat->people, SIDE_RIGHT, reseat->seats);
        status = jari_match(&graph, side, &matching, error);
    }
    if (status == JARI_OK)
        status = read_matching(allowed, matching.mate, seating, error);
    jari_matching_free(&matching);
    jari_lists_free(&graph);
    free(side);
    return status;
}
