/* Runs one command, or prints its help. */
#include "messages.h"
#include "output.h"
#include "searching.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 80, HELP_COLUMN = 28 };

/* Prints words from `column` on, breaking lines to `indent`. A newline starts a paragraph. */
static void print_wrapped(const char *text, int column, int indent)
{
    bool at_start = true;
    while (*text) {
        int length = (int)strcspn(text, " \n");
        if (!at_start && column + 1 + length > PAGE_WIDTH) {
            column = printf("\n%*s", indent, "") - 1;
            at_start = true;
        }
        column += printf("%s%.*s", at_start ? "" : " ", length, text);
        text += length;
        at_start = *text == '\n';
        if (at_start)
            column = printf("\n\n%*s", indent, "") - 2;
        text += *text != '\0';
    }
    putchar('\n');
}

static void print_option(const struct command *command, const struct option_spec *spec)
{
    char text[OPTION_TEXT_BYTES];
    option_synopsis(spec, text);
    int column = printf("  %s", text);
    if (column + 2 > HELP_COLUMN)
        column = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - column, "");
    option_meaning(command, spec, text);
    print_wrapped(text, HELP_COLUMN, HELP_COLUMN);
}

void option_synopsis(const struct option_spec *spec, char text[OPTION_TEXT_BYTES])
{
    char letter[] = {'-', spec->letter, ',', ' ', '\0'};
    snprintf(text, OPTION_TEXT_BYTES, "%s--%s%s%s%s", spec->letter ? letter : "", spec->name,
             spec->optional ? "[="
             : spec->value  ? " "
                            : "",
             spec->value ? spec->value : "", spec->optional ? "]" : "");
}

void option_meaning(const struct command *command, const struct option_spec *spec,
                    char text[OPTION_TEXT_BYTES])
{
    char extensions[EXTENSIONS_BYTES] = "";
    if (strcmp(spec->name, "output") == 0)
        output_extensions(command->formats, extensions);
    snprintf(text, OPTION_TEXT_BYTES, "%s%s%s%s", spec->help, *extensions ? ": " : "", extensions,
             spec->repeatable ? "; repeatable" : "");
}

static int print_help(const struct command *command)
{
    const struct option_spec *options[MOST_OPTIONS];
    size_t count = listed_options(command, options);
    printf("Usage: jari %s [OPTION...] %s\n\n", command->name, command->operands);
    print_wrapped(command->about, 0, 0);
    printf("\nOptions:\n");
    for (size_t i = 0; i < count; i++)
        print_option(command, options[i]);
    printf("\nExamples:\n");
    for (const struct example *example = command->examples; example->line; example++) {
        printf("  %s\n      ", example->line);
        print_wrapped(example->meaning, 6, 6);
    }
    return fflush(stdout) == 0 ? EXIT_OK : EXIT_GAVE_UP;
}

static int run_parsed(const struct arguments *arguments)
{
    if (option_given(arguments, "help"))
        return print_help(arguments->command);
    messages_set_quiet(option_given(arguments, "quiet"));
    const char *language = option_text(arguments, "lang");
    messages_set_language(language ? language : getenv("LANG"));
    signals_install();
    jari_kernel kernel = JARI_KERNEL_AUTO;
    const char *name = NULL;
    int status = kernel_in_use(&kernel, &name);
    if (status == EXIT_OK)
        status = output_check(arguments);
    if (status == EXIT_OK)
        status = arguments->command->run(arguments);
    return interrupted() ? EXIT_INTERRUPTED : status;
}

int run_command(const struct command *command, int argc, char **argv)
{
    struct arguments arguments;
    int status = arguments_parse(&arguments, command, argc, argv);
    if (status == EXIT_OK)
        status = run_parsed(&arguments);
    arguments_free(&arguments);
    return status;
}
