/* A build-time program that writes the manual pages and the shell completions from the commands'
 * own descriptions, so that they cannot disagree with --help. Each function prints one file. */
#ifndef CLI_MANUAL_MANUAL_H
#define CLI_MANUAL_MANUAL_H

#include "arguments.h"

struct entry {
    const struct command *command; /* NULL ends the table */
    const char *summary;
};

void print_overview_page(const struct entry *entries);
void print_command_page(const struct entry *entry);
void print_bash_completion(const struct entry *entries);
void print_zsh_completion(const struct entry *entries);

#endif
