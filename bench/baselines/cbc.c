/* A room's capacity by CBC alone, with its default settings and a row for each maximal clique.
 * Usage: baseline-cbc DISTANCE SECONDS < SEATS, where SEATS is a header and then lines "x,y". */
#include <jari/mip.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SEATS = 2000, MOST_TERMS = 1000000 };

static double x[MOST_SEATS], y[MOST_SEATS], ones[MOST_TERMS];
static bool conflict[MOST_SEATS][MOST_SEATS];
static uint32_t seats, rows, first[MOST_TERMS], variable[MOST_TERMS];

/* The first seat from `from` on that conflicts with all of a clique, or `seats`. */
static uint32_t next_member(const uint32_t *clique, uint32_t size, uint32_t from)
{
    for (; from < seats; from++) {
        uint32_t i = 0;
        while (i < size && conflict[clique[i]][from])
            i++;
        if (i == size)
            break;
    }
    return from;
}

static void list_maximal_cliques(void)
{
    static uint32_t clique[MOST_SEATS];
    for (uint32_t size = 0, from = 0; size || from < seats;) {
        uint32_t seat = next_member(clique, size, from);
        if (seat == seats) {
            from = clique[--size] + 1;
            continue;
        }
        clique[size++] = seat;
        from = seat + 1;
        if (next_member(clique, size, 0) < seats)
            continue;
        if (first[rows] + size >= MOST_TERMS)
            exit(2);
        for (uint32_t i = 0; i < size; i++)
            variable[first[rows] + i] = clique[i];
        first[rows + 1] = first[rows] + size;
        rows++;
    }
}

int main(int count, char **arguments)
{
    if (count != 3 || scanf("%*s") != 0)
        return 2;
    while (seats < MOST_SEATS && scanf("%lf,%lf", &x[seats], &y[seats]) == 2)
        seats++;
    double distance = strtod(arguments[1], NULL) * (1 - 1e-9);
    for (uint32_t a = 0; a < seats; a++)
        for (uint32_t b = 0; b < a; b++)
            conflict[a][b] = conflict[b][a] = hypot(x[a] - x[b], y[a] - y[b]) < distance;
    list_maximal_cliques();
    for (uint32_t i = 0; i < seats || i < rows; i++)
        ones[i] = 1;
    jari_program program = {
        .size = sizeof program,
        .variables = seats,
        .rows = rows,
        .objective = ones,
        .first = first,
        .variable = variable,
        .upper = ones,
        .time_limit = strtod(arguments[2], NULL),
    };
    static uint8_t values[MOST_SEATS];
    jari_solver_result result = {.values = values};
    if (jari_cbc()->solve(NULL, &program, &result, NULL) != JARI_OK)
        return 3;
    uint32_t seated = 0;
    for (uint32_t seat = 0; seat < seats; seat++)
        seated += values[seat];
    printf("%u, %s\n", seated, result.verdict == JARI_SOLVER_OPTIMAL ? "proven" : "not proven");
    return 0;
}
