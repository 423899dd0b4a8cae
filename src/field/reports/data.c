/* A plan as JSON, as a table that --history reads again, and as a card. */
#include "field/field.h"

#include "base/options.h"
#include "base/text/json.h"
#include "paper/card/card.h"
#include "table/writing/cells.h"

#include <math.h>

static double slot_number(unsigned slot)
{
    return slot ? (double)slot : (double)NAN;
}

static void put_breaks(struct json *json, const jari_field *field)
{
    jari_json_list(json, "breaks");
    for (size_t i = 0; i < field->break_count; i++) {
        const struct field_break *broken = &field->breaks[i];
        jari_json_object(json, NULL);
        jari_json_text(json, "rule", broken->shown.rule);
        jari_json_list(json, "people");
        for (size_t p = 0; p < broken->shown.people_count; p++)
            jari_json_text(json, NULL, field->game.players[broken->people[p]].name);
        jari_json_list_end(json);
        if (broken->group)
            jari_json_count(json, "inning", broken->inning + 1);
        jari_json_object_end(json);
    }
    jari_json_list_end(json);
    jari_json_bool(json, "fewest_breaks", field->fewest);
}

static void put_positions(struct json *json, const char *key, const struct game *game,
                          spot_set positions)
{
    jari_json_list(json, key);
    EACH_BIT (position, positions)
        jari_json_text(json, NULL, game->positions[position]);
    jari_json_list_end(json);
}

static void put_json(struct writer *writer, const jari_field *field)
{
    const struct game *game = &field->game;
    struct json json = {.writer = writer};
    jari_json_object(&json, NULL);
    jari_json_count(&json, "innings", game->innings);
    put_positions(&json, "positions", game, FIRST(game->position_count));
    put_positions(&json, "infield", game, game->infield);
    jari_json_list(&json, "players");
    for (unsigned player = 0; player < game->player_count; player++) {
        jari_json_object(&json, NULL);
        jari_json_text(&json, "name", game->players[player].name);
        jari_json_text(&json, "number", game->players[player].number);
        jari_json_number(&json, "slot", slot_number(game->players[player].slot));
        jari_json_list(&json, "positions");
        for (unsigned inning = 1; inning <= game->innings; inning++)
            jari_json_text(&json, NULL, jari_field_position(field, player, inning));
        jari_json_list_end(&json);
        jari_json_object_end(&json);
    }
    jari_json_list_end(&json);
    jari_json_list(&json, "automatic_outs");
    EACH_BIT (out, game->automatic_outs)
        jari_json_count(&json, NULL, out + 1);
    jari_json_list_end(&json);
    jari_json_long(&json, "seed", field->seed);
    put_breaks(&json, field);
    jari_json_object_end(&json);
}

static void put_table(struct writer *writer, const jari_field *field)
{
    const struct game *game = &field->game;
    struct cells cells = jari_cells_begin(writer, "field");
    jari_cell_text(&cells, "slot");
    jari_cell_text(&cells, "name");
    jari_cell_text(&cells, "number");
    for (unsigned inning = 0; inning < game->innings; inning++)
        jari_cell_text(&cells, jari_inning_column(inning)->name);
    jari_cells_end_row(&cells);
    struct field_row rows[MOST_ROWS];
    for (unsigned row = 0, count = jari_field_rows(game, rows); row < count; row++) {
        unsigned player = rows[row].player;
        jari_cell_number(&cells, slot_number(rows[row].slot));
        jari_cell_text(&cells, player == MOST_PLAYERS ? NULL : game->players[player].name);
        jari_cell_text(&cells, player == MOST_PLAYERS ? NULL : game->players[player].number);
        for (unsigned inning = 1; inning <= game->innings; inning++)
            jari_cell_text(&cells, jari_field_position(field, player, inning));
        jari_cells_end_row(&cells);
    }
    jari_cells_end(&cells);
}

jari_status jari_field_write(const jari_field *field, const jari_output *output, jari_error *error)
{
    if (!field || !output)
        return JARI_FAIL_NULL(error);
    struct writer writer;
    jari_writer_begin(&writer, output);
    if (writer.output.format == JARI_FORMAT_TEXT)
        jari_put_field_text(&writer, field);
    else if (writer.output.format == JARI_FORMAT_JSON)
        put_json(&writer, field);
    else if (writer.output.format == JARI_FORMAT_CSV || writer.output.format == JARI_FORMAT_XLSX)
        put_table(&writer, field);
    else
        return JARI_FAIL(error, JARI_BAD_INPUT, "not-a-field-format",
                         "a field is written as text, JSON, CSV or xlsx");
    return jari_writer_end(&writer, error);
}

static void fill_row(jari_card *card, const jari_field *field, const jari_team *team,
                     unsigned player)
{
    const struct fielder *own = &field->game.players[player];
    struct card_row *row = jari_card_add(card, own->slot, own->name, own->number);
    for (size_t i = 0; i < card->shown_count; i++)
        row->shown[i] = jari_card_text(card, jari_team_attribute(team, own->index, card->shown[i]));
    EACH_BIT (inning, own->present) {
        unsigned spot = field->plan.spots[player][inning];
        row->cells[inning].part = spot == BENCH                     ? PART_BENCH
                                  : field->game.infield & BIT(spot) ? PART_INFIELD
                                                                    : PART_OUTFIELD;
        row->cells[inning].position = jari_card_text(card, jari_spot_name(&field->game, spot));
    }
}

jari_status jari_field_card(const jari_field *field, const jari_team *team,
                            const jari_card_options *options, jari_card **card, jari_error *error)
{
    _Static_assert(MOST_INNINGS <= (int)CARD_INNINGS && (int)MOST_ROWS <= (int)CARD_ROWS,
                   "it fits");
    if (!field || !team || !card)
        return JARI_FAIL_NULL(error);
    JARI_TRY(jari_card_begin(options, card, error));
    jari_card_options own;
    jari_adopt(&own, sizeof own, options);
    (*card)->innings = own.no_grid ? 0 : field->game.innings;
    (*card)->breaks = own.no_grid ? 0 : field->break_count;
    struct field_row rows[MOST_ROWS];
    for (unsigned row = 0, count = jari_field_rows(&field->game, rows); row < count; row++)
        if (rows[row].player == MOST_PLAYERS)
            jari_card_add(*card, rows[row].slot, NULL, NULL);
        else
            fill_row(*card, field, team, rows[row].player);
    return jari_card_end(card, error);
}
