#include "reseat/drawing/trial.h"

#include <string.h>

bool jari_trial_begin(struct trial *trial, const struct allowed_seats *allowed,
                      const struct partners *partners)
{
    size_t people = allowed->reseat->people;
    size_t seats = allowed->reseat->seats;
    *trial = (struct trial){.partners = partners};
    trial->seating = jari_allocate(people, sizeof *trial->seating);
    trial->taken = jari_allocate(people, sizeof *trial->taken);
    trial->chances = jari_allocate(people, sizeof *trial->chances);
    trial->occupant = jari_allocate(seats, sizeof *trial->occupant);
    trial->pack = jari_allocate(seats, sizeof *trial->pack);
    trial->left_over = jari_allocate(seats, sizeof *trial->left_over);
    if (!trial->seating || !trial->taken || !trial->chances || !trial->occupant || !trial->pack ||
        !trial->left_over)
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
    free(trial->pack);
    free(trial->left_over);
    *trial = (struct trial){0};
}
