#include "judge/formats/scanner.h"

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

static size_t word_length(const struct scanner *scanner)
{
    const char *end = scanner->at;
    while (*end && *end != '\n' && !blank_length(end))
        end++;
    return (size_t)(end - scanner->at);
}

struct argument jari_scan_word(const struct scanner *scanner)
{
    return jari_excerpt(scanner->at,
                        jari_whole_characters(scanner->at, word_length(scanner), LONGEST_QUOTE));
}

jari_status jari_scan_promised(struct scanner *scanner, const char *what, size_t count,
                               size_t promised)
{
    if (jari_scan_onward(scanner))
        return JARI_OK;
    return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "input-ends-early",
                     "the input ends after {count} of {promised}; add the rest, or correct {what}",
                     count, promised, jari_term(what));
}

jari_status jari_scan_number(struct scanner *scanner, const char *what, size_t least, size_t most,
                             size_t *number)
{
    if (!jari_scan_onward(scanner))
        return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "input-ends-before",
                         "the input ends before {what}; add what is missing", jari_term(what));
    size_t length = word_length(scanner);
    size_t value = 0;
    size_t digits = 0;
    for (; jari_is_digit(scanner->at[digits]) && value <= most; digits++)
        value = 10 * value + (size_t)(scanner->at[digits] - '0');
    if (digits < length || value < least || value > most)
        return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "bad-judge-number",
                         "{what} cannot be '{word}'; use a whole number from {least} to {most}",
                         jari_term(what), jari_scan_word(scanner), least, most);
    scanner->at += length;
    *number = value;
    return JARI_OK;
}

jari_status jari_scan_line_end(struct scanner *scanner, const char *what)
{
    if (!jari_scan_on_line(scanner))
        return JARI_OK;
    return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "line-goes-on",
                     "unexpected '{word}' after {what}; remove it, or start a new line there",
                     jari_scan_word(scanner), jari_term(what));
}
