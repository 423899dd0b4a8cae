#include "manual.h"

#include <stdio.h>
#include <string.h>

#define ENTRY(name, program, summary) {&name##_command, summary},

static const struct entry entries[] = {EACH_COMMAND(ENTRY){0}};

static bool print_file(const char *name)
{
    if (strcmp(name, "jari.1") == 0) {
        print_overview_page(entries);
    } else if (strcmp(name, "jari.bash") == 0) {
        print_bash_completion(entries);
    } else if (strcmp(name, "_jari") == 0) {
        print_zsh_completion(entries);
    } else {
        char page[64] = "";
        const struct entry *entry = entries;
        for (; entry->command; entry++) {
            snprintf(page, sizeof page, "jari-%s.1", entry->command->name);
            if (strcmp(name, page) == 0)
                break;
        }
        if (!entry->command)
            return false;
        print_command_page(entry);
    }
    return true;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (!freopen(argv[i], "w", stdout) || !print_file(argv[i]) || fflush(stdout) != 0) {
            fprintf(stderr, "jari-manual: cannot write %s\n", argv[i]);
            return 1;
        }
    return 0;
}
