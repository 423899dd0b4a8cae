/* Moves people who share a value away from each other, by letting pairs of people change places.
 *
 * Being near someone of one's group costs the weight of the tie. In a small group every other
 * member in the room costs a little too, so that two friends end up at opposite ends. */
#include "base/messages/error.h"
#include "base/numbers/random.h"
#include "exam/placing/neighbours.h"

enum { SMALL_GROUP = 12, MOVES_IN_ALL = 200000, LEAST_SWEEPS = 40, MOST_SWEEPS = 2000 };

struct parting {
    struct placement *placement;
    const struct desks *desks;
    struct groups groups;
    uint32_t *first, *group;       /* person p's groups are at first[p] up to the next, ascending */
    uint64_t *signature;           /* per person: a bit for each of their groups, modulo 64 */
    uint32_t *person_at, *room_at; /* per desk */
    uint32_t *desk_of;             /* per person */
    uint32_t *movable, *grouped;   /* people */
    uint32_t movable_count, grouped_count;
    struct random random;
};

static bool list_groups(struct parting *p)
{
    uint32_t people = p->placement->roster->size;
    for (uint32_t g = 0; g < p->groups.count; g++)
        for (uint32_t m = 0; m < p->groups.list[g].size; m++)
            p->first[p->groups.list[g].members[m]]++;
    for (uint32_t person = 1; person <= people; person++)
        p->first[person] += p->first[person - 1];
    p->group = jari_allocate(p->first[people], sizeof *p->group);
    for (uint32_t g = p->groups.count; p->group && g-- > 0;) {
        for (uint32_t m = 0; m < p->groups.list[g].size; m++) {
            uint32_t person = p->groups.list[g].members[m];
            p->group[--p->first[person]] = g;
            p->signature[person] |= 1ULL << g % 64;
        }
    }
    return p->group;
}

static bool share_a_group(const struct parting *p, uint32_t a, uint32_t b)
{
    if (!(p->signature[a] & p->signature[b]))
        return false;
    for (uint32_t i = p->first[a], j = p->first[b]; i < p->first[a + 1] && j < p->first[b + 1];) {
        if (p->group[i] == p->group[j])
            return true;
        if (p->group[i] < p->group[j])
            i++;
        else
            j++;
    }
    return false;
}

static double cost(const struct parting *p, uint32_t person)
{
    const struct desks *desks = p->desks;
    uint32_t desk = p->desk_of[person];
    double sum = 0;
    if (!p->signature[person])
        return 0;
    for (uint32_t e = desks->ties.first[desk]; e < desks->ties.first[desk + 1]; e++)
        if (share_a_group(p, person, p->person_at[desks->ties.items[e]]))
            sum += desks->weight[e];
    double closest = desks->closest[p->room_at[desk]];
    for (uint32_t i = p->first[person]; i < p->first[person + 1]; i++) {
        const struct group *group = &p->groups.list[p->group[i]];
        for (uint32_t m = 0; group->size <= SMALL_GROUP && m < group->size; m++) {
            uint32_t other = p->desk_of[group->members[m]];
            if (other != desk && p->room_at[other] == p->room_at[desk])
                sum += closest * closest * NEIGHBOUR_WEIGHT / 4 /
                       jari_squared_distance(p->placement, desks->seat[desk], desks->seat[other]);
        }
    }
    return sum;
}

static void change_places(struct parting *p, uint32_t a, uint32_t b)
{
    uint32_t desk = p->desk_of[a];
    p->desk_of[a] = p->desk_of[b];
    p->desk_of[b] = desk;
    p->person_at[p->desk_of[a]] = a;
    p->person_at[desk] = b;
}

static bool may_take(const struct parting *p, uint32_t person, uint32_t from)
{
    const struct placement *placement = p->placement;
    uint32_t seat = p->desks->seat[p->desk_of[from]];
    return jari_suits(&placement->needs, placement->kind[seat], placement->cohort[person]);
}

static void anneal(struct parting *p)
{
    uint32_t sweeps = JARI_MAX(MOVES_IN_ALL / (p->grouped_count + 1), LEAST_SWEEPS);
    sweeps = JARI_MIN(sweeps, MOST_SWEEPS);
    for (uint32_t left = sweeps; left-- > 0 && !jari_search_stopped(p->placement->search, -1);) {
        /* The last third is cold, to settle the small costs of distance. */
        double heat = JARI_MAX(1.5 * left / sweeps - 0.5, 0);
        double temperature = heat * heat * NEIGHBOUR_WEIGHT / 4;
        for (uint32_t i = 0; i < p->grouped_count; i++) {
            uint32_t a = p->grouped[i];
            uint32_t b = p->movable[jari_random_below(&p->random, p->movable_count)];
            double before = cost(p, a);
            if (before == 0 || !may_take(p, a, b) || !may_take(p, b, a))
                continue;
            before += cost(p, b);
            change_places(p, a, b);
            int luck = __builtin_ctzll(jari_random_bits(&p->random) | 1ULL << 32);
            if (!(cost(p, a) + cost(p, b) <= before + luck * temperature))
                change_places(p, a, b);
        }
    }
}

static bool list_close_pairs(const struct parting *p, jari_exam *exam)
{
    const struct lists *ties = &p->desks->ties;
    size_t capacity = 0;
    for (uint32_t desk = 0; desk < ties->count; desk++) {
        for (uint32_t e = ties->first[desk]; e < ties->first[desk + 1]; e++) {
            struct close_pair pair = {p->person_at[desk], p->person_at[ties->items[e]]};
            if (ties->items[e] < desk || p->desks->weight[e] < NEIGHBOUR_WEIGHT ||
                !share_a_group(p, pair.first, pair.second))
                continue;
            if (!jari_reserve(&exam->close_pairs, &capacity, exam->close_pair_count + 1,
                              sizeof pair))
                return false;
            exam->close_pairs[exam->close_pair_count++] = pair;
        }
    }
    return true;
}

static jari_status part(struct parting *p, const uint8_t *pinned, jari_exam *exam,
                        jari_error *error)
{
    struct placement *placement = p->placement;
    JARI_TRY(jari_roster_groups(placement->roster, &p->groups, error));
    if (!list_groups(p))
        return JARI_FAIL_MEMORY(error);
    for (uint32_t desk = 0; desk < placement->roster->size; desk++) {
        uint32_t person = placement->occupant[p->desks->seat[desk]];
        p->person_at[desk] = person;
        p->room_at[desk] = jari_placement_room(placement, p->desks->seat[desk]);
        p->desk_of[person] = desk;
        if (!pinned[person])
            p->movable[p->movable_count++] = person;
        if (!pinned[person] && p->signature[person])
            p->grouped[p->grouped_count++] = person;
    }
    anneal(p);
    for (uint32_t desk = 0; desk < placement->roster->size; desk++) {
        placement->occupant[p->desks->seat[desk]] = p->person_at[desk];
        placement->seat_of[p->person_at[desk]] = p->desks->seat[desk];
    }
    return list_close_pairs(p, exam) ? JARI_OK : JARI_FAIL_MEMORY(error);
}

jari_status jari_keep_apart(struct placement *placement, const struct desks *desks,
                            const uint8_t *pinned, jari_exam *exam, jari_error *error)
{
    size_t people = placement->roster->size;
    struct parting p = {
        .placement = placement,
        .desks = desks,
        .first = jari_allocate(people + 1, sizeof *p.first),
        .signature = jari_allocate(people, sizeof *p.signature),
        .person_at = jari_allocate(people, sizeof *p.person_at),
        .room_at = jari_allocate(people, sizeof *p.room_at),
        .desk_of = jari_allocate(people, sizeof *p.desk_of),
        .movable = jari_allocate(people, sizeof *p.movable),
        .grouped = jari_allocate(people, sizeof *p.grouped),
        .random = jari_random_start(exam->seed, 1),
    };
    jari_status status =
        p.first && p.signature && p.person_at && p.room_at && p.desk_of && p.movable && p.grouped
            ? part(&p, pinned, exam, error)
            : JARI_FAIL_MEMORY(error);
    jari_groups_free(&p.groups);
    free(p.first);
    free(p.group);
    free(p.signature);
    free(p.person_at);
    free(p.room_at);
    free(p.desk_of);
    free(p.movable);
    free(p.grouped);
    return status;
}
