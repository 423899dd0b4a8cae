#include "cases.h"

#include <limits.h>

static const char *list_tags(unsigned tags)
{
    return text_of("%s%s%s%s", tags & TAG_LEFT ? "left;" : "",
                   tags & TAG_ACCESSIBLE ? "accessible;" : "", tags & TAG_POWER ? "power;" : "",
                   tags & TAG_FRONT ? "front" : "");
}

static unsigned some_tags(uint64_t *seed, uint32_t one_in)
{
    unsigned tags = 0;
    for (unsigned tag = TAG_LEFT; tag <= TAG_FRONT; tag *= 2)
        tags |= pick(seed, one_in) == 0 ? tag : 0;
    return tags;
}

static void make_room(struct small_exam *exam, uint64_t *seed, int room, uint32_t tag_rarity)
{
    int most = MOST_SEATS / exam->room_count;
    int count = most - (int)pick(seed, (uint32_t)most / 2);
    int width = 2 + (int)pick(seed, 4);
    jari_seat seats[MOST_SEATS];
    for (int i = 0, cell = 0; i < count; i++, cell++) {
        cell += cell % width > 0 && pick(seed, 8) == 0; /* a gap, but never a whole row */
        struct small_seat seat = {room,
                                  i,
                                  cell % width + 1,
                                  cell / width + 1,
                                  some_tags(seed, tag_rarity),
                                  pick(seed, 15) == 0};
        seats[i] = (jari_seat){.label = text_of("S%d", exam->seat_count),
                               .tags = list_tags(seat.tags),
                               .x = seat.x,
                               .y = seat.y,
                               .broken = seat.broken};
        exam->seats[exam->seat_count++] = seat;
    }
    jari_room_options options = {sizeof options, text_of("room%d", room),
                                 .front_rows = JARI_NO_FRONT_ROWS};
    jari_error error;
    assert_ok(jari_room_new(seats, (size_t)count, &options, &exam->owned[room], &error), error);
    exam->rooms[room] = exam->owned[room];
}

static void add_person(struct small_exam *exam, uint64_t *seed, uint32_t neediness)
{
    int p = exam->person_count++;
    uint32_t seats = (uint32_t)exam->seat_count;
    struct small_person *person = &exam->people[p];
    unsigned tags = exam->seats[pick(seed, seats)].tags;
    person->needs = pick(seed, 4) < neediness ? tags & ~some_tags(seed, 3) : 0;
    person->fixed = pick(seed, 12) == 0 ? (int)pick(seed, seats) : NOWHERE;
    person->had = p == 0 || pick(seed, 4) ? (int)pick(seed, seats) : NOWHERE;
    jari_person row = {sizeof row, .name = text_of("Person %d", p), .id = text_of("%d", p + 1)};
    jari_error error;
    if (person->had != NOWHERE) {
        row.seat = text_of("S%d", person->had);
        assert_ok(jari_roster_add(exam->before, &row, &error), error);
    }
    row.seat = NULL;
    row.needs = list_tags(person->needs);
    row.fixed = person->fixed == NOWHERE ? NULL : text_of("S%d", person->fixed);
    assert_ok(jari_roster_add(exam->roster, &row, &error), error);
}

void make_small_exam(struct small_exam *exam, uint64_t *seed, int room_count)
{
    static const double distances[] = {1.2, 1.5, 2, 2.1};
    *exam = (struct small_exam){.room_count = room_count};
    exam->rule = (jari_rule){.size = sizeof exam->rule,
                             .kind = (jari_rule_kind)(JARI_RULE_CHEATING + pick(seed, 6)),
                             .free_rows = pick(seed, 10) ? 0 : 3};
    if (exam->rule.kind == JARI_RULE_DISTANCE)
        exam->rule.distance = distances[pick(seed, COUNT(distances))];
    uint32_t tag_rarity = 2 + pick(seed, 8);
    for (int room = 0; room < room_count; room++)
        make_room(exam, seed, room, tag_rarity);
    jari_error error;
    assert_ok(jari_roster_new(NULL, &exam->roster, &error), error);
    assert_ok(jari_roster_new(NULL, &exam->before, &error), error);
    uint32_t neediness = pick(seed, 5);
    for (uint32_t count = 2 + pick(seed, (uint32_t)exam->seat_count / 2); count; count--)
        add_person(exam, seed, neediness);
}

void free_small_exam(struct small_exam *exam)
{
    for (int room = 0; room < exam->room_count; room++)
        jari_room_free(exam->owned[room]);
    jari_roster_free(exam->roster);
    jari_roster_free(exam->before);
}

static bool too_close(const struct small_exam *exam, int first, int second)
{
    const struct small_seat *a = &exam->seats[first];
    const struct small_seat *b = &exam->seats[second];
    int dx = abs(a->x - b->x);
    int dy = abs(a->y - b->y);
    if (a->room != b->room)
        return false;
    switch (exam->rule.kind) {
    case JARI_RULE_CHEATING:
        return dy <= 1 && dx == 1;
    case JARI_RULE_SIDES:
        return dy == 0 && dx <= 1;
    case JARI_RULE_CROSS:
        return dx + dy <= 1;
    case JARI_RULE_AROUND:
        return dx <= 1 && dy <= 1;
    default:
        return dx * dx + dy * dy < exam->rule.distance * exam->rule.distance;
    }
}

static bool may_sit(const struct small_exam *exam, int p, int seat, unsigned taken)
{
    const struct small_person *person = &exam->people[p];
    const struct small_seat *facts = &exam->seats[seat];
    if (facts->broken || (exam->rule.free_rows && facts->y % (int)exam->rule.free_rows == 0) ||
        (person->needs & ~facts->tags) || (person->fixed != NOWHERE && person->fixed != seat))
        return false;
    for (int other = 0; other < exam->seat_count; other++)
        if (taken >> other & 1 && (other == seat || too_close(exam, seat, other)))
            return false;
    return true;
}

static int moves(const struct small_person *person, int seat)
{
    return person->had != NOWHERE && person->had != seat;
}

/* What depends only on which seats are taken. */
static struct truth measure_seats(const struct small_exam *exam, unsigned taken, int moved)
{
    struct truth result = {.feasible = true, .fewest_moves = moved, .widest = INT_MAX};
    for (int p = 0; p < exam->person_count; p++) {
        const struct small_person *person = &exam->people[p];
        unsigned tags = person->fixed == NOWHERE ? person->needs : exam->seats[person->fixed].tags;
        result.fewest_wasted -= (tags & ~(unsigned)TAG_FRONT) != 0;
    }
    for (int i = 0; i < exam->seat_count; i++) {
        const struct small_seat *a = &exam->seats[i];
        if (!(taken >> i & 1))
            continue;
        result.fewest_wasted += (a->tags & ~(unsigned)TAG_FRONT) != 0;
        result.fewest_first_rooms = a->room + 1;
        for (const struct small_seat *b = exam->seats; b < a; b++) {
            int squared = (a->x - b->x) * (a->x - b->x) + (a->y - b->y) * (a->y - b->y);
            if (taken >> (b - exam->seats) & 1 && a->room == b->room && squared < result.widest)
                result.widest = squared;
        }
    }
    return result;
}

static void take_the_best(struct truth *best, struct truth one)
{
    if (!best->feasible)
        *best = one;
    if (one.fewest_moves < best->fewest_moves)
        best->fewest_moves = one.fewest_moves;
    if (one.fewest_first_rooms < best->fewest_first_rooms)
        best->fewest_first_rooms = one.fewest_first_rooms;
    if (one.fewest_wasted < best->fewest_wasted ||
        (one.fewest_wasted == best->fewest_wasted && one.widest > best->widest)) {
        best->fewest_wasted = one.fewest_wasted;
        best->widest = one.widest;
    }
}

struct truth find_truth(const struct small_exam *exam)
{
    /* Per set of k seats: one more than the fewest moves that put the first k people there. */
    static uint8_t cost[1 << MOST_SEATS];
    struct truth best = {0};
    memset(cost, 0, sizeof cost);
    cost[0] = 1;
    for (unsigned taken = 0; taken < 1U << exam->seat_count; taken++) {
        int p = __builtin_popcount(taken);
        if (cost[taken] && p == exam->person_count)
            take_the_best(&best, measure_seats(exam, taken, cost[taken] - 1));
        for (int seat = 0; cost[taken] && p < exam->person_count && seat < exam->seat_count;
             seat++) {
            uint8_t *next = &cost[taken | 1U << seat];
            int sum = cost[taken] + moves(&exam->people[p], seat);
            if (may_sit(exam, p, seat, taken) && (!*next || sum < *next))
                *next = (uint8_t)sum;
        }
    }
    return best;
}

struct truth measure_plan(const struct small_exam *exam, const jari_plan *plan)
{
    unsigned taken = 0;
    int moved = 0;
    for (int p = 0; p < exam->person_count; p++) {
        jari_place place = jari_plan_place(plan, (uint32_t)p);
        int seat = 0;
        while (seat < exam->seat_count && (exam->seats[seat].room != (int)place.room ||
                                           exam->seats[seat].index != (int)place.seat))
            seat++;
        check(seat < exam->seat_count && may_sit(exam, p, seat, taken), "person %d is misplaced",
              p);
        taken |= 1U << seat;
        moved += moves(&exam->people[p], seat);
    }
    return measure_seats(exam, taken, moved);
}

char *full_map(unsigned rows, unsigned columns)
{
    char *map = scratch_memory((size_t)rows * (columns + 1) + 1, 1);
    for (size_t i = 0; i < (size_t)rows * (columns + 1); i++)
        map[i] = i % (columns + 1) == columns ? '\n' : '.';
    return map;
}

jari_room *room_of_map(const char *name, const char *map)
{
    jari_room_options options = {sizeof options, .name = name};
    jari_room *room = NULL;
    jari_error error;
    assert_ok(jari_room_from_map(map, &options, &room, &error), error);
    return room;
}

jari_roster *roster_of_text(const char *text, const char *apart_column)
{
    jari_input input = input_of_text(text);
    jari_roster_options options = {sizeof options, NULL, &apart_column, apart_column != NULL,
                                   .flags = 0};
    jari_roster *roster = NULL;
    jari_error error;
    assert_ok(jari_roster_read(&input, &options, &roster, &error), error);
    return roster;
}

char *plan_text(const jari_plan *plan)
{
    struct capture *csv = capture(JARI_FORMAT_CSV);
    jari_error error;
    assert_ok(jari_plan_write(plan, &csv->output, &error), error);
    return csv->text;
}

jari_roster *roster_of_plan(const jari_plan *plan)
{
    return roster_of_text(plan_text(plan), NULL);
}
