/* The three classic problems, each with its witness. */
#include <jari/jari.h>
#include <stdio.h>

static jari_status baseball(jari_error *error)
{
    const jari_inning innings[] = {{{4, 0, 0, 0, 1, 1, 1, 0, 0}}, {{0, 2, 0, 0, 0, 0, 0, 3, 0}}};
    jari_baseball_answer best;
    jari_status status = jari_baseball_solve(innings, 2, NULL, &best, error);
    if (status != JARI_OK)
        return status;
    printf("%u runs with the order", best.runs);
    for (size_t slot = 0; slot < JARI_BASEBALL_PLAYERS; slot++)
        printf(" %u", best.order[slot]);
    printf("\n");
    return JARI_OK;
}

static jari_status theater(jari_error *error)
{
    const uint32_t vips[] = {40, 4};
    jari_theater *row = NULL;
    jari_status status = jari_theater_solve(120, vips, 2, &row, error);
    if (status != JARI_OK)
        return status;
    size_t count = 0;
    const uint32_t *lengths = jari_theater_stretches(row, &count);
    printf("%s seatings =", jari_theater_count(row));
    for (size_t i = 0; i < count; i++)
        printf(" F(%u)", lengths[i] + 1);
    printf("\n");
    jari_theater_free(row);
    return JARI_OK;
}

static jari_status cheating(jari_error *error)
{
    jari_cheating *room = NULL;
    jari_status status = jari_cheating_solve(2, 4, ".xx....x", &room, error);
    if (status != JARI_OK)
        return status;
    printf("%zu students:\n", jari_cheating_seated(room));
    for (size_t row = 0; row < 2; row++) {
        for (size_t column = 0; column < 4; column++) {
            jari_cheating_cell cell = jari_cheating_at(room, row, column);
            putchar(cell.taken ? 'O' : cell.usable ? '.' : 'x');
        }
        printf("\n");
    }
    jari_cheating_free(room);
    return JARI_OK;
}

int main(void)
{
    jari_error error;
    if (baseball(&error) != JARI_OK || theater(&error) != JARI_OK || cheating(&error) != JARI_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
