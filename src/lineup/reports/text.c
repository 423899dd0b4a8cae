/* A batting order for a coach to read. */
#include "lineup/reports/data.h"

#include <math.h>
#include <string.h>

/* A smaller gain is less than a run in twenty games. */
static const double gain_that_matters = 0.05;

/* Fewer plate appearances say little about a batter. */
enum { TRUSTED_APPEARANCES = 30 };

enum { LONGEST_BAR = 40, MOST_BARS = 24, MOST_NAMES = 20 };

/* The bar chart gathers each end of the run totals that is less likely than this. */
static const double thin_tail = 0.02;

/* Items split by commas, on lines that fit the output. */
struct list {
    struct writer *writer;
    size_t indent, column;
    bool begun;
};

static void put_item(struct list *list, const char *name, const char *remark)
{
    size_t width = jari_text_width(name) + strlen(remark);
    if (list->begun && list->column + width + 3 > list->writer->output.width) {
        jari_put(list->writer, ",\n");
        jari_put_repeated(list->writer, " ", list->indent);
        list->column = list->indent;
    } else if (list->begun) {
        jari_put(list->writer, ", ");
        list->column += 2;
    }
    jari_put_left(list->writer, name, 0);
    jari_put(list->writer, remark);
    list->column += width;
    list->begun = true;
}

static void put_heading(struct writer *writer, const char *heading)
{
    jari_put(writer, "\n");
    jari_put_ink(writer, INK_BOLD);
    jari_put(writer, heading);
    jari_put_ink(writer, INK_PLAIN);
    jari_put(writer, "\n");
}

static void put_title(struct writer *writer, const jari_lineup *lineup)
{
    bool searched = lineup->goal != JARI_LINEUP_EVALUATE;
    bool proven = lineup->proof.complete;
    jari_put_ink(writer, INK_BOLD);
    jari_putf(writer, "%s: %.3f runs a game",
              !searched ? "The given order"
              : proven  ? "Best order"
                        : "Best order found",
              lineup->top->runs);
    jari_put_ink(writer, INK_PLAIN);
    if (searched) {
        jari_put_ink(writer, proven ? INK_GREEN : INK_YELLOW);
        jari_put(writer, proven ? " (proven)" : " (not proven)");
        jari_put_ink(writer, INK_PLAIN);
    }
    jari_putf(writer, "\n%u inning%s", lineup->innings, jari_plural(lineup->innings));
    if (lineup->run_cap)
        jari_putf(writer, ", at most %u run%s in each%s", lineup->run_cap,
                  jari_plural(lineup->run_cap), lineup->open_last_inning ? " but the last" : "");
    jari_put(writer, ", model ");
    jari_put_left(writer, lineup->model, 0);
    if (lineup->regress > 0)
        jari_putf(writer, ", %g average plate appearances added", lineup->regress);
    jari_put(writer, "\n\n");
}

/* As on a scorecard: .312 and 1.050. */
static void put_average(struct writer *writer, double average)
{
    char digits[JARI_NUMBER_BYTES] = "-";
    if (isfinite(average))
        jari_print_to(digits, sizeof digits, "%.3f", average);
    jari_putf(writer, "%7s", digits + (digits[0] == '0'));
}

static void put_order(struct writer *writer, const jari_lineup *lineup)
{
    size_t width = strlen("Batter");
    for (size_t i = 0; i < lineup->given.count; i++)
        width = JARI_MAX(width, jari_text_width(lineup->players[i].name));
    jari_put_ink(writer, INK_DIM);
    jari_put_left(writer, "    Batter", 4 + width);
    jari_put(writer, "     PA    OBP    SLG  PA a game");
    jari_put_ink(writer, INK_PLAIN);
    jari_put(writer, "\n");
    for (size_t slot = 0; slot < lineup->given.count; slot++) {
        const struct player *player = jari_player_at(lineup, lineup->top, slot);
        jari_putf(writer, "%2zu  ", slot + 1);
        jari_put_left(writer, player->name, width);
        jari_putf(writer, " %6.0f", player->plate_appearances);
        put_average(writer, player->on_base);
        put_average(writer, player->slugging);
        bool pinned = lineup->rules.pinned[slot] == player - lineup->players;
        jari_putf(writer, " %10.2f%s\n", lineup->forecast.plate_appearances[slot],
                  pinned ? "  pinned" : "");
    }
}

static void put_gain(struct writer *writer, const jari_lineup *lineup)
{
    const jari_batting_order *given = &lineup->given;
    double gain = lineup->top->runs - given->runs;
    if (lineup->goal == JARI_LINEUP_EVALUATE) {
        jari_put(writer, lineup->given_allowed ? "" : "\nThis order breaks the rules.\n");
    } else if (memcmp(given->batters, lineup->top->batters, sizeof given->batters) == 0) {
        jari_putf(writer, "\nThe given order is already the best%s.\n",
                  lineup->proof.complete ? "" : " found");
    } else if (!lineup->given_allowed) {
        jari_putf(writer,
                  "\nThe given order breaks the rules. It scores %.3f, and this one %.3f %s.\n",
                  given->runs, fabs(gain), gain < 0 ? "less" : "more");
    } else {
        jari_putf(writer, "\nThe given order scores %.3f. This one gains %.3f runs a game (%.1f%%)",
                  given->runs, gain, given->runs > 0 ? 100 * gain / given->runs : 0);
        if (gain >= gain_that_matters)
            jari_put(writer, ".\n");
        else if (gain >= 0.0005)
            jari_putf(writer, ",\nwhich is too small to matter: one run in %.0f games.\n",
                      1 / gain);
        else
            jari_put(writer, ",\nwhich is too small to matter.\n");
    }
}

static void put_small_samples(struct writer *writer, const jari_lineup *lineup)
{
    struct list list = {writer, .indent = 2, .column = 2};
    for (size_t i = 0; i < lineup->given.count; i++) {
        const struct player *player = &lineup->players[i];
        if (player->plate_appearances + lineup->regress >= TRUSTED_APPEARANCES)
            continue;
        if (!list.begun)
            jari_putf(writer,
                      "\nThese samples, under %d plate appearances, are too small to trust:\n  ",
                      TRUSTED_APPEARANCES);
        char remark[JARI_NUMBER_BYTES];
        jari_print_to(remark, sizeof remark, " (%.0f)", floor(player->plate_appearances));
        put_item(&list, player->name, remark);
    }
    if (list.begun)
        jari_putf(writer,
                  "\nTry --regress %d, which pulls each batter toward the team's average.\n",
                  TRUSTED_APPEARANCES);
}

static void put_next_best(struct writer *writer, const jari_lineup *lineup)
{
    if (lineup->top_count > 1)
        put_heading(writer, "Next best, and who moves");
    int digits = lineup->top_count < 100 ? 2 : 4;
    for (size_t rank = 1; rank < lineup->top_count; rank++) {
        const jari_batting_order *order = &lineup->top[rank];
        char start[64];
        size_t indent = jari_print_to(start, sizeof start, "%*zu  %.3f  -%.4f  ", digits, rank + 1,
                                      order->runs, fabs(lineup->top->runs - order->runs));
        jari_put(writer, start);
        struct list list = {writer, indent, .column = indent};
        for (size_t slot = 0; slot < order->count; slot++) {
            if (order->batters[slot] == lineup->top->batters[slot])
                continue;
            char remark[JARI_NUMBER_BYTES];
            jari_print_to(remark, sizeof remark, " %zu%s", slot + 1, jari_ordinal_ending(slot + 1));
            put_item(&list, jari_player_at(lineup, order, slot)->name, remark);
        }
        jari_put(writer, "\n");
    }
}

struct bar {
    size_t least, most;
    double chance;
};

/* The run totals that get bars of their own. */
static struct bar likely_totals(const double *chances)
{
    struct bar likely = {0, JARI_MAX_RUN_TOTAL, 0};
    for (double below = chances[0]; below < thin_tail && likely.least < likely.most;)
        below += chances[++likely.least];
    for (double above = chances[likely.most]; above < thin_tail && likely.most > likely.least;)
        above += chances[--likely.most];
    return likely;
}

/* The first and the last bar also take the totals beyond them. */
static size_t make_bars(const double *chances, struct bar bars[MOST_BARS])
{
    struct bar likely = likely_totals(chances);
    size_t step = (likely.most - likely.least) / MOST_BARS + 1;
    size_t count = (likely.most - likely.least) / step + 1;
    for (size_t i = 0; i < count; i++) {
        struct bar bar = {likely.least + i * step, likely.least + (i + 1) * step - 1, 0};
        bar.least = i == 0 ? 0 : bar.least;
        bar.most = i == count - 1 ? JARI_MAX_RUN_TOTAL : bar.most;
        while (bar.least < bar.most && chances[bar.least] == 0)
            bar.least++;
        for (size_t runs = bar.least; runs <= bar.most; runs++)
            bar.chance += chances[runs];
        while (bar.most > bar.least && chances[bar.most] == 0)
            bar.most--;
        bars[i] = bar;
    }
    return count;
}

static void put_chances(struct writer *writer, const jari_lineup *lineup)
{
    struct bar bars[MOST_BARS];
    size_t count = make_bars(lineup->forecast.chances, bars);
    double highest = 0;
    for (size_t i = 0; i < count; i++)
        highest = fmax(highest, bars[i].chance);
    put_heading(writer, "Chance of each run total");
    for (size_t i = 0; i < count; i++) {
        char label[JARI_NUMBER_BYTES];
        size_t length = jari_print_to(label, sizeof label, "%zu", bars[i].least);
        if (i == count - 1 && (bars[i].most > bars[i].least || bars[i].most == JARI_MAX_RUN_TOTAL))
            jari_print_to(label + length, sizeof label - length, "+");
        else if (bars[i].most > bars[i].least)
            jari_print_to(label + length, sizeof label - length, "-%zu", bars[i].most);
        size_t blocks = (size_t)round(LONGEST_BAR * bars[i].chance / highest);
        jari_putf(writer, "%7s %5.1f%%%s", label, 100 * bars[i].chance, blocks ? "  " : "");
        jari_put_ink(writer, INK_CYAN);
        jari_put_repeated(writer, "█", blocks);
        jari_put_ink(writer, INK_PLAIN);
        jari_put(writer, "\n");
    }
}

static void put_left_out(struct writer *writer, const jari_lineup *lineup)
{
    static const char *const reasons[] = {
        [NOT_CHOSEN] = "", [DROPPED] = " (dropped)", [NEVER_BATTED] = " (no plate appearances)"};
    if (!lineup->left_out_count)
        return;
    static const char start[] = "Left out: ";
    jari_putf(writer, "\n%s", start);
    struct list list = {writer, strlen(start), .column = strlen(start)};
    size_t shown = JARI_MIN(lineup->left_out_count, (size_t)MOST_NAMES);
    for (size_t i = 0; i < shown; i++)
        put_item(&list, lineup->left_out[i].name, reasons[lineup->left_out[i].reason]);
    if (shown < lineup->left_out_count) {
        char rest[JARI_NUMBER_BYTES];
        jari_print_to(rest, sizeof rest, "and %zu more", lineup->left_out_count - shown);
        put_item(&list, rest, "");
    }
    jari_put(writer, "\n");
}

void jari_put_lineup_text(struct writer *writer, const jari_lineup *lineup)
{
    put_title(writer, lineup);
    put_order(writer, lineup);
    put_gain(writer, lineup);
    put_small_samples(writer, lineup);
    put_next_best(writer, lineup);
    put_chances(writer, lineup);
    put_left_out(writer, lineup);
}
