/* Plans the screen: how far to follow innings, what lies beyond, and the layout of summaries. */
#include "lineup/search/screen/screen.h"

#include "base/memory.h"

#include <float.h>
#include <math.h>

enum { VECTOR_BYTES = MOST_LANES * sizeof(float) };

/* The most roundings that one more batter puts between an input and a result: the input's own, a
 * product and a sum over the states for the turn, and as many again for joining segments. */
enum { ROUNDINGS_PER_TURN = 2 * (STATES + 2) };

static void narrow_turn(struct screen *screen, unsigned batter)
{
    const struct turn *turn = &screen->game->turns[batter];
    for (unsigned state = 0; state < STATES; state++) {
        float *row = screen->turns[batter] + (size_t)state * TURN_WIDTH;
        for (unsigned next = 0; next < STATES; next++) {
            row[next] = (float)turn->chances[state][next];
            screen->successors[state] |= (uint32_t)(row[next] > 0) << next;
        }
        for (unsigned room = 0; room < ROOMS; room++) {
            row[ENDS_COLUMN + room] = (float)turn->ends[room][state];
            row[RUNS_COLUMN + room] = (float)turn->runs[room][state];
        }
    }
}

/* No order beats sending up the best batter for each state. Starting from a true bound, every
 * sweep therefore leaves a true bound. */
static void bound_later_runs(struct screen *screen)
{
    const struct game *game = screen->game;
    double bounds[STATES];
    for (unsigned state = 0; state < STATES; state++)
        bounds[state] = game->most_runs;
    double fall = 1;
    for (unsigned sweep = 0; sweep < MOST_SWEEPS && fall > 1e-3; sweep++) {
        fall = 0;
        for (unsigned state = STATES; state--;) {
            double most = 0;
            for (const struct turn *turn = game->turns;
                 turn < game->turns + game->batters + game->spares; turn++) {
                double runs = turn->runs[AMPLE_ROOM][state];
                for (unsigned next = 0; next < STATES; next++)
                    runs += turn->chances[state][next] * bounds[next];
                most = JARI_MAX(most, runs);
            }
            fall = JARI_MAX(fall, bounds[state] - most);
            bounds[state] = JARI_MIN(bounds[state], most);
        }
    }
    for (unsigned state = 0; state < STATES; state++)
        screen->later_runs[state] = (float)bounds[state];
}

/* The age at which innings of the given order have so little left that `share` of their runs
 * covers the bound on it. */
static unsigned find_horizon(const struct screen *screen, unsigned cap, double share)
{
    const struct game *game = screen->game;
    struct inning innings[JARI_MAX_LINEUP];
    for (unsigned leadoff = 0; leadoff < game->batters; leadoff++)
        innings[leadoff] = jari_inning_begin(cap);
    for (unsigned age = 1; age < FARTHEST_HORIZON; age++) {
        double runs = 0;
        double later = 0;
        for (unsigned leadoff = 0; leadoff < game->batters; leadoff++) {
            struct inning *inning = &innings[leadoff];
            jari_inning_play(inning, &game->turns[(leadoff + age) % game->batters]);
            runs += inning->runs;
            later += jari_later_runs(screen, inning);
        }
        if (later <= share * runs)
            return age;
    }
    return FARTHEST_HORIZON;
}

static unsigned span(uint32_t states)
{
    return states ? 32 - (unsigned)__builtin_clz(states) - jari_lowest_bit(states) : 0;
}

static struct passage lay_out_passage(unsigned age, unsigned cap, unsigned length, size_t *size)
{
    struct passage passage = {.entering = jari_live_states(age, cap),
                              .leaving = jari_live_states(age + length, cap),
                              .at = (uint32_t)*size};
    while (passage.turns < length && jari_live_states(age + passage.turns, cap))
        passage.turns++;
    passage.first_row = passage.entering ? (uint8_t)jari_lowest_bit(passage.entering) : 0;
    passage.first_exit = passage.leaving ? (uint8_t)jari_lowest_bit(passage.leaving) : 0;
    passage.width = (uint8_t)(passage.turns + EXITS + span(passage.leaving));
    *size += (size_t)span(passage.entering) * passage.width;
    return passage;
}

static void lay_out_side(struct screen *screen, struct inning_plan *plan, unsigned side)
{
    unsigned length = screen->lengths[side];
    size_t *size = &screen->summary_size[side];
    plan->heads[side] = (uint32_t)*size;
    *size += (size_t)length * (length + 1 + STATES);
    struct passage *passages = plan->passages[side];
    for (unsigned age = 1; age <= plan->last_age; age++) {
        if (plan->cap != NO_CAP) {
            passages[age] = lay_out_passage(age, plan->cap, length, size);
            continue;
        }
        /* Without a cap the age does not matter, so one matrix with every state serves for all. */
        passages[age] =
            age == 1 ? lay_out_passage(FARTHEST_HORIZON, NO_CAP, length, size) : passages[1];
        passages[age].entering = jari_live_states(age, NO_CAP);
    }
}

static void add_plan(struct screen *screen, unsigned cap, double leeway)
{
    struct inning_plan *plan = &screen->plans[screen->plan_count++];
    plan->cap = cap;
    plan->horizon = find_horizon(screen, cap, close_look_slack * leeway);
    /* An inning always enters the other segment, even if it is past the horizon by then. */
    unsigned longest = JARI_MAX(screen->lengths[FRONT], screen->lengths[BACK]);
    plan->last_age = JARI_MAX(plan->horizon - 1, longest);
    for (unsigned side = 0; side < SIDES; side++)
        lay_out_side(screen, plan, side);
    jari_plan_reaches(screen, plan, leeway);
}

static const struct kernel *kernel_for(jari_kernel kernel)
{
#ifdef __x86_64__
    if (kernel == JARI_KERNEL_AVX2)
        return &jari_screen_avx2;
    if (kernel == JARI_KERNEL_AVX512)
        return &jari_screen_avx512;
#endif
    (void)kernel;
    return &jari_screen_portable;
}

void jari_screen_prepare(struct screen *screen, const struct game *game, const struct rules *rules,
                         unsigned front_length, jari_kernel kernel)
{
    unsigned batters = game->batters;
    *screen = (struct screen){.game = game,
                              .kernel = kernel_for(kernel),
                              .climbing_kernel = kernel_for(JARI_MIN(kernel, JARI_KERNEL_AVX2)),
                              .leadoffs = jari_has_pins(rules) ? 1 : (1U << batters) - 1,
                              .starts = {0, front_length},
                              .lengths = {front_length, batters - front_length}};
    for (unsigned batter = 0; batter < batters + game->spares; batter++)
        narrow_turn(screen, batter);
    bound_later_runs(screen);
    add_plan(screen, game->cap, 1);
    if (game->last_cap != game->cap)
        add_plan(screen, game->last_cap, game->innings / 2.0);

    /* No inning is followed further than a lap past its last passage. FLT_EPSILON is twice the
     * error of one rounding, which leaves room for errors of errors and for the sums of a game. */
    unsigned last_age = JARI_MAX(screen->plans[0].last_age, screen->plans[1].last_age);
    float error = (float)((last_age + batters) * ROUNDINGS_PER_TURN) * FLT_EPSILON;
    screen->inflate = 1 + error;
    screen->deflate = 1 - error;
}

/* glibc does not reuse what aligned_alloc has freed, which would double a search's memory. */
void *jari_screen_vectors(const struct screen *screen, size_t count, void **allocation)
{
    char *bytes = malloc(count * screen->kernel->lanes * sizeof(float) + VECTOR_BYTES);
    *allocation = bytes;
    return bytes ? bytes + (VECTOR_BYTES - (uintptr_t)bytes % VECTOR_BYTES) : NULL;
}
