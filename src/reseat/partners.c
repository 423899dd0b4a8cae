#include "reseat/partners.h"

#include "base/messages/error.h"

#include <string.h>

jari_status jari_seats_within(const jari_room *room, struct nearness nearness, struct lists *graph,
                              jari_error *error)
{
    uint8_t *present = malloc(room->size);
    if (!present)
        return JARI_FAIL_MEMORY(error);
    memset(present, 1, room->size);
    jari_status status = jari_room_pairs(room, &nearness, present, graph, error);
    free(present);
    return status;
}

static jari_status list_adjacent(const jari_reseat *reseat, enum near_kind kind,
                                 struct lists *lists, jari_error *error)
{
    if (!jari_lists_begin(lists, reseat->seats, reseat->seats))
        return JARI_FAIL_MEMORY(error);
    struct lists graph = {0};
    JARI_TRY(jari_seats_within(reseat->room, (struct nearness){kind, 1, 0, 0}, &graph, error));
    uint32_t last = reseat->seats - 1;
    for (uint32_t seat = 0; seat <= last; seat++) {
        for (uint32_t at = graph.first[seat]; at < graph.first[seat + 1]; at++)
            jari_lists_add(lists, graph.items[at]);
        if (reseat->ring && last > 1 && (seat == 0 || seat == last))
            jari_lists_add(lists, last - seat);
        jari_lists_end(lists);
    }
    jari_lists_free(&graph);
    return lists->failed ? JARI_FAIL_MEMORY(error) : JARI_OK;
}

static bool list_groups(struct partners *partners, const jari_reseat *reseat)
{
    struct lists members;
    bool done = jari_lists_begin(&members, reseat->groups.count, reseat->people);
    for (uint32_t group = 0; done && group < reseat->groups.count; group++) {
        for (uint32_t i = 0; i < reseat->groups.list[group].size; i++)
            jari_lists_add(&members, reseat->groups.list[group].members[i]);
        jari_lists_end(&members);
    }
    done = done && !members.failed && jari_lists_invert(&members, &partners->groups);
    jari_lists_free(&members);
    return done;
}

/* `sat` has, for each history and seat, one more than the person who sat there. */
static void add_former(struct partners *partners, const jari_reseat *reseat, const uint32_t *sat,
                       uint32_t person)
{
    for (uint32_t age = 0; age < reseat->new_neighbours; age++) {
        uint32_t seat = jari_past_seat(reseat, age, person);
        const uint32_t *occupant = sat + (size_t)age * reseat->seats;
        if (seat == JARI_NONE || occupant[seat] != person + 1)
            continue;
        EACH_ITEM (side, &partners->beside, seat) {
            uint32_t other = occupant[*side] - 1;
            if (other != JARI_NONE &&
                (reseat->fixed[person] == JARI_NONE || reseat->fixed[other] == JARI_NONE))
                jari_lists_add(&partners->former, other);
        }
    }
}

static bool list_former(struct partners *partners, const jari_reseat *reseat)
{
    uint32_t *sat = jari_allocate((size_t)reseat->new_neighbours * reseat->seats, sizeof *sat);
    bool ready = sat && jari_lists_begin(&partners->former, reseat->people, reseat->people);
    for (uint32_t age = 0; ready && age < reseat->new_neighbours; age++)
        for (uint32_t person = 0; person < reseat->people; person++)
            if (jari_past_seat(reseat, age, person) != JARI_NONE)
                sat[(size_t)age * reseat->seats + jari_past_seat(reseat, age, person)] = person + 1;
    for (uint32_t person = 0; ready && person < reseat->people; person++) {
        add_former(partners, reseat, sat, person);
        jari_lists_end(&partners->former);
    }
    free(sat);
    return ready && !partners->former.failed;
}

static uint64_t *summarise(const struct lists *lists)
{
    uint64_t *bits = jari_allocate(lists->count, sizeof *bits);
    for (uint32_t list = 0; bits && list < lists->count; list++)
        EACH_ITEM (item, lists, list)
            bits[list] |= (uint64_t)1 << (*item & 63);
    return bits;
}

jari_status jari_partners_make(struct partners *partners, const jari_reseat *reseat,
                               jari_error *error)
{
    *partners = (struct partners){0};
    if (!reseat->groups.count && !reseat->new_neighbours)
        return JARI_OK;
    JARI_TRY(list_adjacent(reseat, NEAR_BOX, &partners->around, error));
    JARI_TRY(list_adjacent(reseat, NEAR_SIDES, &partners->beside, error));
    if (!list_groups(partners, reseat) || !list_former(partners, reseat))
        return JARI_FAIL_MEMORY(error);
    partners->group_bits = summarise(&partners->groups);
    partners->former_bits = summarise(&partners->former);
    if (!partners->group_bits || !partners->former_bits)
        return JARI_FAIL_MEMORY(error);
    partners->any = partners->groups.length || partners->former.length;
    return JARI_OK;
}

void jari_partners_free(struct partners *partners)
{
    jari_lists_free(&partners->groups);
    jari_lists_free(&partners->former);
    jari_lists_free(&partners->around);
    jari_lists_free(&partners->beside);
    free(partners->group_bits);
    free(partners->former_bits);
    *partners = (struct partners){0};
}

static bool share_group(const struct partners *partners, uint32_t person, uint32_t other)
{
    EACH_ITEM (group, &partners->groups, person)
        if (jari_list_holds(&partners->groups, other, *group))
            return true;
    return false;
}

uint32_t jari_partner_near(const struct partners *partners, const uint32_t *occupant,
                           uint32_t person, uint32_t seat)
{
    uint64_t former = partners->former_bits[person];
    uint64_t groups = partners->group_bits[person];
    if (former)
        EACH_ITEM (side, &partners->beside, seat) {
            uint32_t other = occupant[*side];
            if ((other != JARI_NONE) & (former >> (other & 63)) &&
                jari_list_holds(&partners->former, person, other))
                return other;
        }
    if (groups)
        EACH_ITEM (near, &partners->around, seat) {
            uint32_t other = occupant[*near];
            if (other != JARI_NONE && groups & partners->group_bits[other] &&
                share_group(partners, person, other))
                return other;
        }
    return JARI_NONE;
}

/* Covers the seats with blocks in which all are adjacent. A group has at most one person in each.
 */
static uint32_t count_blocks(const struct lists *around, const jari_reseat *reseat,
                             uint32_t *block_of)
{
    uint32_t blocks = 0;
    for (uint32_t seat = 0; seat < reseat->seats; seat++) {
        if (block_of[seat] || jari_seat_broken(reseat, seat))
            continue;
        block_of[seat] = ++blocks;
        uint32_t size = 1;
        EACH_ITEM (candidate, around, seat) {
            uint32_t touched = 0;
            EACH_ITEM (member, around, *candidate)
                touched += block_of[*member] == blocks;
            if (touched == size && !block_of[*candidate] && !jari_seat_broken(reseat, *candidate)) {
                block_of[*candidate] = blocks;
                size++;
            }
        }
    }
    return blocks;
}

jari_status jari_partners_check(const struct partners *partners, const jari_reseat *reseat,
                                jari_error *error)
{
    if (!reseat->groups.count)
        return JARI_OK;
    uint32_t *block_of = jari_allocate(reseat->seats, sizeof *block_of);
    if (!block_of)
        return JARI_FAIL_MEMORY(error);
    uint32_t blocks = count_blocks(&partners->around, reseat, block_of);
    free(block_of);
    for (uint32_t i = 0; i < reseat->groups.count; i++) {
        const struct group *group = &reseat->groups.list[i];
        if (group->size > blocks)
            return PROSE_FAIL(error, JARI_IMPOSSIBLE,
                              "no seating exists: %u people share '%s' in the column '%s', and at "
                              "most %u can sit in this room with no two adjacent",
                              group->size, group->value, group->column, blocks);
    }
    return JARI_OK;
}
