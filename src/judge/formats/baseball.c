/* The format of problem 17281. */
#include "judge/formats/judge.h"

#include "base/memory.h"
#include "judge/problems/baseball.h"

enum { STRICT_LEAST_INNINGS = 2, STRICT_MOST_INNINGS = 50 };

static const char counted[] = JARI_WORDS("the number of innings");

static jari_status read_inning(struct scanner *scanner, jari_inning *inning)
{
    bool has_out = false;
    for (size_t player = 0; player < PLAYERS; player++) {
        size_t result = 0;
        if (!jari_scan_on_line(scanner))
            return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "short-inning",
                             "this inning has {count} result[|s]; give 9, one per player", player);
        JARI_TRY(jari_scan_number(scanner, JARI_WORDS("a result"), 0, 4, &result));
        inning->results[player] = (uint8_t)result;
        has_out |= result == 0;
    }
    JARI_TRY(jari_scan_line_end(scanner, JARI_WORDS("the inning's 9 results")));
    if (!has_out)
        return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "endless-inning-here",
                         "nobody is out in this inning, so it never ends; give a player a 0");
    return JARI_OK;
}

static jari_status read_game(struct scanner *scanner, jari_answer *answer)
{
    bool strict = answer->flags & JARI_JUDGE_STRICT;
    size_t innings = 0;
    JARI_TRY(jari_scan_number(scanner, counted, strict ? STRICT_LEAST_INNINGS : 1,
                              strict ? STRICT_MOST_INNINGS : JARI_BASEBALL_MAX_INNINGS, &innings));
    JARI_TRY(jari_scan_line_end(scanner, counted));
    for (; answer->count < innings; answer->count++) {
        JARI_TRY(jari_scan_promised(scanner, counted, answer->count, innings));
        if (!jari_reserve(&answer->innings, &answer->capacity, answer->count + 1,
                          sizeof(jari_inning)))
            return JARI_FAIL_MEMORY(scanner->error);
        JARI_TRY(read_inning(scanner, &answer->innings[answer->count]));
    }
    return JARI_OK;
}

static jari_status solve(jari_answer *answer, const jari_search_options *options, jari_error *error)
{
    return jari_baseball_solve(answer->innings, answer->count, options, &answer->best, error);
}

static void explain(struct writer *writer, const jari_answer *answer)
{
    static const char *const results[] = {
        JARI_WORDS_AS("batting-result", "out"), JARI_WORDS_AS("batting-result", " 1B"),
        JARI_WORDS_AS("batting-result", " 2B"), JARI_WORDS_AS("batting-result", " 3B"),
        JARI_WORDS_AS("batting-result", " HR")};
    const uint8_t *order = answer->best.order;
    JARI_SAY(writer, "\nBest order:");
    for (size_t slot = 0; slot < PLAYERS; slot++)
        jari_putf(writer, " %u", order[slot]);
    jari_put(writer, "\n\n");
    JARI_SAY_LINE(writer,
                  "Inning  Runs  Total  Leadoff  Results, in batting order from the leadoff");
    unsigned leadoff = 0;
    unsigned total = 0;
    for (size_t i = 0; i < answer->count; i++) {
        const jari_inning *inning = &answer->innings[i];
        unsigned slot = leadoff;
        unsigned runs = jari_baseball_replay(inning, order, &leadoff);
        total += runs;
        jari_putf(writer, "%6zu %5u %6u %8u ", i + 1, runs, total, order[slot]);
        for (unsigned outs = 0; outs < 3; slot = (slot + 1) % PLAYERS) {
            uint8_t result = inning->results[order[slot] - 1];
            jari_putf(writer, " %s", JARI_LABEL(writer, results[result]));
            outs += result == 0;
        }
        jari_put(writer, "\n");
    }
}

static void write_text(struct writer *writer, const jari_answer *answer)
{
    jari_putf(writer, "%u\n", answer->best.runs);
    if (answer->flags & JARI_JUDGE_EXPLAIN)
        explain(writer, answer);
}

static void write_json(struct json *json, const jari_answer *answer)
{
    jari_json_count(json, "runs", answer->best.runs);
    jari_json_list(json, "order");
    for (size_t slot = 0; slot < PLAYERS; slot++)
        jari_json_count(json, NULL, answer->best.order[slot]);
    jari_json_list_end(json);
}

const struct judge_format jari_baseball_format = {counted, read_game, solve, write_text,
                                                  write_json};
