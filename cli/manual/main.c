#include "manual.h"

#include <jari/message.h>
#include <stdio.h>
#include <string.h>

/* A page in a folder, such as ko/jari.1, is in the folder's language. */
static bool print_file(const char *path)
{
    const char *slash = strchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    char text[64];
    snprintf(text, sizeof text, "%.*s", (int)strcspn(path, "/"), path);
    jari_language language = jari_language_named(text);
    for (const jari_command *const *command = jari_commands(); *command; command++) {
        snprintf(text, sizeof text, "jari-%s.1", help_of(*command, language).name);
        if (strcmp(name, text) == 0) {
            print_command_page(*command, language);
            return true;
        }
    }
    if (strcmp(name, "jari.1") == 0)
        print_overview_page(language);
    else if (strcmp(name, "jari.bash") == 0)
        print_bash_completion();
    else if (strcmp(name, "_jari") == 0)
        print_zsh_completion();
    else
        return false;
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
