#include "reseat/trial.h"

#include <string.h>

bool jari_trial_begin(struct trial *trial, const struct board *board,
                      const struct partners *partners)
{
    size_t people = board->reseat->people;
    size_t seats = board->reseat->seats;
    *trial = (struct trial){.partners = partners};
    trial->seating = jari_allocate(people, sizeof *trial->seating);
    trial->taken = jari_allocate(people, sizeof *trial->taken);
    trial->chances = jari_allocate(people, sizeof *trial->chances);
    trial->occupant = jari_allocate(seats, sizeof *trial->occupant);
    trial->pool = jari_allocate(seats, sizeof *trial->pool);
    if (!trial->seating || !trial->taken || !trial->chances || !trial->occupant || !trial->pool)
        return false;
    memset(trial->occupant, 0xFF, seats * sizeof *trial->occupant);
    return true;
}

void jari_trial_free(struct trial *trial)
{
    free(trial->seating);
    free(trial->taken);
    free(trial->chances);
    free(trial->occupant);
    free(trial->pool);
    *trial = (struct trial){0};
}

void jari_trial_restart(struct trial *trial, const struct board *board, struct random random)
{
    trial->random = random;
    trial->work = 0;
    for (uint32_t seat = 0, count = 0; board->open_count && count < board->unbroken; seat++)
        if (!jari_seat_broken(board->reseat, seat))
            trial->pool[count++] = seat;
}

bool jari_trial_deal(struct trial *trial, const struct board *board, const uint32_t *people)
{
    uint32_t *pool = trial->pool;
    uint32_t left = board->unbroken;
    for (uint32_t dealt = 0; dealt < board->open_count;) {
        uint32_t pick = jari_random_below(&trial->random, left--);
        uint32_t seat = pool[pick];
        pool[pick] = pool[left];
        pool[left] = seat;
        trial->work += 4;
        if (trial->occupant[seat] != JARI_NONE)
            continue;
        uint32_t person = people[dealt++];
        if (jari_list_holds(&board->bans, person, seat) || !jari_trial_seat(trial, person, seat))
            return false;
    }
    return true;
}
