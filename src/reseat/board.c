#include "reseat/board.h"

#include "base/messages/error.h"
#include "seating/rooms/pairs.h"

#include <math.h>
#include <string.h>

enum { PERSON_BITS = 24 };
#define GOLDEN_RATIO 0x9E3779B9U

struct builder {
    struct board *board;
    struct lists within; /* in a room: the seats within reach of each seat */
    bool reach_binds;
    uint32_t *banned; /* per seat: one more than the last person who may not have it */
    uint32_t person;
    uint64_t needs;
};

static jari_status too_many_choices(jari_error *error)
{
    return PROSE_FAIL(error, JARI_GAVE_UP,
                      "out of reach: the people have too many choices of seat between them to "
                      "go through; give a short --reach, or use fewer seats");
}

static double diameter(const jari_reseat *reseat)
{
    if (reseat->row)
        return reseat->ring ? reseat->seats >> 1 : reseat->seats - 1;
    /* dx + dy is the larger of the distances along the two diagonals. */
    double least[2] = {HUGE_VAL, HUGE_VAL};
    double most[2] = {-HUGE_VAL, -HUGE_VAL};
    for (uint32_t seat = 0; seat < reseat->seats; seat++) {
        const jari_seat *at = &reseat->room->seats[seat];
        double along[2] = {at->x + at->y, at->x - at->y};
        for (size_t i = 0; i < 2; i++) {
            least[i] = fmin(least[i], along[i]);
            most[i] = fmax(most[i], along[i]);
        }
    }
    return fmax(most[0] - least[0], most[1] - least[1]);
}

static jari_status measure_reach(struct builder *builder, jari_error *error)
{
    const jari_reseat *reseat = builder->board->reseat;
    builder->reach_binds = reseat->reach != JARI_NONE && reseat->reach < diameter(reseat);
    if (!builder->reach_binds || reseat->row)
        return JARI_OK;
    jari_status status = jari_seats_within(
        reseat->room, (struct nearness){NEAR_STEPS, reseat->reach, 0, 0}, &builder->within, error);
    return status == JARI_BAD_INPUT ? too_many_choices(error) : status;
}

static void offer(struct builder *builder, uint32_t seat)
{
    const struct board *board = builder->board;
    if (!board->shut[seat] && builder->banned[seat] != builder->person + 1 &&
        (!builder->needs || (board->reseat->room->tags[seat] & builder->needs) == builder->needs))
        jari_lists_add(&builder->board->choices, seat);
}

static void offer_range(struct builder *builder, int64_t from, int64_t to)
{
    to = JARI_MIN(to, (int64_t)builder->board->reseat->seats - 1);
    for (int64_t seat = JARI_MAX(from, 0); seat <= to; seat++)
        offer(builder, (uint32_t)seat);
}

static void offer_within_reach(struct builder *builder, uint32_t home)
{
    const jari_reseat *reseat = builder->board->reseat;
    if (reseat->row) {
        int64_t turn = reseat->ring ? reseat->seats : 0;
        for (int64_t centre = home - turn; centre <= home + turn; centre += reseat->seats)
            offer_range(builder, centre - reseat->reach, centre + reseat->reach);
        return;
    }
    const struct lists *within = &builder->within;
    uint32_t at = within->first[home];
    for (; at < within->first[home + 1] && within->items[at] < home; at++)
        offer(builder, within->items[at]);
    offer(builder, home);
    for (; at < within->first[home + 1]; at++)
        offer(builder, within->items[at]);
}

static void ban(struct builder *builder, uint32_t seat)
{
    struct board *board = builder->board;
    if (seat == JARI_NONE || board->shut[seat] || builder->banned[seat] == builder->person + 1)
        return;
    builder->banned[seat] = builder->person + 1;
    if (board->open[builder->person])
        jari_lists_add(&board->bans, seat);
}

static void add_person(struct builder *builder, uint32_t person)
{
    struct board *board = builder->board;
    const jari_reseat *reseat = board->reseat;
    builder->person = person;
    builder->needs = 0;
    if (reseat->roster &&
        !jari_room_tag_mask(reseat->room, reseat->roster->people[person].needs, &builder->needs))
        return;
    uint32_t fixed = reseat->fixed[person];
    if (fixed != JARI_NONE) {
        if (!jari_seat_broken(reseat, fixed) &&
            (!builder->needs || (reseat->room->tags[fixed] & builder->needs) == builder->needs))
            jari_lists_add(&board->choices, fixed);
        return;
    }
    uint32_t home = reseat->home[person];
    bool tethered = builder->reach_binds && home != JARI_NONE;
    board->open[person] = !tethered && !builder->needs;
    board->open_count += board->open[person];
    if (reseat->must_move)
        ban(builder, home);
    for (uint32_t age = 0; age < reseat->histories; age++)
        ban(builder, jari_past_seat(reseat, age, person));
    if (tethered)
        offer_within_reach(builder, home);
    else if (builder->needs)
        offer_range(builder, 0, reseat->seats);
}

static jari_status add_people(struct builder *builder, jari_error *error)
{
    struct board *board = builder->board;
    const jari_reseat *reseat = board->reseat;
    for (uint32_t seat = 0; seat < reseat->seats; seat++) {
        board->shut[seat] = jari_seat_broken(reseat, seat);
        board->unbroken += !board->shut[seat];
    }
    for (uint32_t person = 0; person < reseat->people; person++)
        if (reseat->fixed[person] != JARI_NONE)
            board->shut[reseat->fixed[person]] = true;
    JARI_TRY(measure_reach(builder, error));
    for (uint32_t person = 0; person < reseat->people; person++) {
        add_person(builder, person);
        jari_lists_end(&board->choices);
        jari_lists_end(&board->bans);
        if (board->choices.failed || board->bans.failed)
            return JARI_FAIL_MEMORY(error);
        if (board->choices.length > MOST_CHOICES)
            return too_many_choices(error);
    }
    return JARI_OK;
}

jari_status jari_board_make(struct board *board, const jari_reseat *reseat, jari_error *error)
{
    *board = (struct board){.reseat = reseat};
    struct builder builder = {.board = board};
    builder.banned = jari_allocate(reseat->seats, sizeof *builder.banned);
    board->open = jari_allocate(reseat->people, 1);
    board->shut = jari_allocate(reseat->seats, 1);
    jari_status status = builder.banned && board->open && board->shut &&
                                 jari_lists_begin(&board->choices, reseat->people, reseat->seats) &&
                                 jari_lists_begin(&board->bans, reseat->people, reseat->seats)
                             ? add_people(&builder, error)
                             : JARI_FAIL_MEMORY(error);
    free(builder.banned);
    jari_lists_free(&builder.within);
    return status;
}

void jari_board_free(struct board *board)
{
    jari_lists_free(&board->choices);
    jari_lists_free(&board->bans);
    free(board->open);
    free(board->shut);
    *board = (struct board){0};
}

static bool to_spell_out(const struct board *board, const struct partners *partners,
                         uint32_t person)
{
    return board->open[person] && (!partners || jari_has_partners(partners, person) ||
                                   jari_list_size(&board->bans, person));
}

static void spell_out(struct builder *builder, const struct lists *old,
                      const struct partners *partners)
{
    struct board *board = builder->board;
    for (uint32_t person = 0; person < old->count; person++) {
        EACH_ITEM (seat, old, person)
            jari_lists_add(&board->choices, *seat);
        if (to_spell_out(board, partners, person)) {
            builder->person = person;
            EACH_ITEM (seat, &board->bans, person)
                builder->banned[*seat] = person + 1;
            offer_range(builder, 0, old->range);
            board->open[person] = false;
            board->open_count--;
        }
        jari_lists_end(&board->choices);
    }
    memset(board->bans.first, 0, ((size_t)old->count + 1) * sizeof *board->bans.first);
    board->bans.length = 0;
}

jari_status jari_board_spell_out(struct board *board, const struct partners *partners, size_t most,
                                 jari_error *error)
{
    struct lists old = board->choices;
    size_t added = 0;
    for (uint32_t person = 0; person < old.count; person++)
        added += to_spell_out(board, partners, person) ? board->unbroken : 0;
    if (old.length + added > most)
        return too_many_choices(error);
    if (!added)
        return JARI_OK;
    struct builder builder = {.board = board};
    bool ready = jari_lists_begin(&board->choices, old.count, old.range);
    builder.banned = jari_allocate(old.range, sizeof *builder.banned);
    ready = ready && builder.banned;
    if (ready)
        spell_out(&builder, &old, partners);
    free(builder.banned);
    jari_lists_free(&old);
    return ready && !board->choices.failed ? JARI_OK : JARI_FAIL_MEMORY(error);
}

uint32_t jari_board_order(const struct board *board, const struct partners *partners,
                          uint32_t *order)
{
    uint64_t *keys = jari_allocate(board->choices.count, sizeof *keys);
    if (!keys)
        return JARI_NONE;
    uint32_t count = 0;
    for (uint32_t person = 0; person < board->choices.count; person++) {
        uint64_t choices = jari_list_size(&board->choices, person);
        uint64_t later = choices > 1 && !jari_has_partners(partners, person);
        uint64_t magnitude = 64 - (uint64_t)__builtin_clzll(choices | 1);
        uint64_t scattered = (uint32_t)(person * GOLDEN_RATIO);
        if (!board->open[person])
            keys[count++] = (later << 38 | magnitude << 32 | scattered) << PERSON_BITS | person;
    }
    jari_sort_keys(keys, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = keys[i] & ((1U << PERSON_BITS) - 1);
    free(keys);
    return count;
}
