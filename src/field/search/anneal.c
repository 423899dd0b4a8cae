/* Simulated annealing over plans in which every position is filled. It uses only whole numbers, so
 * a seed gives the same plan everywhere. */
#include "field/search/search.h"

#include "field/tuning.h"

#include <string.h>

struct walk {
    const struct game *game;
    struct random *random;
    enum aim aim;
    int64_t pressure; /* what a weight of 1 counts for beside the cost */
    struct plan plan;
    player_set sitting[MOST_INNINGS];
    struct levels levels;
    struct due dues[MOST_PLAYERS];
    struct grade grades[MOST_PLAYERS], of_groups, total;
};

/* Pairs of players who change places in an inning, in this order. */
struct move {
    struct {
        uint8_t one, other, inning;
    } swaps[MOST_INNINGS];
    unsigned count;
    player_set players;
};

static bool has_cost(enum aim aim)
{
    return aim == AIM_SHARE || aim == AIM_POLISH;
}

/* Those who can keep their spots do, and the others are dealt what is left. */
static void deal_inning(const struct game *game, unsigned inning, struct random *random,
                        struct plan *plan)
{
    uint32_t players[MOST_PLAYERS], count = 0;
    spot_set vacant = game->open[inning] & ~BIT(BENCH);
    int seats = jari_sitters(game, inning);
    EACH_BIT (player, game->present[inning]) {
        uint8_t kept = game->players[player].kept[inning];
        if (kept == BENCH ? seats-- > 0 : vacant & BIT(kept))
            plan->spots[player][inning] = kept;
        else
            players[count++] = player;
        vacant &= ~BIT(kept);
    }
    jari_random_shuffle(random, players, count);
    for (unsigned i = 0; i < count; i++, vacant &= vacant - 1)
        plan->spots[players[i]][inning] = (uint8_t)(vacant ? jari_set_lowest(vacant) : BENCH);
}

void jari_field_deal_plan(const struct game *game, struct random *random, struct plan *plan)
{
    memset(plan, AWAY, sizeof *plan);
    for (unsigned inning = 0; inning < game->innings; inning++)
        deal_inning(game, inning, random, plan);
}

static struct grade grade_player(const struct walk *walk, unsigned player)
{
    struct shift shift = jari_shift_of(walk->game, &walk->plan, player);
    int faults[RULE_KINDS];
    jari_field_find_faults(walk->game, player, &shift, &walk->levels, faults);
    struct grade grade = {.firm_breaks = (faults[RULE_LOCK] > 0) + (faults[RULE_NEEDS] > 0)};
    for (enum rule_kind kind = 0; kind < RULE_KINDS; kind++) {
        grade.breaks += faults[kind] > 0;
        grade.innings += kind >= RULE_LOCK ? WEIGHT_OF_FIRM * faults[kind] : faults[kind];
    }
    if (walk->aim == AIM_SHARE)
        grade.cost = jari_sharing_cost(&walk->dues[player], &shift, walk->plan.spots[player]);
    else if (walk->aim == AIM_POLISH)
        grade.cost = jari_whole_cost(&walk->dues[player], &shift, walk->plan.spots[player]);
    return grade;
}

static struct grade grade_groups(const struct walk *walk)
{
    const struct game *game = walk->game;
    struct grade grade = {0};
    for (unsigned group = 0; group < game->group_count; group++)
        for (unsigned inning = 0; inning < game->innings; inning++) {
            int lack = jari_group_lack(game, game->groups[group], inning, walk->sitting[inning]);
            grade.breaks += lack > 0;
            grade.innings += lack;
        }
    return grade;
}

static void replace(struct grade *total, struct grade was, struct grade is)
{
    total->firm_breaks += is.firm_breaks - was.firm_breaks;
    total->breaks += is.breaks - was.breaks;
    total->innings += is.innings - was.innings;
    total->cost += is.cost - was.cost;
}

/* Leaves out the cost. */
static int compare_faults(struct grade a, struct grade b)
{
    return a.firm_breaks != b.firm_breaks ? a.firm_breaks - b.firm_breaks
           : a.breaks != b.breaks         ? a.breaks - b.breaks
                                          : a.innings - b.innings;
}

static int64_t energy_of(const struct walk *walk, struct grade grade)
{
    int weight = WEIGHT_OF_INNING * grade.innings;
    if (walk->aim != AIM_SEEK)
        weight += WEIGHT_OF_BREAK * (grade.breaks + WEIGHT_OF_FIRM * grade.firm_breaks);
    return walk->pressure * weight + grade.cost;
}

static void add_swap(struct move *move, unsigned one, unsigned other, unsigned inning)
{
    move->swaps[move->count].one = (uint8_t)one;
    move->swaps[move->count].other = (uint8_t)other;
    move->swaps[move->count++].inning = (uint8_t)inning;
    move->players |= BIT(one) | BIT(other);
}

/* Two players change places in one inning; in two, which can keep their totals; or in a run, which
 * can hand over a turn on the mound. Or three go round. */
static struct move propose(struct walk *walk)
{
    const struct game *game = walk->game;
    struct move move = {.count = 0};
    unsigned one = jari_random_below(walk->random, game->player_count);
    unsigned other = jari_random_below(walk->random, game->player_count);
    unsigned inning = game->played + jari_random_below(walk->random, game->innings - game->played);
    unsigned second = game->played + jari_random_below(walk->random, game->innings - game->played);
    unsigned kind = jari_random_below(walk->random, 8);
    inning_set shared = game->duties[one].present & game->duties[other].present;
    inning_set run = FIRST(JARI_MAX(inning, second) + 1) & ~FIRST(JARI_MIN(inning, second));
    inning_set innings = kind < 4 ? BIT(inning) : kind < 7 ? BIT(inning) | BIT(second) : run;
    EACH_BIT (at, innings & shared)
        if (walk->plan.spots[one][at] != walk->plan.spots[other][at])
            add_swap(&move, one, other, at);
    if (kind == 0 && move.count) {
        unsigned third = jari_random_below(walk->random, game->player_count);
        if (game->present[inning] & BIT(third))
            add_swap(&move, one, third, inning);
    }
    return move;
}

/* Returns whether the bench changed. */
static bool swap(struct walk *walk, const struct move *move, unsigned index)
{
    unsigned one = move->swaps[index].one, other = move->swaps[index].other;
    unsigned inning = move->swaps[index].inning;
    uint8_t spot = walk->plan.spots[one][inning], taken = walk->plan.spots[other][inning];
    walk->plan.spots[one][inning] = taken;
    walk->plan.spots[other][inning] = spot;
    if ((spot == BENCH) == (taken == BENCH))
        return false;
    walk->sitting[inning] ^= BIT(one) | BIT(other);
    return true;
}

static bool ends_allowed(const struct walk *walk, const struct move *move)
{
    for (unsigned i = 0; i < move->count; i++) {
        unsigned inning = move->swaps[i].inning;
        EACH_BIT (player, BIT(move->swaps[i].one) | BIT(move->swaps[i].other))
            if (!(jari_spots_allowed(walk->game, player, inning) >>
                      walk->plan.spots[player][inning] &
                  1))
                return false;
    }
    return true;
}

/* Keeps the grades of a move that has been made, unless it adds more energy than `slack`. */
static bool judge(struct walk *walk, const struct move *move, bool bench_changed, int64_t slack)
{
    const struct game *game = walk->game;
    struct levels levels = walk->levels;
    struct grade grades[MOST_PLAYERS], of_groups = walk->of_groups, total = walk->total;
    player_set changed = move->players;
    if (bench_changed && changed & ~game->turn_takers) {
        walk->levels = jari_field_levels(game, walk->sitting);
        changed |= memcmp(&levels, &walk->levels, sizeof levels) != 0 ? game->turn_takers : 0;
    }
    if (bench_changed && game->group_count)
        replace(&total, walk->of_groups, of_groups = grade_groups(walk));
    EACH_BIT (player, changed)
        replace(&total, walk->grades[player], grades[player] = grade_player(walk, player));
    if (energy_of(walk, total) - energy_of(walk, walk->total) > slack) {
        walk->levels = levels;
        return false;
    }
    EACH_BIT (player, changed)
        walk->grades[player] = grades[player];
    walk->of_groups = of_groups;
    walk->total = total;
    return true;
}

/* About -ln(u) for a uniform u, times the temperature. */
static int64_t draw_slack(uint64_t bits, int64_t temperature)
{
    int halvings = __builtin_clzll(bits | 1);
    int64_t sixteenths = 16 * halvings + (int)(bits & 15);
    return sixteenths * temperature * 11 / 4096;
}

static bool step(struct walk *walk, int64_t temperature)
{
    struct move move = propose(walk);
    uint64_t bits = jari_random_bits(walk->random);
    bool bench_changed = false;
    for (unsigned i = 0; i < move.count; i++)
        bench_changed |= swap(walk, &move, i);
    /* A move against a need or a lock is seldom worth grading. */
    bool is_tried = move.count && (bits >> 4 & 7 ? ends_allowed(walk, &move) : true);
    if (is_tried && judge(walk, &move, bench_changed, draw_slack(bits, temperature)))
        return true;
    for (unsigned i = move.count; i--;)
        swap(walk, &move, i);
    return false;
}

static void begin_walk(struct walk *walk)
{
    for (unsigned player = 0; has_cost(walk->aim) && player < walk->game->player_count; player++) {
        walk->dues[player] = jari_due_of(walk->game, player);
        if (walk->aim == AIM_POLISH)
            walk->dues[player].bench =
                PARTS * jari_set_size(jari_shift_of(walk->game, &walk->plan, player).bench);
    }
    jari_find_sitting(walk->game, &walk->plan, walk->sitting);
    walk->levels = jari_field_levels(walk->game, walk->sitting);
    walk->total = walk->of_groups = grade_groups(walk);
    for (unsigned player = 0; player < walk->game->player_count; player++)
        replace(&walk->total, (struct grade){0}, walk->grades[player] = grade_player(walk, player));
}

/* Falls in equal steps of its reciprocal, so most of the time is spent cool. */
static int64_t temperature_at(enum aim aim, int64_t stage)
{
    static const int64_t ends[][2] = {[AIM_SEEK] = {SEEKING_HOTTEST, SEEKING_COLDEST},
                                      [AIM_BREAK] = {BREAKING_HOTTEST, BREAKING_COLDEST},
                                      [AIM_SHARE] = {POLISHING_HOTTEST, POLISHING_COLDEST},
                                      [AIM_POLISH] = {POLISHING_HOTTEST, POLISHING_COLDEST}};
    int64_t hottest = ends[aim][0], coldest = ends[aim][1];
    if (has_cost(aim)) /* Its costs differ more than tenfold, and each needs its time. */
        return coldest + (hottest - coldest) * (STAGES - stage) * (STAGES - stage) *
                             (STAGES - stage) / STAGES / STAGES / STAGES;
    return hottest * coldest * STAGES / (coldest * (STAGES - stage) + hottest * stage);
}

struct grade jari_field_anneal(const struct game *game, enum aim aim, uint64_t moves,
                               struct hunt *hunt, struct plan *plan)
{
    struct walk walk = {game, &hunt->random, aim, .pressure = has_cost(aim) ? COST_OF_MISS : 1,
                        .plan = *plan};
    begin_walk(&walk);
    struct grade best = walk.total;
    if (game->played == game->innings)
        return best;
    for (int stage = 0; stage < STAGES && !jari_search_stopped(hunt->search, -1); stage++) {
        int64_t temperature = temperature_at(aim, stage);
        for (uint64_t i = 0; i <= moves / STAGES; i++) {
            if (!has_cost(aim) && !best.breaks)
                return best;
            if (!step(&walk, temperature))
                continue;
            int order = compare_faults(walk.total, best);
            if (order < 0 || (order == 0 && walk.total.cost < best.cost)) {
                best = walk.total;
                *plan = walk.plan;
            }
        }
        /* The way between two good plans often leads through faults. */
        if (has_cost(aim) && compare_faults(walk.total, best) > 0)
            walk.pressure = JARI_MIN(walk.pressure * 3 / 2 + 1, INT32_MAX);
        else if (has_cost(aim))
            walk.pressure -= walk.pressure / 8;
    }
    return best;
}
