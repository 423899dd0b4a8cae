/* Completion for bash and zsh. */
#include "manual.h"

#include <stdio.h>
#include <string.h>

static void print_words(const char *const *words)
{
    for (const char *const *word = words; word && *word; word++)
        printf("%s%s", word == words ? "" : " ", *word);
}

static void print_bash_command(const jari_command *command)
{
    jari_command_help help = help_of(command, JARI_ENGLISH);
    jari_option_help option = {.size = sizeof option};
    printf("    %s)\n        options='", help.name);
    for (size_t i = 0; jari_command_option(command, i, JARI_ENGLISH, &option); i++)
        printf("%s--%s", i ? " " : "", option.name);
    printf("'\n        ((COMP_CWORD > 2)) || words='");
    print_words(help.first_operand);
    printf("'\n        case $previous in\n");
    for (size_t i = 0; jari_command_option(command, i, JARI_ENGLISH, &option); i++) {
        if (option.kind == JARI_VALUE_NONE || option.optional)
            continue;
        printf("        --%s) words='", option.name);
        print_words(option.choices);
        printf("'%s ;;\n", option.kind == JARI_VALUE_FILE ? "" : " files=+o");
    }
    printf("        esac ;;\n");
}

void print_bash_completion(void)
{
    printf("# bash completion for jari\n_jari() {\n"
           "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}\n"
           "    local options='--help --lang --version' words='' files=-o\n"
           "    [[ $current != = ]] || { previous=${COMP_WORDS[COMP_CWORD-1]} current=; }\n"
           "    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD-2]}\n"
           "    case ${COMP_WORDS[1]} in\n");
    for (const jari_command *const *command = jari_commands(); *command; command++)
        print_bash_command(*command);
    printf("    esac\n    ((COMP_CWORD > 1)) || files=+o words='help");
    for (const jari_command *const *command = jari_commands(); *command; command++)
        printf(" %s", help_of(*command, JARI_ENGLISH).name);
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

static void print_zsh_option(const jari_option_help *option, bool by_letter)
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
        if (option->kind == JARI_VALUE_FILE && !option->choices) {
            printf(":_files");
        } else {
            printf(option->kind == JARI_VALUE_FILE ? ":{_files; compadd " : ":(");
            print_words(option->choices);
            printf(option->kind == JARI_VALUE_FILE ? "}" : ")");
        }
    }
    printf("' \\\n");
}

static void print_zsh_command(const jari_command *command)
{
    jari_command_help help = help_of(command, JARI_ENGLISH);
    jari_option_help option = {.size = sizeof option};
    printf("    %s)\n        _arguments -S \\\n", help.name);
    for (size_t i = 0; jari_command_option(command, i, JARI_ENGLISH, &option); i++) {
        print_zsh_option(&option, false);
        if (option.letter)
            print_zsh_option(&option, true);
    }
    if (help.first_operand) {
        printf("            '1:problem:(");
        print_words(help.first_operand);
        printf(")' \\\n");
    }
    printf("            '*:file:_files' ;;\n");
}

void print_zsh_completion(void)
{
    printf("#compdef jari\nif ((CURRENT == 2)); then\n    local -a jari_commands=(\n");
    for (const jari_command *const *command = jari_commands(); *command; command++) {
        printf("        '%s:", help_of(*command, JARI_ENGLISH).name);
        print_zsh_text(help_of(*command, JARI_ENGLISH).summary);
        printf("'\n");
    }
    printf("    )\n    _describe command jari_commands\n    return\nfi\n"
           "shift words\n((CURRENT--))\ncase $words[1] in\n");
    for (const jari_command *const *command = jari_commands(); *command; command++)
        print_zsh_command(*command);
    printf("esac\n");
}
