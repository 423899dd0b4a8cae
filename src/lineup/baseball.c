/* Known outcomes: plays every order. A task fixes the first two slots, and its 720 orders go
 * through a kernel in lexicographic order. */
#include "lineup/baseball.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/search.h"

#include <math.h>
#include <string.h>

enum {
    CLEANUP_SLOT = 3,
    TASKS = 8 * 7,
    OPEN_SLOTS = 6,
    TASK_ORDERS = 720,
    PADDED_ORDERS = (TASK_ORDERS + BLOCK_ORDERS - 1) / BLOCK_ORDERS * BLOCK_ORDERS,
    INNINGS_PER_THREAD = 12 /* fewer take less time than starting a thread */
};

static const size_t open_slots[OPEN_SLOTS] = {2, 4, 5, 6, 7, 8};

struct game {
    struct search search;
    struct known_inning *innings;
    size_t count;
    /* Per open slot and order, which of the six remaining players bats there. The padding repeats
     * the last order. */
    uint8_t ranks[OPEN_SLOTS][PADDED_ORDERS];
    jari_baseball_answer best[TASKS];
};

static void list_ranks(uint8_t ranks[OPEN_SLOTS][PADDED_ORDERS])
{
    for (unsigned order = 0; order < PADDED_ORDERS; order++) {
        unsigned index = JARI_MIN(order, TASK_ORDERS - 1U);
        unsigned ways = TASK_ORDERS;
        uint32_t unused = 0x543210; /* a hexadecimal digit each */
#pragma GCC unroll 6
        for (unsigned slot = 0; slot < OPEN_SLOTS; slot++) {
            ways /= OPEN_SLOTS - slot;
            unsigned shift = 4 * (index / ways);
            index %= ways;
            ranks[slot][order] = unused >> shift & 0xF;
            unused = (unused & ((1U << shift) - 1)) | (unused >> (shift + 4) << shift);
        }
    }
}

static void play(const struct game *game, struct order_block *block)
{
#ifdef __x86_64__
    if (game->search.options.kernel == JARI_KERNEL_AVX2) {
        jari_baseball_play_avx2(game->innings, game->count, block);
        return;
    }
#endif
    jari_baseball_play_portable(game->innings, game->count, block);
}

static void play_task(void *context, size_t task, unsigned worker)
{
    (void)worker;
    struct game *game = context;
    if (jari_search_stopped(&game->search, (double)task / TASKS))
        return;
    int first = 1 + (int)task / 7;
    int second = 1 + (int)task % 7;
    second += second >= first;
    /* The remaining players are 1 to 8 without those two. */
    int8_t low = (int8_t)JARI_MIN(first, second);
    int8_t high = (int8_t)JARI_MAX(first, second);
    struct order_block block;
    memset(block.players[0], first, BLOCK_ORDERS);
    memset(block.players[1], second, BLOCK_ORDERS);
    memset(block.players[CLEANUP_SLOT], 0, BLOCK_ORDERS);
    jari_baseball_answer best = {0};
    for (size_t start = 0; start < PADDED_ORDERS; start += BLOCK_ORDERS) {
        for (size_t open = 0; open < OPEN_SLOTS; open++)
            for (size_t i = 0; i < BLOCK_ORDERS; i++) {
                int8_t player = (int8_t)(1 + game->ranks[open][start + i]);
                player = (int8_t)(player + (player >= low));
                block.players[open_slots[open]][i] = (int8_t)(player + (player >= high));
            }
        memset(block.runs, 0, sizeof block.runs);
        play(game, &block);
        for (size_t i = 0; i < BLOCK_ORDERS; i++) {
            if (block.runs[i] <= best.runs && start + i > 0)
                continue;
            best.runs = block.runs[i];
            for (size_t slot = 0; slot < PLAYERS; slot++)
                best.order[slot] = (uint8_t)(block.players[slot][i] + 1);
        }
    }
    game->best[task] = best;
}

static jari_status prepare(const jari_inning *inning, size_t number, struct known_inning *known,
                           jari_error *error)
{
    for (size_t player = 0; player < PLAYERS; player++) {
        uint8_t result = inning->results[player];
        if (result > 4)
            return JARI_FAIL(error, JARI_BAD_INPUT,
                             "player %zu has the result %u in inning %zu; use 0 to 4", player + 1,
                             result, number);
        known->bases[player] = (int8_t)result;
        known->outs = (int8_t)(known->outs + (result == 0));
        known->total_bases = (int8_t)(known->total_bases + result);
    }
    if (!known->outs)
        return JARI_FAIL(error, JARI_BAD_INPUT,
                         "nobody is out in inning %zu, so it never ends; give a player a 0",
                         number);
    known->outs_passed = (int8_t)(2 % known->outs);
    known->turn_batters = (int8_t)(2 / known->outs * PLAYERS);
    return JARI_OK;
}

static jari_status play_all(struct game *game, jari_baseball_answer *answer, jari_error *error)
{
    list_ranks(game->ranks);
    size_t threads = JARI_MIN(game->search.options.threads, game->count / INNINGS_PER_THREAD);
    jari_run_tasks((unsigned)threads, TASKS, play_task, game);
    if (game->search.stopped)
        return jari_search_give_up(&game->search, error);
    *answer = game->best[0];
    for (size_t task = 1; task < TASKS; task++)
        if (game->best[task].runs > answer->runs)
            *answer = game->best[task];
    return JARI_OK;
}

jari_status jari_baseball_solve(const jari_inning *innings, size_t count,
                                const jari_search_options *options, jari_baseball_answer *answer,
                                jari_error *error)
{
    if (count < 1 || count > JARI_BASEBALL_MAX_INNINGS)
        return JARI_FAIL(error, JARI_BAD_INPUT, "a game cannot have %zu innings; give 1 to %d",
                         count, JARI_BASEBALL_MAX_INNINGS);
    struct game game = {.count = count};
    JARI_TRY(jari_search_begin(&game.search, options, "playing every order", error));
    game.search.options.time_limit = HUGE_VAL;
    game.innings = jari_allocate(count, sizeof *game.innings);
    if (!game.innings)
        return JARI_FAIL_MEMORY(error);
    jari_status status = JARI_OK;
    for (size_t i = 0; i < count && status == JARI_OK; i++)
        status = prepare(&innings[i], i + 1, &game.innings[i], error);
    if (status == JARI_OK)
        status = play_all(&game, answer, error);
    free(game.innings);
    return status;
}

unsigned jari_baseball_replay(const jari_inning *inning, const uint8_t order[PLAYERS],
                              unsigned *leadoff)
{
    unsigned runs = 0;
    unsigned runners = 0; /* bit 0 is the batter, and bits 1 to 3 the bases */
    for (unsigned outs = 0; outs < 3; *leadoff = (*leadoff + 1) % PLAYERS) {
        unsigned bases = inning->results[order[*leadoff] - 1];
        outs += bases == 0;
        runners = (runners | (bases != 0)) << bases;
        runs += (unsigned)__builtin_popcount(runners >> 4);
        runners &= 0xE;
    }
    return runs;
}
