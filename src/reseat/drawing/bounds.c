#include "reseat/drawing/bounds.h"

#include "base/messages/error.h"
#include "reseat/counting/layer.h"

enum { STATES_IN_A_SPAN = 8192 };

struct filling {
    const struct bound_table *table;
    struct bound *now;
};

/* The largest exponent among the moves is the unit in which they are measured. */
static int32_t find_unit(const struct bound *later, const struct moves *moves)
{
    int32_t unit = INT32_MIN / 2;
    for (uint32_t i = 0; i < moves->count; i++)
        unit = JARI_MAX(unit, later[moves->ranks[i]].exponent);
    return unit;
}

static uint64_t units_rounded_up(struct bound bound, int32_t unit)
{
    unsigned shift = (unsigned)JARI_MIN(unit - bound.exponent, 32);
    return (bound.mantissa + ((uint64_t)1 << shift) - 1) >> shift;
}

static struct bound add_up(const struct bound *later, const struct moves *moves, unsigned precision)
{
    int32_t exponent = find_unit(later, moves);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < moves->count; i++)
        sum += units_rounded_up(later[moves->ranks[i]], exponent);
    for (; sum >> precision; exponent++)
        sum = (sum + 1) >> 1;
    return (struct bound){(uint32_t)sum, exponent};
}

static void fill_span(void *context, struct span span)
{
    const struct filling *filling = context;
    const struct bound *later = filling->now + span.layer->states;
    for (uint32_t rank = span.from; rank < span.to; rank++) {
        struct moves moves;
        jari_find_moves(&filling->table->sweep, span.layer, span.state, &moves);
        filling->now[rank] = add_up(later, &moves, filling->table->precision);
        span.state = jari_next_state(span.layer, span.state);
    }
}

jari_status jari_bounds_fill(struct bound_table *table, struct search *search, jari_error *error)
{
    struct sweep *sweep = &table->sweep;
    table->bounds = jari_allocate((size_t)sweep->states, sizeof *table->bounds);
    if (!table->bounds || !jari_sweep_rank(sweep))
        return JARI_FAIL_MEMORY(error);
    struct filling filling = {table, table->bounds + sweep->states - 1};
    *filling.now = (struct bound){1U << (table->precision - 1), 0};
    for (uint32_t step = sweep->count; step--;) {
        filling.now -= sweep->steps[step].states;
        if (!jari_share_layer(sweep, step, STATES_IN_A_SPAN, search, fill_span, &filling))
            return jari_search_give_up(search, error);
    }
    return JARI_OK;
}

void jari_bounds_clear(struct bound_table *table)
{
    jari_sweep_free(&table->sweep);
    free(table->bounds);
    table->bounds = NULL;
}

/* The random point lies in a move's last unit, which the move may fill only in part. Further random
 * bits say whether the point is in that part. */
static bool within_last_unit(struct bound bound, int32_t unit, struct random *random)
{
    int32_t shift = unit - bound.exponent;
    for (; shift > 32; shift--)
        if (jari_random_bits(random) >> 63)
            return false;
    uint64_t mask = ((uint64_t)1 << shift) - 1;
    return (jari_random_bits(random) >> 32 & mask) <= ((bound.mantissa - 1) & mask);
}

/* The move to make, or moves->count if the trial fails. */
static uint32_t choose_move(struct bound here, const struct bound *later, const struct moves *moves,
                            struct random *random)
{
    int32_t unit = find_unit(later, moves);
    uint64_t point =
        jari_random_below_wide(random, (uint64_t)here.mantissa << (here.exponent - unit));
    for (uint32_t i = 0; i < moves->count; i++) {
        struct bound bound = later[moves->ranks[i]];
        uint64_t units = units_rounded_up(bound, unit);
        if (point < units)
            return point + 1 < units || within_last_unit(bound, unit, random) ? i : moves->count;
        point -= units;
    }
    return moves->count;
}

bool jari_bounds_try(const struct bound_table *table, struct trial *trial)
{
    const struct sweep *sweep = &table->sweep;
    const struct bound *later = table->bounds;
    struct bound here = *later;
    uint64_t state = 0;
    for (uint32_t at = 0; at < sweep->count; at++) {
        const struct step *step = &sweep->steps[at];
        struct moves moves;
        jari_find_moves(sweep, step, state, &moves);
        later += step->states;
        trial->work += 16 + 8 * moves.count;
        uint32_t move = choose_move(here, later, &moves, &trial->random);
        if (move == moves.count)
            return false;
        uint32_t choice = table->choices->first[sweep->order[at]];
        while (sweep->bits[choice] != moves.bits[move])
            choice++;
        if (!jari_trial_seat(trial, sweep->order[at], table->choices->items[choice]))
            return false;
        here = later[moves.ranks[move]];
        state = (moves.taken | (uint64_t)1 << moves.bits[move]) >> step->closing;
    }
    return true;
}
