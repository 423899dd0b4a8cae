#include "reseat/drawing/trial.h"

bool jari_trial_begin(struct trial *trial, const struct allowed_seats *allowed)
{
    size_t people = allowed->model->people;
    size_t seats = allowed->model->seats;
    *trial = (struct trial){.joint = &allowed->joint};
    JARI_TAKE(&trial->pool, trial->seating, people);
    JARI_TAKE(&trial->pool, trial->taken, people);
    JARI_TAKE(&trial->pool, trial->chances, people);
    JARI_TAKE(&trial->pool, trial->pack, seats);
    JARI_TAKE(&trial->pool, trial->left_over, seats);
    trial->occupant = jari_take_unset(&trial->pool, seats);
    return !trial->pool.failed;
}
