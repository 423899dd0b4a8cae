/* Manual pages, in roff. */
#include "manual.h"

#include <stdio.h>

/* Prints a line of text, in which a newline starts a paragraph. */
static void print_text(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text++) {
        const char *escape = *text == '\n'   ? "\n.PP\n\\&"
                             : *text == '-'  ? "\\-"
                             : *text == '\\' ? "\\e"
                             : *text == '\'' ? "\\(aq"
                                             : NULL;
        if (escape)
            fputs(escape, stdout);
        else
            putchar(*text);
    }
    putchar('\n');
}

static void print_item(const char *term, const char *meaning)
{
    printf(".TP\n.B\n");
    print_text(term);
    print_text(meaning);
}

static void print_title(const char *suffix, const char *summary)
{
    printf(
        ".\\\" -*- coding: UTF-8 -*-\n.TH jari%s 1 \"\" \"jari %s\" \"jari manual\"\n.nh\n.ad l\n",
        suffix, JARI_VERSION);
    printf(".SH NAME\njari%s \\- %s\n", suffix, summary);
}

void print_overview_page(const struct entry *entries)
{
    print_title("", "who goes where, exactly and with proof");
    printf(".SH SYNOPSIS\n.B jari\nCOMMAND [OPTION...] [ARGUMENT...]\n.SH DESCRIPTION\n");
    print_text(
        "jari finds batting orders, exam seating plans and fair seat changes, and says when "
        "an answer is proven.\n"
        "Results go to standard output, and all else to standard error. The file name - is "
        "standard input. A file named by -o is replaced whole or not at all.\n"
        "At the time limit or at Ctrl-C, a search prints the best result so far, marked as "
        "not proven. Otherwise the same input and seed give the same bytes for any number of "
        "threads and any kernel.");
    printf(".SH COMMANDS\n");
    for (const struct entry *entry = entries; entry->command; entry++)
        printf(".TP\n.BR jari\\-%s (1)\n%s\n", entry->command->name, entry->summary);
    printf(".SH OPTIONS\n");
    print_item("-h, --help", "show the commands; after a command, show its options");
    print_item("--version", "show the version and the kernel in use");
    printf(".SH EXIT STATUS\n");
    print_item("0", "a valid result, proven or not");
    print_item("1", "it is proven that no arrangement exists, or a check found a fault");
    print_item("2", "bad usage or input, or input past a limit");
    print_item("3", "no result: out of time or memory, or a write failed");
    print_item("130", "interrupted");
    printf(".SH ENVIRONMENT\n");
    print_item("JARI_KERNEL", "portable or avx2: the instruction set of the inner loops");
    print_item("NO_COLOR", "if not empty, no colour on a terminal");
    printf(".SH SEE ALSO\n");
    print_text("The guides, the file formats and the table of limits are in share/doc/jari, under "
               "the prefix where jari is installed.");
}

void print_command_page(const struct entry *entry)
{
    const struct command *command = entry->command;
    char term[OPTION_TEXT_BYTES];
    char meaning[OPTION_TEXT_BYTES];
    snprintf(term, sizeof term, "-%s", command->name);
    print_title(term, entry->summary);
    printf(".SH SYNOPSIS\n.B jari %s\n[OPTION...]\n", command->name);
    print_text(command->operands);
    printf(".SH DESCRIPTION\n");
    print_text(command->about);
    printf(".SH OPTIONS\n");
    const struct option_spec *options[MOST_OPTIONS];
    for (size_t i = 0, count = listed_options(command, options); i < count; i++) {
        option_synopsis(options[i], term);
        option_meaning(command, options[i], meaning);
        print_item(term, meaning);
    }
    printf(".SH EXAMPLES\n");
    for (const struct example *example = command->examples; example->line; example++)
        print_item(example->line, example->meaning);
    printf(".SH SEE ALSO\n.BR jari (1)\nfor the exit statuses, and the guide\n"
           ".I share/doc/jari/docs/%s.md\n",
           command->name);
}
