/* Filling in a table, cell by cell and row by row. */
#ifndef JARI_TABLE_GRID_H
#define JARI_TABLE_GRID_H

#include "table/table.h"

/* The longest cell that Excel can hold, at four bytes a character. */
enum { JARI_MAX_CELL_BYTES = 1 << 17 };

/* Stands for a formula that was saved without its result. */
#define UNCALCULATED "#FORMULA!"

jari_status jari_grid_add_row(struct table *table, size_t line, jari_error *error);

/* Puts NFC text, tidied, into the last row, at a column to the right of its cells so far. */
jari_status jari_grid_add_cell(struct table *table, size_t column, const char *text, size_t length,
                               jari_error *error);

/* Drops the empty rows at the end. */
void jari_grid_end(struct table *table);

/* Records whether a cell shows which decimal mark the table uses. */
void jari_grid_weigh_marks(struct table *table, const char *cell);

/* Fills an empty table from its input, as jari_table_read describes. Free it either way. */
jari_status jari_workbook_read(struct table *table, jari_sheet_test *fits, const void *context,
                               jari_error *error);

#endif
