#include "judge/formats/scanner.h"

#include <string.h>

enum { LONGEST_QUOTE = 24 };

/* Text copied from a web page has no-break spaces. */
static size_t blank_length(const char *at)
{
    if (*at == ' ' || *at == '\t')
        return 1;
    return at[0] == '\xC2' && at[1] == '\xA0' ? 2 : 0;
}

bool jari_scan_on_line(struct scanner *scanner)
{
    while (blank_length(scanner->at))
        scanner->at += blank_length(scanner->at);
    return *scanner->at && *scanner->at != '\n';
}

bool jari_scan_onward(struct scanner *scanner)
{
    for (size_t passed = 0;; passed++, scanner->at++) {
        if (jari_scan_on_line(scanner)) {
            scanner->line += passed;
            return true;
        }
        if (!*scanner->at)
            return false;
    }
}

size_t jari_scan_word_length(const struct scanner *scanner)
{
    const char *end = scanner->at;
    while (*end && *end != '\n' && !blank_length(end))
        end++;
    return (size_t)(end - scanner->at);
}

int jari_scan_quote_length(const struct scanner *scanner)
{
    size_t length = jari_scan_word_length(scanner);
    return length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE;
}

jari_status jari_scan_number(struct scanner *scanner, const char *what, size_t least, size_t most,
                             size_t *number)
{
    if (!jari_scan_onward(scanner))
        return SCAN_FAIL(scanner, "the input ends before %s; add what is missing", what);
    size_t length = jari_scan_word_length(scanner);
    size_t value = 0;
    size_t digits = 0;
    for (; scanner->at[digits] >= '0' && scanner->at[digits] <= '9' && value <= most; digits++)
        value = 10 * value + (size_t)(scanner->at[digits] - '0');
    if (digits < length || value < least || value > most)
        return SCAN_FAIL(scanner, "%s cannot be '%.*s'; use a whole number from %zu to %zu", what,
                         jari_scan_quote_length(scanner), scanner->at, least, most);
    scanner->at += length;
    *number = value;
    return JARI_OK;
}

jari_status jari_scan_line_end(struct scanner *scanner, const char *what)
{
    if (!jari_scan_on_line(scanner))
        return JARI_OK;
    return SCAN_FAIL(scanner, "unexpected '%.*s' after %s; remove it, or start a new line there",
                     jari_scan_quote_length(scanner), scanner->at, what);
}
