/* Ryser's formula for n people and m seats: the sum, over the sets S of up to n seats, of
 * (-1)^(n - |S|) C(m - |S|, m - n) times the product of each person's choices in S.
 * It is worked modulo 2^128, which the count is below. */
#include "base/messages/error.h"
#include "reseat/counting/count.h"

__extension__ typedef unsigned __int128 uint128;

/* The sets that differ only in their lowest seats are lanes, which the compiler vectorises. Three
 * people's counts multiply within 16 bits, six within 32, and twelve within 64. */
enum { LANE_BITS = 8, LANES = 1 << LANE_BITS, DOZENS = 3, PEOPLE = 12 * DOZENS, TASK_BITS = 10 };

struct subsets {
    struct search *search;
    unsigned people, seats, lane_bits, task_bits;
    uint64_t choices[PEOPLE];
    uint16_t low[PEOPLE][LANES];  /* a person's choices among a lane's seats; 1 for padding */
    unsigned ends[LANE_BITS + 1]; /* lanes are in order of size, and each size ends here */
    uint128 weight[MOST_SUBSET_SEATS + 1]; /* by the size of the set */
    uint128 sums[JARI_MAX_THREADS];
};

static void multiply_dozen(const struct subsets *subsets, unsigned first, uint64_t high,
                           uint64_t *restrict products)
{
    uint16_t triples[4][LANES];
    for (unsigned i = 0; i < 4; i++, first += 3) {
        const uint16_t(*low)[LANES] = subsets->low + first;
        uint16_t more[3];
        for (unsigned j = 0; j < 3; j++)
            more[j] = (uint16_t)__builtin_popcountll(subsets->choices[first + j] & high);
        for (size_t lane = 0; lane < LANES; lane++)
            triples[i][lane] = (uint16_t)((low[0][lane] + more[0]) * (low[1][lane] + more[1]) *
                                          (low[2][lane] + more[2]));
    }
    for (size_t lane = 0; lane < LANES; lane++)
        products[lane] = (uint64_t)((uint32_t)triples[0][lane] * triples[1][lane]) *
                         (uint32_t)((uint32_t)triples[2][lane] * triples[3][lane]);
}

static void sum_task(void *context, size_t task, unsigned worker)
{
    struct subsets *subsets = context;
    unsigned bits = subsets->lane_bits + subsets->task_bits;
    if (jari_search_stopped(subsets->search,
                            (double)task / (double)((uint64_t)1 << (subsets->seats - bits))))
        return;
    uint128 sum = 0;
    size_t lanes = (size_t)1 << subsets->lane_bits;
    for (uint64_t high = (uint64_t)task << bits; high >> bits == task; high += lanes) {
        unsigned size = (unsigned)__builtin_popcountll(high);
        uint64_t products[DOZENS][LANES];
        for (unsigned dozen = 0; dozen < DOZENS; dozen++)
            multiply_dozen(subsets, 12 * dozen, high, products[dozen]);
        for (size_t more = 0, lane = 0; more <= subsets->lane_bits; more++) {
            uint128 alike = 0;
            for (; lane < subsets->ends[more]; lane++)
                alike += (uint128)products[0][lane] * products[1][lane] * products[2][lane];
            sum += alike * subsets->weight[size + more];
        }
    }
    subsets->sums[worker] += sum;
}

static void fill_lane(struct subsets *subsets, size_t lane, unsigned set)
{
    for (unsigned person = 0; person < PEOPLE; person++)
        subsets->low[person][lane] =
            person < subsets->people
                ? (uint16_t)__builtin_popcountll(subsets->choices[person] & set)
                : 1;
}

static void prepare(struct subsets *subsets, const struct lists *matrix)
{
    subsets->people = matrix->count;
    subsets->seats = matrix->range;
    subsets->lane_bits = JARI_MIN(subsets->seats, (unsigned)LANE_BITS);
    subsets->task_bits = JARI_MIN(subsets->seats - subsets->lane_bits, (unsigned)TASK_BITS);
    for (uint32_t person = 0; person < matrix->count; person++)
        EACH_ITEM (seat, matrix, person)
            subsets->choices[person] |= (uint64_t)1 << *seat;
    for (unsigned size = 0, lane = 0; size <= subsets->lane_bits; subsets->ends[size++] = lane)
        for (unsigned set = 0; set < 1U << subsets->lane_bits; set++)
            if ((unsigned)__builtin_popcount(set) == size)
                fill_lane(subsets, lane++, set);
    uint64_t ways = 1;
    for (unsigned lack = 0; lack <= subsets->people; lack++) {
        subsets->weight[subsets->people - lack] = lack % 2 ? -(uint128)ways : ways;
        ways = ways * (subsets->seats - subsets->people + lack + 1) / (lack + 1);
    }
}

jari_status jari_count_by_subsets(const struct lists *matrix, struct search *search, mpz_t count,
                                  jari_error *error)
{
    struct subsets *subsets = jari_allocate(1, sizeof *subsets);
    if (!subsets)
        return JARI_FAIL_MEMORY(error);
    subsets->search = search;
    prepare(subsets, matrix);
    size_t tasks = (size_t)1 << (subsets->seats - subsets->lane_bits - subsets->task_bits);
    jari_run_tasks(search->options.threads, tasks, sum_task, subsets);
    uint128 sum = 0;
    for (size_t worker = 0; worker < JARI_MAX_THREADS; worker++)
        sum += subsets->sums[worker];
    free(subsets);
    mpz_import(count, 1, 1, sizeof sum, 0, 0, &sum);
    return search->stopped ? jari_search_give_up(search, error) : JARI_OK;
}
