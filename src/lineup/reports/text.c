/* A batting order for a coach to read. */
#include "lineup/lineup.h"

#include "base/messages/sentence.h"

#include <math.h>
#include <string.h>

/* A share of the runs. To be within more than this of the best tells a coach nothing. */
static const double widest_gap = 0.1;

/* A smaller gain is less than a run in twenty games. */
static const double gain_that_matters = 0.05;

enum { LONGEST_BAR = 40, MOST_BARS = 24, MOST_NAMES = 20, LABEL_BYTES = 64 };

/* The bar chart gathers each end of the run totals that is less likely than this. */
static const double thin_tail = 0.02;

/* Names, each perhaps with a remark, split by commas on lines that fit the output. */
struct paragraph {
    struct writer *writer;
    size_t indent, column;
    bool begun;
};

static void put_item(struct paragraph *names, const char *name, const char *remark)
{
    size_t width = jari_text_width(name) + (*remark ? 1 + jari_text_width(remark) : 0);
    if (names->begun && names->column + width + 3 > names->writer->output.width) {
        jari_put(names->writer, ",\n");
        jari_put_repeated(names->writer, " ", names->indent);
        names->column = names->indent;
    } else if (names->begun) {
        jari_put(names->writer, ", ");
        names->column += 2;
    }
    jari_put_left(names->writer, name, 0);
    jari_putf(names->writer, "%s%s", *remark ? " " : "", remark);
    names->column += width;
    names->begun = true;
}

static void put_title(struct writer *writer, const jari_lineup *lineup)
{
    double runs = lineup->top->runs;
    jari_put_ink(writer, INK_BOLD);
    if (lineup->goal == JARI_LINEUP_EVALUATE) {
        JARI_SAY(writer, "The given order: {runs} runs a game", jari_decimal(runs, 3));
    } else if (lineup->proof.complete) {
        JARI_SAY(writer, "Best order: {runs} runs a game", jari_decimal(runs, 3));
        jari_put_inked(writer, INK_GREEN, JARI_LABEL(writer, " (proven)"));
    } else {
        JARI_SAY(writer, "Best order found: {runs} runs a game", jari_decimal(runs, 3));
        jari_put_inked(writer, INK_YELLOW, JARI_LABEL(writer, " (not proven)"));
    }
    jari_put_ink(writer, INK_PLAIN);
    jari_put(writer, "\n");
    double gap = lineup->proof.upper_bound - runs;
    if (!lineup->proof.complete && gap <= widest_gap * runs)
        JARI_SAY_LINE(writer, "It is within {gap} runs of the best possible.",
                      jari_decimal((floor(1000 * gap) + 1) / 1000, 3));
}

static void put_level(struct writer *writer, const struct level *level)
{
    struct argument errors = jari_decimal(100 * level->error_rate, 0);
    struct argument wild = jari_decimal(100 * level->wild_pitch, 0);
    if (level->wild_pitch == 0)
        JARI_SAY_LINE(writer, "Errors {errors}% of outs in play, no steals, and so no wild pitches",
                      errors);
    else if (level->steals_known)
        JARI_SAY_LINE(
            writer,
            "Errors {errors}% of outs in play, wild pitches {wild}% of turns, steals from SB",
            errors, wild);
    else
        JARI_SAY_LINE(
            writer,
            "Errors {errors}% of outs in play, wild pitches {wild}% of turns, steals as in college",
            errors, wild);
}

static void put_settings(struct writer *writer, const jari_lineup *lineup)
{
    if (!lineup->run_cap)
        JARI_SAY(writer, "{innings} inning[|s], model {model}", lineup->innings, lineup->model);
    else if (lineup->open_last_inning)
        JARI_SAY(writer,
                 "{innings} inning[|s], at most {cap} run[|s] in each but the last, model {model}",
                 lineup->innings, lineup->run_cap, lineup->model);
    else
        JARI_SAY(writer, "{innings} inning[|s], at most {cap} run[|s] in each, model {model}",
                 lineup->innings, lineup->run_cap, lineup->model);
    if (lineup->regress > 0) {
        jari_put(writer, ", ");
        JARI_SAY(writer, "{count} average plate appearances added", lineup->regress);
    } else if (lineup->regress == JARI_REGRESS_AUTO) {
        jari_put(writer, ", ");
        JARI_SAY(writer, "allowing for luck");
    }
    jari_put(writer, "\n");
    if (lineup->is_amateur)
        put_level(writer, &lineup->level);
    jari_put(writer, "\n");
}

/* As on a scorecard: .312 and 1.050. */
static void put_average(struct writer *writer, double average)
{
    char digits[JARI_NUMBER_BYTES] = "-";
    if (isfinite(average))
        jari_print_to(digits, sizeof digits, "%.3f", average);
    jari_putf(writer, "%7s", digits + (digits[0] == '0'));
}

static const char *name_at(struct writer *writer, const jari_lineup *lineup,
                           const jari_batting_order *order, size_t slot)
{
    const char *name = jari_player_at(lineup, order, slot)->name;
    return name ? name : JARI_LABEL(writer, "(automatic out)");
}

static void put_marks(struct writer *writer, const jari_lineup *lineup, size_t slot)
{
    const struct player *player = jari_player_at(lineup, lineup->top, slot);
    if (!player->name)
        return;
    size_t batter = (size_t)(player - lineup->players);
    const struct rules *rules = &lineup->rules;
    if (player->guest)
        jari_putf(writer, "  %s", JARI_LABEL(writer, JARI_WORDS_AS("batter-is-guest", "guest")));
    if (rules->pinned[slot] == batter ||
        (rules->ranged_batters >> batter & 1 && !(rules->barred[batter] >> slot & 1)))
        jari_putf(writer, "  %s", JARI_LABEL(writer, JARI_WORDS_AS("batter-is-pinned", "pinned")));
}

static void put_order(struct writer *writer, const jari_lineup *lineup)
{
    const char *batter = JARI_LABEL(writer, "Batter");
    const char *turns = JARI_LABEL(writer, "PA a game");
    size_t width = jari_text_width(batter);
    for (size_t slot = 0; slot < lineup->top->count; slot++)
        width = JARI_MAX(width, jari_text_width(name_at(writer, lineup, lineup->top, slot)));
    jari_put_ink(writer, INK_DIM);
    jari_put(writer, "    ");
    jari_put_left(writer, batter, width);
    jari_put_right(writer, JARI_LABEL(writer, "PA"), 7);
    jari_put_right(writer, JARI_LABEL(writer, "OBP"), 7);
    jari_put_right(writer, JARI_LABEL(writer, "SLG"), 7);
    jari_putf(writer, "  %s", turns);
    jari_put_ink(writer, INK_PLAIN);
    jari_put(writer, "\n");
    for (size_t slot = 0; slot < lineup->top->count; slot++) {
        const struct player *player = jari_player_at(lineup, lineup->top, slot);
        jari_putf(writer, "%2zu  ", slot + 1);
        jari_put_left(writer, name_at(writer, lineup, lineup->top, slot), width);
        if (player->name)
            jari_putf(writer, " %6.0f", player->plate_appearances);
        else
            jari_put_right(writer, "-", 7);
        put_average(writer, player->on_base);
        put_average(writer, player->slugging);
        jari_putf(writer, "  %*.2f", (int)jari_text_width(turns),
                  lineup->forecast.plate_appearances[slot]);
        put_marks(writer, lineup, slot);
        jari_put(writer, "\n");
    }
}

/* How the best order compares with a given one that is allowed too. */
static void put_gain(struct writer *writer, double given, double gain)
{
    JARI_SAY_LINE(writer,
                  "The given order scores {runs}. This one gains {gain} runs a game ({percent}%).",
                  jari_decimal(given, 3), jari_decimal(gain, 3),
                  jari_decimal(given > 0 ? 100 * gain / given : 0, 1));
    if (gain < 0.0005)
        JARI_SAY_LINE(writer, "That is too small to matter.");
    else if (gain < gain_that_matters)
        JARI_SAY_LINE(writer, "That is too small to matter: one run in {games} games.",
                      jari_decimal(1 / gain, 0));
}

static bool keeps_given(const jari_lineup *lineup)
{
    const jari_batting_order *given = &lineup->given;
    return given->count == lineup->top->count &&
           memcmp(given->batters, lineup->top->batters, sizeof given->batters) == 0;
}

/* Whether the gain at face value would mislead. */
static bool doubts_gain(const jari_lineup *lineup)
{
    return lineup->small_samples && lineup->top->runs > lineup->given.runs &&
           isfinite(lineup->likely_gain);
}

static void put_likely_gain(struct writer *writer, const jari_lineup *lineup)
{
    double gain = lineup->likely_gain;
    if (!doubts_gain(lineup))
        return;
    jari_put_ink(writer, INK_BOLD);
    if (gain > -0.005)
        JARI_SAY(writer, "Likely gain over the given order: {gain} runs a game",
                 jari_decimal(fabs(gain), 2));
    else
        JARI_SAY(writer, "Likely loss against the given order: {loss} runs a game",
                 jari_decimal(-gain, 2));
    jari_put_ink(writer, INK_PLAIN);
    jari_put(writer, "\n");
    if (lineup->given_allowed && fabs(gain) < gain_that_matters)
        JARI_SAY_LINE(writer, "The order hardly matters: the given one will do as well.");
    jari_put(writer, "\n");
}

/* How the best order compares with a given one that is not like it, or only by small samples. */
static void put_difference(struct writer *writer, const jari_lineup *lineup, double gain)
{
    size_t batters = jari_count_batters(&lineup->given);
    struct argument runs = jari_decimal(lineup->given.runs, 3);
    struct argument change = jari_decimal(fabs(gain), 3);
    if (batters != jari_count_batters(lineup->top))
        JARI_SAY_LINE(writer, "The given order has {count} batter[|s], and scores {runs}.", batters,
                      runs);
    else if (lineup->given_allowed)
        JARI_SAY_LINE(writer, "The given order scores {runs}, and this one {gain} more.", runs,
                      change);
    else if (lineup->given.count > lineup->top->count)
        JARI_SAY_LINE(writer, "The given order takes {count} automatic out[|s], and scores {runs}.",
                      lineup->given.count - batters, runs);
    else if (gain < 0)
        JARI_SAY_LINE(
            writer, "The given order breaks the rules. It scores {runs}, and this one {loss} less.",
            runs, change);
    else
        JARI_SAY_LINE(
            writer, "The given order breaks the rules. It scores {runs}, and this one {gain} more.",
            runs, change);
    if (doubts_gain(lineup) && gain - lineup->likely_gain >= 0.005)
        JARI_SAY_LINE(writer,
                      "Samples this small hold much luck, which the likely gain leaves out.");
}

static void put_given(struct writer *writer, const jari_lineup *lineup)
{
    bool evaluated = lineup->goal == JARI_LINEUP_EVALUATE;
    double gain = lineup->top->runs - lineup->given.runs;
    if (evaluated && lineup->given_allowed)
        return;
    jari_put(writer, "\n");
    if (evaluated)
        JARI_SAY_LINE(writer, "This order breaks the rules.");
    else if (keeps_given(lineup) && lineup->proof.complete)
        JARI_SAY_LINE(writer, "The given order is already the best.");
    else if (keeps_given(lineup))
        JARI_SAY_LINE(writer, "The given order is already the best found.");
    else if (lineup->given_allowed && !doubts_gain(lineup))
        put_gain(writer, lineup->given.runs, gain);
    else
        put_difference(writer, lineup, gain);
}

static void put_small_samples(struct writer *writer, const jari_lineup *lineup)
{
    if (lineup->regress == JARI_REGRESS_AUTO)
        return;
    struct paragraph names = {writer, .indent = 2, .column = 2};
    for (size_t i = 0; i < lineup->player_count; i++) {
        const struct player *player = &lineup->players[i];
        if (player->guest || player->plate_appearances + lineup->regress >= TRUSTED_APPEARANCES)
            continue;
        if (!names.begun)
            JARI_SAY(
                writer,
                "\nThese samples, under {count} plate appearances, are too small to trust:\n  ",
                TRUSTED_APPEARANCES);
        char remark[LABEL_BYTES];
        JARI_WORD(remark, writer->output.language, JARI_WORDS_AS("sample-size", "({count})"),
                  floor(player->plate_appearances));
        put_item(&names, player->name, remark);
    }
    if (names.begun)
        jari_put(writer, "\n");
    if (names.begun || (doubts_gain(lineup) && lineup->regress == 0))
        JARI_SAY_LINE(writer, "Try {option}, which pulls each batter toward the team's average.",
                      JARI_OPTION("regress", "auto"));
}

static const char *ordinal(size_t slot)
{
    static const char *const keys[] = {JARI_WORDS("{slot}th"), JARI_WORDS("{slot}st"),
                                       JARI_WORDS("{slot}nd"), JARI_WORDS("{slot}rd")};
    return keys[slot % 10 > 3 || slot / 10 == 1 ? 0 : slot % 10];
}

static void put_next_best(struct writer *writer, const jari_lineup *lineup)
{
    if (lineup->top_count > 1)
        jari_put_heading(writer, JARI_LABEL(writer, "Next best, and who moves"));
    int digits = lineup->top_count < 100 ? 2 : 4;
    for (size_t rank = 1; rank < lineup->top_count; rank++) {
        const jari_batting_order *order = &lineup->top[rank];
        char start[64];
        size_t indent = jari_print_to(start, sizeof start, "%*zu  %.3f  -%.4f  ", digits, rank + 1,
                                      order->runs, fabs(lineup->top->runs - order->runs));
        jari_put(writer, start);
        struct paragraph names = {writer, indent, .column = indent};
        for (size_t slot = 0; slot < order->count; slot++) {
            if (order->batters[slot] == lineup->top->batters[slot])
                continue;
            char remark[LABEL_BYTES];
            JARI_WORD(remark, writer->output.language, ordinal(slot + 1), slot + 1);
            put_item(&names, name_at(writer, lineup, order, slot), remark);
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
    jari_put_heading(writer, JARI_LABEL(writer, "Chance of each run total"));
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
    static const char *const reasons[] = {[NOT_LISTED] = "",
                                          [NOT_CHOSEN] = JARI_WORDS("(not chosen)"),
                                          [DROPPED] = JARI_WORDS("(dropped)"),
                                          [NEVER_BATTED] = JARI_WORDS("(no plate appearances)")};
    if (!lineup->left_out_count)
        return;
    const char *start = JARI_LABEL(writer, JARI_WORDS_AS("batters-left-out", "Left out: "));
    jari_putf(writer, "\n%s", start);
    struct paragraph names = {writer, jari_text_width(start), .column = jari_text_width(start)};
    size_t shown = JARI_MIN(lineup->left_out_count, (size_t)MOST_NAMES);
    for (size_t i = 0; i < shown; i++)
        put_item(&names, lineup->left_out[i].name,
                 JARI_LABEL(writer, reasons[lineup->left_out[i].reason]));
    if (shown < lineup->left_out_count) {
        char rest[LABEL_BYTES];
        JARI_WORD(rest, writer->output.language, JARI_WORDS_AS("more-batters", "and {count} more"),
                  lineup->left_out_count - shown);
        put_item(&names, rest, "");
    }
    jari_put(writer, "\n");
}

void jari_put_lineup_text(struct writer *writer, const jari_lineup *lineup)
{
    put_title(writer, lineup);
    put_settings(writer, lineup);
    put_likely_gain(writer, lineup);
    put_order(writer, lineup);
    put_given(writer, lineup);
    put_small_samples(writer, lineup);
    put_next_best(writer, lineup);
    put_chances(writer, lineup);
    put_left_out(writer, lineup);
}
