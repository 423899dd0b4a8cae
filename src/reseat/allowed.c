#include "reseat/allowed.h"

#include "base/messages/error.h"
#include "seating/rooms/pairs.h"

#include <math.h>
#include <string.h>

enum { PERSON_BITS = 24 };
#define GOLDEN_RATIO 0x9E3779B9U

struct builder {
    struct allowed_seats *allowed;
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
    const jari_reseat *reseat = builder->allowed->reseat;
    builder->reach_binds = reseat->reach != JARI_NONE && reseat->reach < diameter(reseat);
    if (!builder->reach_binds || reseat->row)
        return JARI_OK;
    jari_status status = jari_seats_within(
        reseat->room, (struct nearness){NEAR_STEPS, reseat->reach, 0, 0}, &builder->within, error);
    return status == JARI_BAD_INPUT ? too_many_choices(error) : status;
}

static void offer(struct builder *builder, uint32_t seat)
{
    const struct allowed_seats *allowed = builder->allowed;
    if (!allowed->shut[seat] && builder->banned[seat] != builder->person + 1 &&
        (!builder->needs || (allowed->reseat->room->tags[seat] & builder->needs) == builder->needs))
        jari_lists_add(&builder->allowed->choices, seat);
}

static void offer_range(struct builder *builder, int64_t from, int64_t to)
{
    to = JARI_MIN(to, (int64_t)builder->allowed->reseat->seats - 1);
    for (int64_t seat = JARI_MAX(from, 0); seat <= to; seat++)
        offer(builder, (uint32_t)seat);
}

static void offer_within_reach(struct builder *builder, uint32_t home)
{
    const jari_reseat *reseat = builder->allowed->reseat;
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
    struct allowed_seats *allowed = builder->allowed;
    if (seat == JARI_NONE || allowed->shut[seat] || builder->banned[seat] == builder->person + 1)
        return;
    builder->banned[seat] = builder->person + 1;
    if (allowed->open[builder->person])
        jari_lists_add(&allowed->bans, seat);
}

static void add_person(struct builder *builder, uint32_t person)
{
    struct allowed_seats *allowed = builder->allowed;
    const jari_reseat *reseat = allowed->reseat;
    builder->person = person;
    builder->needs = 0;
    if (reseat->roster &&
        !jari_room_tag_mask(reseat->room, reseat->roster->people[person].needs, &builder->needs))
        return;
    uint32_t fixed = reseat->fixed[person];
    if (fixed != JARI_NONE) {
        if (!jari_seat_broken(reseat, fixed) &&
            (!builder->needs || (reseat->room->tags[fixed] & builder->needs) == builder->needs))
            jari_lists_add(&allowed->choices, fixed);
        return;
    }
    uint32_t home = reseat->home[person];
    bool tethered = builder->reach_binds && home != JARI_NONE;
    allowed->open[person] = !tethered && !builder->needs;
    allowed->open_count += allowed->open[person];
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
    struct allowed_seats *allowed = builder->allowed;
    const jari_reseat *reseat = allowed->reseat;
    for (uint32_t seat = 0; seat < reseat->seats; seat++) {
        allowed->shut[seat] = jari_seat_broken(reseat, seat);
        allowed->unbroken += !allowed->shut[seat];
    }
    for (uint32_t person = 0; person < reseat->people; person++)
        if (reseat->fixed[person] != JARI_NONE)
            allowed->shut[reseat->fixed[person]] = true;
    JARI_TRY(measure_reach(builder, error));
    for (uint32_t person = 0; person < reseat->people; person++) {
        add_person(builder, person);
        jari_lists_end(&allowed->choices);
        jari_lists_end(&allowed->bans);
        if (allowed->choices.failed || allowed->bans.failed)
            return JARI_FAIL_MEMORY(error);
        if (allowed->choices.length > MOST_CHOICES)
            return too_many_choices(error);
    }
    return JARI_OK;
}

jari_status jari_allowed_make(struct allowed_seats *allowed, const jari_reseat *reseat,
                              jari_error *error)
{
    *allowed = (struct allowed_seats){.reseat = reseat};
    struct builder builder = {.allowed = allowed};
    builder.banned = jari_allocate(reseat->seats, sizeof *builder.banned);
    allowed->open = jari_allocate(reseat->people, 1);
    allowed->shut = jari_allocate(reseat->seats, 1);
    jari_status status =
        builder.banned && allowed->open && allowed->shut &&
                jari_lists_begin(&allowed->choices, reseat->people, reseat->seats) &&
                jari_lists_begin(&allowed->bans, reseat->people, reseat->seats)
            ? add_people(&builder, error)
            : JARI_FAIL_MEMORY(error);
    free(builder.banned);
    jari_lists_free(&builder.within);
    return status;
}

void jari_allowed_free(struct allowed_seats *allowed)
{
    jari_lists_free(&allowed->choices);
    jari_lists_free(&allowed->bans);
    free(allowed->open);
    free(allowed->shut);
    *allowed = (struct allowed_seats){0};
}

static bool to_spell_out(const struct allowed_seats *allowed, const struct partners *partners,
                         uint32_t person)
{
    return allowed->open[person] && (!partners || jari_has_partners(partners, person) ||
                                     jari_list_size(&allowed->bans, person));
}

static void spell_out(struct builder *builder, const struct lists *old,
                      const struct partners *partners)
{
    struct allowed_seats *allowed = builder->allowed;
    for (uint32_t person = 0; person < old->count; person++) {
        EACH_ITEM (seat, old, person)
            jari_lists_add(&allowed->choices, *seat);
        if (to_spell_out(allowed, partners, person)) {
            builder->person = person;
            EACH_ITEM (seat, &allowed->bans, person)
                builder->banned[*seat] = person + 1;
            offer_range(builder, 0, old->range);
            allowed->open[person] = false;
            allowed->open_count--;
        }
        jari_lists_end(&allowed->choices);
    }
    memset(allowed->bans.first, 0, ((size_t)old->count + 1) * sizeof *allowed->bans.first);
    allowed->bans.length = 0;
}

jari_status jari_allowed_spell_out(struct allowed_seats *allowed, const struct partners *partners,
                                   size_t most, jari_error *error)
{
    struct lists old = allowed->choices;
    size_t added = 0;
    for (uint32_t person = 0; person < old.count; person++)
        added += to_spell_out(allowed, partners, person) ? allowed->unbroken : 0;
    if (old.length + added > most)
        return too_many_choices(error);
    if (!added)
        return JARI_OK;
    struct builder builder = {.allowed = allowed};
    bool ready = jari_lists_begin(&allowed->choices, old.count, old.range);
    builder.banned = jari_allocate(old.range, sizeof *builder.banned);
    ready = ready && builder.banned;
    if (ready)
        spell_out(&builder, &old, partners);
    free(builder.banned);
    jari_lists_free(&old);
    return ready && !allowed->choices.failed ? JARI_OK : JARI_FAIL_MEMORY(error);
}

uint32_t jari_allowed_order(const struct allowed_seats *allowed, const struct partners *partners,
                            uint32_t *order)
{
    uint64_t *keys = jari_allocate(allowed->choices.count, sizeof *keys);
    if (!keys)
        return JARI_NONE;
    uint32_t count = 0;
    for (uint32_t person = 0; person < allowed->choices.count; person++) {
        uint64_t choices = jari_list_size(&allowed->choices, person);
        uint64_t later = choices > 1 && !jari_has_partners(partners, person);
        uint64_t magnitude = 64 - (uint64_t)__builtin_clzll(choices | 1);
        uint64_t scattered = (uint32_t)(person * GOLDEN_RATIO);
        if (!allowed->open[person])
            keys[count++] = (later << 38 | magnitude << 32 | scattered) << PERSON_BITS | person;
    }
    jari_sort_keys(keys, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = keys[i] & ((1U << PERSON_BITS) - 1);
    free(keys);
    return count;
}
