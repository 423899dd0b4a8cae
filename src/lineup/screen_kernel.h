/* The screen's kernel, for any number of lanes. See struct kernel for what each function does. */
#ifndef JARI_LINEUP_SCREEN_KERNEL_H
#define JARI_LINEUP_SCREEN_KERNEL_H

#include "lineup/screen_lanes.h"

static void bound_cycles(const struct screen *screen, const struct order *cycles, void *work,
                         float *bounds)
{
    size_t batters = screen->game->batters;
    lanes *turns = work;
    for (size_t position = 0; position < batters; position++)
        gather_turn(screen, cycles, position, turns + position * TURN_SIZE);
    struct innings innings;
    memset(innings.ends, 0, batters * batters * sizeof(lanes));
    for (size_t which = 0; which < screen->plan_count; which++) {
        const struct inning_plan *plan = &screen->plans[which];
        size_t horizon = plan->horizons[CLOSE_LOOK];
        struct inning_lanes led_by[JARI_MAX_LINEUP];
        for (size_t leadoff = 0; leadoff < batters; leadoff++)
            begin_inning(&led_by[leadoff], 0, 0, plan->cap);
        /* Position by position, so that a turn stays in the cache for every inning that it is in.
         */
        for (size_t step = 0; step + 1 < batters + horizon; step++) {
            size_t position = step % batters;
            for (size_t leadoff = step < horizon ? 0 : step + 1 - horizon;
                 leadoff <= step && leadoff < batters; leadoff++) {
                lanes ends = play_turn(&led_by[leadoff], turns + position * TURN_SIZE);
                if (which == 0)
                    innings.ends[position * batters + leadoff] += ends;
            }
        }
        for (size_t leadoff = 0; leadoff < batters; leadoff++)
            innings.runs[which][leadoff] = bound_runs(screen, &led_by[leadoff]);
    }
    bound_game(screen, &innings, bounds);
}

static void copy_states(const struct inning_lanes *inning, uint32_t states, size_t first,
                        lanes *out)
{
    for (; states; states &= states - 1) {
        size_t state = jari_lowest_bit(states);
        out[state - first] = inning->live >> state & 1 ? inning->states[state] : zero;
    }
}

static void summarise_heads(unsigned cap, const lanes *turns, size_t length, lanes *head)
{
    for (size_t leadoff = 0; leadoff < length; leadoff++, head += length + 1 + STATES) {
        struct inning_lanes inning;
        begin_inning(&inning, 0, 0, cap);
        for (size_t i = 0; i < length; i++)
            head[i] = i < leadoff ? zero : play_turn(&inning, turns + i * TURN_SIZE);
        head[length] = inning.runs;
        copy_states(&inning, inning.live, 0, head + length + 1);
    }
}

static void summarise_passage(const struct screen *screen, const struct passage *passage,
                              unsigned age, unsigned cap, const lanes *turns, lanes *summary)
{
    for (uint32_t rest = passage->entering; rest; rest &= rest - 1) {
        unsigned state = jari_lowest_bit(rest);
        lanes *row = summary + passage->at + (size_t)(state - passage->first_row) * passage->width;
        struct inning_lanes inning;
        begin_inning(&inning, state, cap == NO_CAP ? FARTHEST_HORIZON : age, cap);
        for (size_t i = 0; i < passage->turns; i++)
            row[1 + i] = play_turn(&inning, turns + i * TURN_SIZE);
        row[0] = bound_runs(screen, &inning);
        row[1 + passage->turns] = inning.runs;
        copy_states(&inning, passage->leaving, passage->first_exit, row + 2 + passage->turns);
    }
}

static void summarise(const struct screen *screen, unsigned side, const struct order *cycles,
                      void *work, void *summary)
{
    size_t length = screen->lengths[side];
    lanes *turns = work;
    for (size_t i = 0; i < length; i++)
        gather_turn(screen, cycles, screen->starts[side] + i, turns + i * TURN_SIZE);
    for (size_t which = 0; which < screen->plan_count; which++) {
        const struct inning_plan *plan = &screen->plans[which];
        summarise_heads(plan->cap, turns, length, (lanes *)summary + plan->heads[side]);
        for (unsigned age = 0; age <= plan->last_age; age++)
            if (!plan->passages[side][age].borrowed)
                summarise_passage(screen, &plan->passages[side][age], age, plan->cap, turns,
                                  summary);
    }
}

/* What each segment adds to one inning, laid out as the first columns of a passage. */
struct tally {
    lanes of[SIDES][JARI_MAX_LINEUP + 2];
};

/* Follows the inning that begins at the `leadoff`-th batter of `side` up to the horizon. */
INLINED void follow(const struct screen *screen, const struct inning_plan *plan, unsigned horizon,
                    const void *const summaries[SIDES], unsigned side, unsigned leadoff,
                    struct tally *tally)
{
    size_t length = screen->lengths[side];
    const lanes *head =
        (const lanes *)summaries[side] + plan->heads[side] + leadoff * (length + 1 + STATES);
    tally->of[side][0] = zero;
    for (size_t i = 0; i <= length; i++)
        tally->of[side][1 + i] = head[i];
    for (size_t i = 0; i < screen->lengths[!side] + 2; i++)
        tally->of[!side][i] = zero;

    lanes states[STATES];
    const lanes *vector = head + length + 1;
    for (unsigned age = (unsigned)length - leadoff;; vector = states) {
        side = !side;
        const struct passage *passage = &plan->passages[side][age];
        struct product product = {vector, passage->entering,
                                  (const lanes *)summaries[side] + passage->at, passage->first_row,
                                  passage->width};
        age += screen->lengths[side];
        bool goes_on = age < horizon && passage->leaving;
        product.matrix += goes_on;
        multiply(product, passage->turns + 1U, true, tally->of[side] + goes_on);
        if (!goes_on)
            return;
        product.matrix += passage->turns + 1;
        advance(product, passage->first_exit, passage->leaving, states);
    }
}

static void bound_pairs(const struct screen *screen, enum look look,
                        const void *const summaries[SIDES], void *work, float *bounds)
{
    (void)work;
    size_t batters = screen->game->batters;
    struct innings innings;
    for (size_t which = 0; which < screen->plan_count; which++) {
        const struct inning_plan *plan = &screen->plans[which];
        for (unsigned leadoff = 0; leadoff < batters; leadoff++) {
            struct tally tally;
            unsigned home = leadoff >= screen->starts[BACK];
            follow(screen, plan, plan->horizons[look], summaries, home,
                   leadoff - screen->starts[home], &tally);
            lanes runs = zero;
            lanes *ends = innings.ends + leadoff;
            for (size_t side = 0; side < SIDES; side++) {
                size_t length = screen->lengths[side];
                runs += tally.of[side][0] + tally.of[side][1 + length];
                for (size_t i = 0; i < length && which == 0; i++, ends += batters)
                    *ends = tally.of[side][1 + i];
            }
            innings.runs[which][leadoff] = runs;
        }
    }
    bound_game(screen, &innings, bounds);
}

static void shift_lanes(void *vectors, size_t count)
{
    for (lanes *vector = vectors; count--; vector++) {
        lanes before = *vector;
#define NEXT(lane) before[((lane) + 1) % LANES]
        *vector = (lanes){EACH_LANE(NEXT)};
#undef NEXT
    }
}

#define SCREEN_KERNEL                                                                              \
    {                                                                                              \
        LANES, bound_cycles, summarise, bound_pairs, shift_lanes                                   \
    }

#endif
