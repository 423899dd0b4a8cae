/* A plan for the terminal: a row for each player, and then what it keeps to. */
#include "field/field.h"

struct widths {
    size_t slot, number, name, cell;
};

static const char *cell_text(const struct writer *writer, const struct game *game, unsigned spot)
{
    return spot == AWAY ? JARI_LABEL(writer, "away") : spot == BENCH ? "-" : game->positions[spot];
}

static struct widths measure(const struct writer *writer, const jari_field *field)
{
    const struct game *game = &field->game;
    struct widths widths = {.name = jari_text_width(JARI_LABEL(writer, "Player")), .cell = 2};
    for (unsigned player = 0; player < game->player_count; player++) {
        const struct fielder *own = &game->players[player];
        widths.slot = JARI_MAX(widths.slot, own->slot ? 3U : 0U);
        widths.number = JARI_MAX(widths.number, own->number ? jari_text_width(own->number) + 3 : 0);
        widths.name = JARI_MAX(widths.name, jari_text_width(own->name));
        for (unsigned inning = 0; inning < game->innings; inning++) {
            const char *text = cell_text(writer, game, field->plan.spots[player][inning]);
            widths.cell = JARI_MAX(widths.cell, jari_text_width(text));
        }
    }
    widths.cell += 2;
    return widths;
}

static const char *const totals[ZONES] = {JARI_WORDS("Infield"), JARI_WORDS("Outfield"),
                                          JARI_WORDS("Bench")};

static void put_titles(struct writer *writer, const struct game *game, struct widths widths)
{
    jari_put_ink(writer, INK_BOLD);
    jari_put_repeated(writer, " ", widths.slot + widths.number + 2);
    jari_put_left(writer, JARI_LABEL(writer, "Player"), widths.name);
    for (unsigned inning = 1; inning <= game->innings; inning++)
        jari_put_right(writer, JARI_ARGUMENT(inning).digits, widths.cell);
    jari_put(writer, " ");
    for (enum zone zone = 0; zone < ZONES; zone++)
        jari_putf(writer, "  %s", jari_translate(writer->output.language, totals[zone]));
    jari_put_ink(writer, INK_PLAIN);
    jari_put(writer, "\n");
}

static void put_player(struct writer *writer, const jari_field *field, unsigned player,
                       struct widths widths)
{
    const struct game *game = &field->game;
    const struct fielder *own = &game->players[player];
    char number[JARI_NUMBER_BYTES] = "";
    if (own->number)
        jari_print_to(number, sizeof number, "#%s", own->number);
    jari_put_right(writer, own->slot ? JARI_ARGUMENT(own->slot).digits : "", widths.slot);
    jari_put_right(writer, number, widths.number);
    jari_put(writer, "  ");
    jari_put_left(writer, own->name, widths.name);
    for (unsigned inning = 0; inning < game->innings; inning++)
        jari_put_right(writer, cell_text(writer, game, field->plan.spots[player][inning]),
                       widths.cell);
    struct shift shift = jari_shift_of(game, &field->plan, player);
    const inning_set innings[ZONES] = {shift.infield, shift.outfield, shift.bench};
    jari_put(writer, " ");
    for (enum zone zone = 0; zone < ZONES; zone++)
        jari_put_right(writer, JARI_ARGUMENT(jari_set_size(innings[zone])).digits,
                       2 + jari_text_width(jari_translate(writer->output.language, totals[zone])));
    jari_put(writer, "\n");
}

static void put_preferences(struct writer *writer, const jari_field *field)
{
    int played = 0, missed = 0;
    for (unsigned player = 0; player < field->game.player_count; player++) {
        struct shift shift = jari_shift_of(&field->game, &field->plan, player);
        played +=
            field->game.players[player].prefers ? jari_set_size(shift.infield | shift.outfield) : 0;
        missed += shift.misses;
    }
    if (played)
        JARI_SAY_LINE(writer,
                      "Those who prefer a position have one in {count} of their {played} innings.",
                      played - missed, played);
}

static void put_automatic_out(struct writer *writer, unsigned slot, struct widths widths)
{
    jari_put_right(writer, JARI_ARGUMENT(slot).digits, widths.slot);
    jari_put_repeated(writer, " ", widths.number + 2);
    JARI_SAY_LINE(writer, "(automatic out)");
}

static void put_empty(struct writer *writer, const struct game *game)
{
    struct listing names = jari_list_positions(game, jari_empty_positions(game));
    if (names.count)
        JARI_SAY_LINE(writer, "Where players are too few, {positions} stay[s|] empty.", &names);
}

static void put_order(struct writer *writer, const struct game *game)
{
    player_set unslotted = 0;
    for (unsigned player = 0; player < game->player_count; player++)
        unslotted |= game->players[player].slot ? 0 : BIT(player);
    struct listing names = jari_list_players(game, unslotted);
    if (unslotted && unslotted != FIRST(game->player_count))
        JARI_SAY_LINE(writer, "In the field, but not in the batting order: {names}", &names);
    if (game->closes_up)
        JARI_SAY_LINE(writer, "The batting order has closed up. If it has rules, find it again.");
}

static void put_changes(struct writer *writer, const jari_field *field)
{
    const struct game *game = &field->game;
    int changes = 0;
    for (unsigned player = 0; player < game->player_count; player++)
        EACH_BIT (inning, game->players[player].present)
            changes += game->players[player].kept[inning] != AWAY &&
                       game->players[player].kept[inning] != field->plan.spots[player][inning];
    if (game->keeps)
        JARI_SAY_LINE(writer, "Changes to the kept plan: {count}", changes);
}

static void put_verdict(struct writer *writer, const jari_field *field)
{
    jari_put_ink(writer, field->break_count ? INK_YELLOW : INK_GREEN);
    if (!field->break_count)
        JARI_SAY(writer, "Every rule is met.");
    else if (field->fewest)
        JARI_SAY(writer,
                 "The rules are broken {count} time[|s], the fewest possible:", field->break_count);
    else
        JARI_SAY(writer, "The rules are broken {count} time[|s]:", field->break_count);
    jari_put_ink(writer, INK_PLAIN);
    jari_put(writer, "\n");
    jari_error message;
    for (size_t i = 0; jari_field_break(field, i, &message); i++) {
        jari_put(writer, "  ");
        jari_put_message(writer, &message);
        jari_put(writer, "\n");
    }
}

void jari_put_field_text(struct writer *writer, const jari_field *field)
{
    const struct game *game = &field->game;
    struct widths widths = measure(writer, field);
    put_titles(writer, game, widths);
    struct field_row rows[MOST_ROWS];
    for (unsigned row = 0, count = jari_field_rows(game, rows); row < count; row++)
        if (rows[row].player == MOST_PLAYERS)
            put_automatic_out(writer, rows[row].slot, widths);
        else
            put_player(writer, field, rows[row].player, widths);
    jari_put(writer, "\n");
    put_verdict(writer, field);
    put_changes(writer, field);
    put_order(writer, game);
    put_empty(writer, game);
    put_preferences(writer, field);
    if (game->earlier_games)
        JARI_SAY_LINE(writer,
                      "The bench and the infield make up for {count} earlier game[|s], as far as "
                      "the rules allow.",
                      game->earlier_games);
    JARI_SAY_LINE(writer, "Seed: {seed}", field->seed);
}
