#include "reseat/drawing/dealer.h"

#include <string.h>

enum { TOKEN = 1 << 30 }; /* plus i: the i-th wanted seat that is left over */

static void order_people(struct dealer *dealer)
{
    const struct allowed_seats *allowed = dealer->allowed;
    uint32_t count = 0;
    for (unsigned risk = 3; risk--;) {
        dealer->at_risk = count;
        for (uint32_t person = 0; person < allowed->choices.count; person++) {
            unsigned own = jari_list_size(&allowed->bans, person) > 0;
            if (allowed->open[person] &&
                risk == (jari_joint_binds(&allowed->joint, person) ? 2 : own))
                dealer->people[count++] = person;
        }
    }
}

static void make_pack(struct dealer *dealer)
{
    const struct allowed_seats *allowed = dealer->allowed;
    uint32_t *wanted = dealer->wanted;
    for (size_t i = 0; i < allowed->choices.length; i++)
        wanted[allowed->choices.items[i]] = true;
    for (uint32_t seat = 0; seat < allowed->choices.range; seat++)
        if (wanted[seat])
            wanted[dealer->wanted_count++] = seat;
        else if (!allowed->shut[seat])
            dealer->pack[dealer->pack_size++] = seat;
    uint32_t listed = allowed->choices.count - allowed->open_count;
    for (uint32_t token = 0; token < dealer->wanted_count - listed; token++)
        dealer->pack[dealer->pack_size++] = TOKEN + token;
}

bool jari_dealer_make(struct dealer *dealer, const struct allowed_seats *allowed)
{
    *dealer = (struct dealer){.allowed = allowed};
    if (!allowed->open_count)
        return true;
    dealer->people = jari_allocate(allowed->open_count, sizeof *dealer->people);
    dealer->pack = jari_allocate(allowed->usable, sizeof *dealer->pack);
    dealer->wanted = jari_allocate(allowed->choices.range, sizeof *dealer->wanted);
    if (!dealer->people || !dealer->pack || !dealer->wanted)
        return false;
    order_people(dealer);
    make_pack(dealer);
    return true;
}

void jari_dealer_free(struct dealer *dealer)
{
    free(dealer->people);
    free(dealer->pack);
    free(dealer->wanted);
    *dealer = (struct dealer){0};
}

void jari_dealer_restart(const struct dealer *dealer, struct trial *trial)
{
    if (dealer->pack)
        memcpy(trial->pack, dealer->pack, dealer->pack_size * sizeof *dealer->pack);
}

static uint32_t next_card(const struct dealer *dealer, struct trial *trial, uint32_t dealt)
{
    uint32_t pick = dealt + jari_random_below(&trial->random, dealer->pack_size - dealt);
    uint32_t card = trial->pack[pick];
    trial->pack[pick] = trial->pack[dealt];
    trial->work += 4;
    return trial->pack[dealt] = card;
}

static bool give(const struct dealer *dealer, struct trial *trial, uint32_t dealt, uint32_t seat)
{
    uint32_t person = dealer->people[dealt];
    return !jari_list_holds(&dealer->allowed->bans, person, seat) &&
           jari_trial_seat(trial, person, seat);
}

bool jari_deal_first(const struct dealer *dealer, struct trial *trial)
{
    for (uint32_t dealt = 0; dealt < dealer->at_risk; dealt++) {
        uint32_t card = next_card(dealer, trial, dealt);
        if (card < TOKEN && !give(dealer, trial, dealt, card))
            return false;
    }
    return true;
}

bool jari_deal_rest(const struct dealer *dealer, struct trial *trial)
{
    for (uint32_t i = 0, left = 0; i < dealer->wanted_count; i++)
        if (trial->occupant[dealer->wanted[i]] == JARI_NONE)
            trial->left_over[left++] = dealer->wanted[i];
    trial->work += dealer->wanted_count + dealer->at_risk;
    for (uint32_t dealt = 0; dealt < dealer->allowed->open_count; dealt++) {
        uint32_t card =
            dealt < dealer->at_risk ? trial->pack[dealt] : next_card(dealer, trial, dealt);
        if ((card >= TOKEN || dealt >= dealer->at_risk) &&
            !give(dealer, trial, dealt, card < TOKEN ? card : trial->left_over[card - TOKEN]))
            return false;
    }
    return true;
}
