/* Runs on the machine that builds. Asks its iconv about every byte and pair of bytes, and prints
 * the answers as C, so that WebAssembly reads text exactly as the command does. */
#include "code_page.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

/* Each with its other name. None has state, longer sequences or characters past U+FFFF. */
static const char *const names[][2] = {
    {"CP949", "UHC"},           {"CP932", "WINDOWS-31J"},   {"GBK", "CP936"},
    {"BIG5", "CP950"},          {"WINDOWS-874", "CP874"},   {"WINDOWS-1250", "CP1250"},
    {"WINDOWS-1251", "CP1251"}, {"WINDOWS-1252", "CP1252"}, {"WINDOWS-1253", "CP1253"},
    {"WINDOWS-1254", "CP1254"}, {"WINDOWS-1256", "CP1256"}, {"WINDOWS-1257", "CP1257"},
    {"MACINTOSH", "MAC"},       {"ASCII", "US-ASCII"},
};
enum { PAGES = sizeof names / sizeof *names };

static unsigned character(iconv_t converter, int first, int second, size_t length)
{
    char bytes[] = {(char)first, (char)second}, *from = bytes;
    unsigned char unit[2];
    char *to = (char *)unit;
    size_t room = sizeof unit;
    bool whole = iconv(converter, &from, &length, &to, &room) != (size_t)-1 && !room;
    return whole ? (unsigned)(unit[0] << 8 | unit[1]) : NO_CHARACTER;
}

static bool is_lead(iconv_t converter, int byte)
{
    return character(converter, byte, 0, 1) == NO_CHARACTER && errno == EINVAL;
}

static void write_page(iconv_t converter, unsigned number)
{
    printf("static const struct code_page page_%u = {.single = {", number);
    for (int byte = 0; byte < 256; byte++)
        printf("%u,", character(converter, byte, 0, 1));
    printf("},\n");
    for (int lead = 0; lead < 256; lead++) {
        if (!is_lead(converter, lead))
            continue;
        printf(".pairs[%d] = (const uint16_t[]){", lead);
        for (int trail = FIRST_TRAIL; trail < 256; trail++)
            printf("%u,", character(converter, lead, trail, 2));
        printf("},\n");
    }
    printf("};\n");
}

int main(void)
{
    printf("#include \"code_page.h\"\n");
    for (unsigned i = 0; i < PAGES; i++) {
        iconv_t converter = iconv_open("UTF-16BE", names[i][0]);
        if ((intptr_t)converter == -1) {
            perror(names[i][0]);
            return EXIT_FAILURE;
        }
        write_page(converter, i);
        iconv_close(converter);
    }
    printf("const struct named_encoding jari_code_pages[] = {\n");
    for (unsigned i = 0; i < 2 * PAGES; i++)
        printf("{.name = \"%s\", .page = &page_%u},\n", names[i / 2][i % 2], i / 2);
    printf("{0}};\n");
    return fflush(stdout) || ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
