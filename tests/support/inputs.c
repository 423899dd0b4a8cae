#include "support/inputs.h"

#include <iconv.h>

enum { NOTES_BYTES = 8192 };

jari_input input_of_bytes(const void *bytes, size_t length)
{
    jari_input input = input_of_text("");
    input.bytes = bytes;
    input.length = length;
    return input;
}

jari_input input_encoded(const char *utf8, const char *encoding)
{
    char *from = text_of("%s", utf8);
    size_t left = strlen(utf8);
    size_t room = 4 * left + 4;
    char *bytes = scratch_memory(room, 1);
    char *to = bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    check(iconv(converter, &from, &left, &to, &room) == 0, "%s lacks some of %s", encoding, utf8);
    iconv_close(converter);
    return input_of_bytes(bytes, (size_t)(to - bytes));
}

static void add_note(void *context, const char *message)
{
    size_t used = strlen(context);
    snprintf((char *)context + used, NOTES_BYTES - used, "%s\n", message);
}

const char *notes_of(jari_input *input)
{
    input->note = add_note;
    input->context = scratch_memory(NOTES_BYTES, 1);
    return input->context;
}

const char *grid_of(jari_input input)
{
    struct table table;
    jari_error error;
    jari_status status = jari_table_read(&input, NULL, NULL, &table, &error);
    if (status != JARI_OK) {
        assert_int_equal(status, JARI_BAD_INPUT);
        return text_of("error: %s", error.message);
    }
    const char *text = "";
    for (size_t row = 0; row < table.row_count; row++) {
        for (size_t column = 0; column < jari_table_row_width(&table, row); column++)
            text = text_of("%s%s%s", text, column ? "|" : "", jari_table_cell(&table, row, column));
        text = text_of("%s\n", text);
    }
    jari_table_free(&table);
    return text;
}
