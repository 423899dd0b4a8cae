#include "judge/oracles.h"

unsigned oracle_game_runs(const jari_inning *innings, size_t count, const uint8_t order[9])
{
    unsigned runs = 0;
    size_t batter = 0;
    for (size_t inning = 0; inning < count; inning++) {
        bool occupied[4] = {false};
        for (int outs = 0; outs < 3; batter++) {
            int result = innings[inning].results[order[batter % 9] - 1];
            outs += result == 0;
            occupied[0] = true;
            for (int base = 3; result && base >= 0; base--) {
                if (!occupied[base])
                    continue;
                occupied[base] = false;
                if (base + result > 3)
                    runs++;
                else
                    occupied[base + result] = true;
            }
        }
    }
    return runs;
}

jari_baseball_answer oracle_baseball(const jari_inning *innings, size_t count)
{
    jari_baseball_answer best = {0};
    for (unsigned index = 0; index < 40320; index++) {
        uint8_t left[8] = {2, 3, 4, 5, 6, 7, 8, 9};
        uint8_t order[9] = {[3] = 1};
        for (unsigned placed = 0, rest = index, ways = 40320; placed < 8; placed++, rest %= ways) {
            ways /= 8 - placed;
            order[placed + (placed >= 3)] = left[rest / ways];
            memmove(left + rest / ways, left + rest / ways + 1, 7 - rest / ways);
        }
        unsigned runs = oracle_game_runs(innings, count, order);
        if (index == 0 || runs > best.runs) {
            best.runs = runs;
            memcpy(best.order, order, sizeof order);
        }
    }
    return best;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the row is long */
static unsigned seatings(unsigned seats, unsigned vips, unsigned person, unsigned taken)
{
    if (person == seats)
        return 1;
    unsigned ways = 0;
    for (unsigned seat = person ? person - 1 : 0; seat <= person + 1 && seat < seats; seat++)
        if (!(taken >> seat & 1) && (seat == person || !(vips >> person & 1)))
            ways += seatings(seats, vips, person + 1, taken | 1U << seat);
    return ways;
}

unsigned oracle_theater(unsigned seats, unsigned vips)
{
    return seatings(seats, vips, 0, 0);
}

static bool can_copy(size_t a, size_t b, size_t columns)
{
    return labs((long)(a % columns) - (long)(b % columns)) == 1 &&
           labs((long)(a / columns) - (long)(b / columns)) <= 1;
}

unsigned oracle_cheating(size_t rows, size_t columns, const char *cells)
{
    size_t count = rows * columns;
    unsigned best = 0;
    for (uint32_t taken = 0; taken < 1U << count; taken++) {
        bool allowed = (unsigned)__builtin_popcount(taken) > best;
        for (size_t a = 0; allowed && a < count; a++)
            for (size_t b = 0; (taken >> a & 1) && b <= a; b++)
                allowed &= cells[a] == '.' && !((taken >> b & 1) && can_copy(a, b, columns));
        best = allowed ? (unsigned)__builtin_popcount(taken) : best;
    }
    return best;
}

static size_t usable_cell(const json_t *seat, size_t rows, size_t columns, const char *cells)
{
    size_t row = (size_t)json_integer_value(json_array_get(seat, 0)) - 1;
    size_t column = (size_t)json_integer_value(json_array_get(seat, 1)) - 1;
    require(json_array_size(seat) == 2 && row < rows && column < columns);
    require(cells[row * columns + column] == '.');
    return row * columns + column;
}

size_t check_proof(const json_t *proof, size_t rows, size_t columns, const char *cells)
{
    size_t seated = (size_t)json_integer_value(json_object_get(proof, "seated"));
    const json_t *seats = json_object_get(proof, "seats");
    const json_t *cover = json_object_get(proof, "cover");
    require(json_array_size(seats) == seated && json_array_size(cover) == seated);
    size_t count = rows * columns;
    bool *taken = scratch_memory(count, sizeof *taken);
    unsigned *covered = scratch_memory(count, sizeof *covered);
    for (size_t i = 0; i < seated; i++) {
        size_t cell = usable_cell(json_array_get(seats, i), rows, columns, cells);
        require(!taken[cell]);
        taken[cell] = true;
        const json_t *group = json_array_get(cover, i);
        size_t one = usable_cell(json_array_get(group, 0), rows, columns, cells);
        covered[one]++;
        if (json_array_size(group) == 1)
            continue;
        size_t other = usable_cell(json_array_get(group, 1), rows, columns, cells);
        require(json_array_size(group) == 2 && can_copy(one, other, columns));
        covered[other]++;
    }
    for (size_t cell = 0; cell < count; cell++) {
        require(covered[cell] == (cells[cell] == '.'));
        const size_t later[] = {cell + 1, cell + columns - 1, cell + columns + 1};
        for (size_t i = 0; i < COUNT(later); i++)
            require(!(taken[cell] && later[i] < count && taken[later[i]] &&
                      can_copy(cell, later[i], columns)));
    }
    return seated;
}
