/* The public calls that count, draw and list. */
#include "base/messages/error.h"
#include "reseat/counting/count.h"
#include "reseat/counting/walk.h"
#include "reseat/drawing/draw.h"

/* A draw comes with the count if that costs no more than this. */
enum { QUICKLY_COUNTED_PEOPLE = 300 };
static const double quick_count = 0.02;

/* Estimates are for one core, so that what is refused does not depend on the threads. */
static double count_budget(const struct search *search)
{
    return JARI_MIN(JARI_MAX(search->options.time_limit, 1), LONGEST_COUNT);
}

static jari_status begin(const jari_reseat *reseat, const jari_search_options *options,
                         struct search *search, jari_seatings **seatings, jari_error *error)
{
    if (!reseat || !seatings)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "pass a seat change and a place for the result");
    JARI_TRY(jari_search_begin(search, options, "changing seats", error));
    *seatings = malloc(sizeof **seatings);
    if (!*seatings)
        return JARI_FAIL_MEMORY(error);
    **seatings = (jari_seatings){.reseat = reseat, .seed = search->options.seed};
    return JARI_OK;
}

static jari_status finish(jari_status status, jari_seatings **seatings)
{
    if (status != JARI_OK) {
        jari_seatings_free(*seatings);
        *seatings = NULL;
    }
    return status;
}

jari_status jari_reseat_count(const jari_reseat *reseat, const jari_search_options *options,
                              jari_seatings **seatings, jari_error *error)
{
    if (seatings)
        *seatings = NULL;
    struct search search;
    JARI_TRY(begin(reseat, options, &search, seatings, error));
    (*seatings)->count_asked = true;
    return finish(
        jari_count_seatings(reseat, count_budget(&search), &search, &(*seatings)->count, error),
        seatings);
}

static jari_status draw(jari_seatings *seatings, struct search *search, jari_error *error)
{
    const jari_reseat *reseat = seatings->reseat;
    if (!seatings->draws || seatings->draws > JARI_MAX_DRAWN_SEATS / reseat->people)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "%zu draws of %u people cannot be made at once; ask for 1 to %u",
                          seatings->draws, reseat->people, JARI_MAX_DRAWN_SEATS / reseat->people);
    if (seatings->count_asked)
        JARI_TRY(
            jari_count_seatings(reseat, count_budget(search), search, &seatings->count, error));
    seatings->seats = jari_allocate(seatings->draws * reseat->people, sizeof *seatings->seats);
    if (!seatings->seats)
        return JARI_FAIL_MEMORY(error);
    jari_status status =
        jari_draw_seatings(reseat, seatings->draws, false, search, seatings->seats, error);
    if (status == JARI_IMPOSSIBLE || status == JARI_GAVE_UP)
        jari_advise(reseat, status, search, error);
    if (status != JARI_OK || seatings->count || reseat->people > QUICKLY_COUNTED_PEOPLE)
        return status;
    status = jari_count_seatings(reseat, quick_count, search, &seatings->count, error);
    return status == JARI_NO_MEMORY ? status : JARI_OK;
}

jari_status jari_reseat_draw(const jari_reseat *reseat, size_t draws, bool must_count,
                             const jari_search_options *options, jari_seatings **seatings,
                             jari_error *error)
{
    if (seatings)
        *seatings = NULL;
    struct search search;
    JARI_TRY(begin(reseat, options, &search, seatings, error));
    (*seatings)->draws = draws;
    (*seatings)->count_asked = must_count;
    return finish(draw(*seatings, &search, error), seatings);
}

struct enumeration {
    struct search search;
    struct allowed_seats allowed;
    struct partners partners;
    struct walk walk;
};

static jari_status list(struct enumeration *listing, const jari_reseat *reseat,
                        bool (*visit)(void *context, const uint32_t *seating), void *context,
                        jari_error *error)
{
    struct walk *walk = &listing->walk;
    JARI_TRY(jari_allowed_make(&listing->allowed, reseat, error));
    JARI_TRY(jari_allowed_spell_out(&listing->allowed, NULL, MOST_CHOICES, error));
    JARI_TRY(jari_partners_make(&listing->partners, reseat, error));
    JARI_TRY(jari_walk_begin(walk, &listing->allowed, &listing->partners, true, error));
    JARI_TRY(jari_partners_check(&listing->partners, reseat, error));
    enum stride stride = jari_walk_on(walk, &listing->search);
    if (stride == WALK_ENDED)
        return jari_walk_failure(walk, error);
    while (stride == WALK_FOUND && visit(context, walk->seating))
        stride = jari_walk_on(walk, &listing->search);
    return stride == WALK_STOPPED ? jari_search_give_up(&listing->search, error) : JARI_OK;
}

jari_status jari_reseat_list(const jari_reseat *reseat, const jari_search_options *options,
                             bool (*visit)(void *context, const uint32_t *seating), void *context,
                             jari_error *error)
{
    if (!reseat || !visit)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "pass a seat change and a function to call");
    struct enumeration listing = {.allowed = {0}};
    JARI_TRY(jari_search_begin(&listing.search, options, "listing the seatings", error));
    jari_status status = list(&listing, reseat, visit, context, error);
    jari_walk_free(&listing.walk);
    jari_partners_free(&listing.partners);
    jari_allowed_free(&listing.allowed);
    if (status == JARI_IMPOSSIBLE)
        jari_advise(reseat, status, &listing.search, error);
    return status;
}

void jari_seatings_free(jari_seatings *seatings)
{
    if (!seatings)
        return;
    free(seatings->count);
    free(seatings->seats);
    free(seatings);
}

const char *jari_seatings_count(const jari_seatings *seatings)
{
    return seatings ? seatings->count : NULL;
}

const uint32_t *jari_seatings_draw(const jari_seatings *seatings, size_t draw)
{
    return seatings && draw < seatings->draws ? seatings->seats + draw * seatings->reseat->people
                                              : NULL;
}

jari_status jari_seatings_plan(const jari_seatings *seatings, size_t draw, jari_plan **plan,
                               jari_error *error)
{
    if (plan)
        *plan = NULL;
    const uint32_t *seating = jari_seatings_draw(seatings, draw);
    if (!seating || !plan)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "pass one of the draws and a place for its plan");
    const jari_reseat *reseat = seatings->reseat;
    if (!reseat->room)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "a row of over %d seats makes no plan or chart; write text or JSON",
                          JARI_MAX_NAMED_ROW_SEATS);
    jari_status status = jari_plan_new(reseat->roster, &reseat->room, 1, plan, error);
    for (uint32_t person = 0; person < reseat->people && status == JARI_OK; person++)
        status = jari_plan_put(*plan, person, (jari_place){.seat = seating[person]}, error);
    if (status != JARI_OK) {
        jari_plan_free(*plan);
        *plan = NULL;
    }
    return status;
}
