/* Finds a rule to relax by trying: what is said to succeed has just been seen to. */
#include "base/messages/error.h"
#include "reseat/drawing/draw.h"

#include <string.h>

enum { ADVICE_BYTES = 128, MOST_ADVISED_PEOPLE = 100000 };
static const double most_seconds = 1.5;

struct adviser {
    const jari_reseat *reseat;
    struct search search;
    uint32_t *seats;
    char advice[ADVICE_BYTES];
};

static bool works(struct adviser *adviser, const jari_reseat *looser)
{
    return !jari_search_stopped(&adviser->search, -1) &&
           jari_draw_seatings(looser, 1, true, &adviser->search, adviser->seats, NULL) == JARI_OK;
}

static bool say(struct adviser *adviser, const char *advice)
{
    return jari_print_to(adviser->advice, ADVICE_BYTES, "%s", advice);
}

/* Given that the rule works at 0 and not as it is, finds a most that works by bisection. */
static uint32_t most_that_works(struct adviser *adviser, jari_reseat *looser, uint32_t *amount,
                                uint32_t fails)
{
    uint32_t good = 0;
    while (good + 1 < fails) {
        *amount = (good + fails) / 2;
        looser->new_neighbours = amount == &looser->histories
                                     ? JARI_MIN(*amount, adviser->reseat->new_neighbours)
                                     : *amount;
        *(works(adviser, looser) ? &good : &fails) = *amount;
    }
    return good;
}

static bool fewer_neighbours(struct adviser *adviser)
{
    jari_reseat looser = *adviser->reseat;
    uint32_t given = looser.new_neighbours;
    looser.new_neighbours = 0;
    if (!given || !works(adviser, &looser))
        return false;
    uint32_t most = most_that_works(adviser, &looser, &looser.new_neighbours, given);
    return most ? jari_print_to(adviser->advice, ADVICE_BYTES, "with --new-neighbours=%u", most)
                : say(adviser, "without --new-neighbours");
}

static bool fewer_histories(struct adviser *adviser)
{
    jari_reseat looser = *adviser->reseat;
    uint32_t given = looser.histories;
    looser.histories = looser.new_neighbours = 0;
    if (!given || !works(adviser, &looser))
        return false;
    uint32_t most = most_that_works(adviser, &looser, &looser.histories, given);
    return most ? jari_print_to(adviser->advice, ADVICE_BYTES,
                                "with only the last %u of the %u --history files", most, given)
                : say(adviser, "without --history");
}

static bool drop_one_rule(struct adviser *adviser)
{
    const jari_reseat *reseat = adviser->reseat;
    jari_reseat looser = *reseat;
    looser.groups.count = 0;
    if (reseat->groups.count && works(adviser, &looser))
        return say(adviser, "without --apart");
    looser = *reseat;
    looser.must_move = false;
    if (reseat->must_move && works(adviser, &looser))
        return say(adviser, "without --must-move");
    looser = *reseat;
    if (reseat->reach == JARI_NONE)
        return false;
    looser.reach++;
    if (works(adviser, &looser))
        return jari_print_to(adviser->advice, ADVICE_BYTES, "with --reach %u", looser.reach);
    looser.reach = JARI_NONE;
    return works(adviser, &looser) && say(adviser, "without --reach");
}

static bool drop_pair_rules(struct adviser *adviser)
{
    jari_reseat looser = *adviser->reseat;
    bool both = looser.groups.count && looser.new_neighbours;
    looser.groups.count = looser.new_neighbours = 0;
    return both && works(adviser, &looser) &&
           say(adviser, "without both --apart and --new-neighbours");
}

/* What to say if no looser rule could be shown to work in the time. */
static const char *guess(const jari_reseat *reseat, jari_status failure)
{
    if (failure == JARI_IMPOSSIBLE)
        return "add seats, or loosen the needs, fixed seats or other rules";
    return reseat->reach != JARI_NONE ? "try without --reach"
           : reseat->new_neighbours   ? "try without --new-neighbours"
           : reseat->groups.count     ? "try without --apart"
           : reseat->histories        ? "try fewer --history files"
                                      : "try fewer needs";
}

void jari_advise(const jari_reseat *reseat, jari_status failure, const struct search *search,
                 jari_error *error)
{
    if (!error)
        return;
    struct adviser adviser = {.reseat = reseat};
    jari_search_options options = search->options;
    options.time_limit = most_seconds;
    options.seed = 0;
    if (reseat->people <= MOST_ADVISED_PEOPLE &&
        jari_search_begin(&adviser.search, &options, "finding a rule to relax", NULL) == JARI_OK)
        adviser.seats = jari_allocate(reseat->people, sizeof *adviser.seats);
    size_t length = strlen(error->message);
    char *end = error->message + length;
    size_t room = sizeof error->message - length;
    bool has_advice = failure == JARI_GAVE_UP && strchr(error->message, ';');
    /* If the time went on many draws, or the limit was tiny, no rule is at fault. */
    bool blameless = adviser.seats && search->stopped && works(&adviser, reseat);
    if (!blameless && adviser.seats &&
        (fewer_neighbours(&adviser) || fewer_histories(&adviser) || drop_one_rule(&adviser) ||
         drop_pair_rules(&adviser)))
        jari_print_to(end, room, "%s a draw succeeds %s", has_advice ? ", or relax a rule:" : ";",
                      adviser.advice);
    else if (!blameless && (search->stopped || !has_advice))
        jari_print_to(end, room, "%s %s", has_advice ? ", or" : ";", guess(reseat, failure));
    free(adviser.seats);
}
