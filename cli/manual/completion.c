/* Completion for bash and zsh. */
#include "manual.h"

#include <stdio.h>
#include <string.h>

static void print_words(const char *const *words)
{
    for (const char *const *word = words; word && *word; word++)
        printf("%s%s", word == words ? "" : " ", *word);
}

static void print_bash_command(const struct command *command)
{
    const struct option_spec *options[MOST_OPTIONS];
    size_t count = listed_options(command, options);
    printf("    %s)\n        options='", command->name);
    for (size_t i = 0; i < count; i++)
        printf("%s--%s", i ? " " : "", options[i]->name);
    printf("'\n        ((COMP_CWORD > 2)) || words='");
    print_words(command->first_operand);
    printf("'\n        case $previous in\n");
    for (size_t i = 0; i < count; i++) {
        const struct option_spec *option = options[i];
        if (option->kind == VALUE_NONE || option->optional)
            continue;
        printf("        --%s) words='", option->name);
        print_words(option->choices);
        printf("'%s ;;\n", option->kind == VALUE_FILE ? "" : " files=+o");
    }
    printf("        esac ;;\n");
}

void print_bash_completion(const struct entry *entries)
{
    printf("# bash completion for jari\n_jari() {\n"
           "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}\n"
           "    local options='--help --version' words='' files=-o\n"
           "    [[ $current != = ]] || { previous=${COMP_WORDS[COMP_CWORD-1]} current=; }\n"
           "    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD-2]}\n"
           "    case ${COMP_WORDS[1]} in\n");
    for (const struct entry *entry = entries; entry->command; entry++)
        print_bash_command(entry->command);
    printf("    esac\n    ((COMP_CWORD > 1)) || files=+o words='help");
    for (const struct entry *entry = entries; entry->command; entry++)
        printf(" %s", entry->command->name);
    printf("'\n    [[ $current != -* ]] || words=$options\n"
           "    compopt \"$files\" default 2>/dev/null\n"
           "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
           "}\ncomplete -o default -F _jari jari\n");
}

/* For the inside of single quotes, where _arguments gives brackets and colons a meaning. */
static void print_zsh_text(const char *text)
{
    for (; *text; text++) {
        if (*text == '\'')
            printf("'\\''");
        else
            printf("%s%c", strchr("[]:\\", *text) ? "\\" : "", *text);
    }
}

static void print_zsh_option(const struct option_spec *option, bool by_letter)
{
    printf("            '%s", option->repeatable ? "*" : "");
    if (by_letter)
        printf("-%c%s[", option->letter, option->value ? "+" : "");
    else
        printf("--%s%s[", option->name, option->optional ? "=-" : option->value ? "=" : "");
    print_zsh_text(option->help);
    printf("]");
    if (option->value) {
        printf(option->optional ? "::" : ":");
        print_zsh_text(option->value);
        if (option->kind == VALUE_FILE && !option->choices) {
            printf(":_files");
        } else {
            printf(option->kind == VALUE_FILE ? ":{_files; compadd " : ":(");
            print_words(option->choices);
            printf(option->kind == VALUE_FILE ? "}" : ")");
        }
    }
    printf("' \\\n");
}

static void print_zsh_command(const struct command *command)
{
    const struct option_spec *options[MOST_OPTIONS];
    printf("    %s)\n        _arguments -S \\\n", command->name);
    for (size_t i = 0, count = listed_options(command, options); i < count; i++) {
        print_zsh_option(options[i], false);
        if (options[i]->letter)
            print_zsh_option(options[i], true);
    }
    if (command->first_operand) {
        printf("            '1:problem:(");
        print_words(command->first_operand);
        printf(")' \\\n");
    }
    printf("            '*:file:_files' ;;\n");
}

void print_zsh_completion(const struct entry *entries)
{
    printf("#compdef jari\nif ((CURRENT == 2)); then\n    local -a jari_commands=(\n");
    for (const struct entry *entry = entries; entry->command; entry++) {
        printf("        '%s:", entry->command->name);
        print_zsh_text(entry->summary);
        printf("'\n");
    }
    printf("    )\n    _describe command jari_commands\n    return\nfi\n"
           "shift words\n((CURRENT--))\ncase $words[1] in\n");
    for (const struct entry *entry = entries; entry->command; entry++)
        print_zsh_command(entry->command);
    printf("esac\n");
}
