/* A build-time program that writes the manual pages and the shell completions from the commands'
 * own descriptions, so that they cannot disagree with --help. Each function prints one file. */
#ifndef CLI_MANUAL_MANUAL_H
#define CLI_MANUAL_MANUAL_H

#include <jari/command.h>

static inline jari_command_help help_of(const jari_command *command, jari_language language)
{
    jari_command_help help = {.size = sizeof help};
    jari_command_describe(command, language, &help);
    return help;
}

void print_overview_page(jari_language language);
void print_command_page(const jari_command *command, jari_language language);
void print_bash_completion(void);
void print_zsh_completion(void);

#endif
