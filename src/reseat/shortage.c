/* Whether everyone can have a seat, and if not, who is short of one (Hall's theorem). */
#include "base/messages/error.h"
#include "graph/matching.h"
#include "reseat/allowed.h"

#include <string.h>

static bool all_may_stay(const struct allowed_seats *allowed)
{
    const struct seating_model *model = allowed->model;
    for (uint32_t person = 0; person < model->people; person++)
        if (!allowed->open[person] &&
            (!model->home || model->homes_shared ||
             !jari_list_holds(&allowed->choices, person, model->home[person])))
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

/* Whoever holds a seat that an unseated person wants could only move to another taken seat, and so
 * on: together these people have one seat too few. */
static jari_status explain(const struct allowed_seats *allowed, const uint32_t *mate,
                           uint32_t unseated, jari_error *error)
{
    JARI_SCRATCH(scratch);
    const struct seating_model *model = allowed->model;
    uint32_t *queue = NULL, count = 0;
    uint8_t *flags = NULL;
    if (!JARI_TAKE(&scratch, queue, model->people) ||
        !JARI_TAKE(&scratch, flags, (size_t)model->people + model->seats))
        return JARI_FAIL_MEMORY(error);
    queue[count++] = unseated;
    for (uint32_t next = 0; next < count; next++) {
        flags[queue[next]] = true;
        EACH_ITEM (seat, &allowed->choices, queue[next])
            if (!flags[model->people + *seat]) {
                flags[model->people + *seat] = true;
                queue[count++] = mate[model->people + *seat];
            }
    }
    return jari_fail_shortage(model, flags, error);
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
    const struct seating_model *model = allowed->model;
    if (model->people > allowed->usable)
        return JARI_FAIL(error, JARI_IMPOSSIBLE, "more-people-than-seats",
                         "no seating exists: there are {people} people and only {seats} seat[|s]",
                         model->people, allowed->usable);
    if (all_may_stay(allowed)) {
        if (seating && model->home)
            memcpy(seating, model->home, model->people * sizeof *seating);
        return JARI_OK;
    }
    struct lists graph = {0};
    struct matching matching = {0};
    uint8_t *side = malloc((size_t)model->people + model->seats);
    jari_status status =
        side && make_graph(&allowed->choices, &graph) ? JARI_OK : JARI_FAIL_MEMORY(error);
    if (status == JARI_OK) {
        memset(side, SIDE_LEFT, model->people);
        memset(side + model->people, SIDE_RIGHT, model->seats);
        status = jari_match(&graph, side, &matching, error);
    }
    if (status == JARI_OK)
        status = read_matching(allowed, matching.mate, seating, error);
    jari_matching_free(&matching);
    jari_lists_free(&graph);
    free(side);
    return status;
}
