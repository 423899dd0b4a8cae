/* Picks the command, and runs it or hands it to the program that has it. This is the entry point of
 * all three programs. */
#include "messages.h"
#include "searching.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

#define NAME(name, program, summary) #name,
#define PROGRAM(name, program, summary) program,
#define SUMMARY(name, program, summary) summary,
#define COMMAND(name, program, summary) &name##_command,

static const char *const names[] = {EACH_COMMAND(NAME) NULL};
static const char *const programs[] = {EACH_COMMAND(PROGRAM)};
static const char *const summaries[] = {EACH_COMMAND(SUMMARY)};
static const struct command *const commands[] = {EACH_COMMAND(COMMAND)};

static int print_overview(FILE *stream)
{
    fputs("jari answers \"who goes where\" exactly, and says when the answer is proven.\n\n"
          "Usage: jari COMMAND [OPTION...] [ARGUMENT...]\n\nCommands:\n",
          stream);
    for (size_t i = 0; names[i]; i++)
        fprintf(stream, "  %-8s %s\n", names[i], summaries[i]);
    fputs("\nOptions:\n  -h, --help  show this help; after a command, that command's\n"
          "  --version   show the version and the kernel in use\n",
          stream);
    return fflush(stream) == 0 ? EXIT_OK : EXIT_GAVE_UP;
}

static int print_version(void)
{
    jari_kernel kernel = JARI_KERNEL_AUTO;
    const char *name = NULL;
    int status = kernel_in_use(&kernel, &name);
    if (status != EXIT_OK)
        return status;
    printf("jari %s (%s kernel)\n", jari_version(), name);
    return fflush(stdout) == 0 ? EXIT_OK : EXIT_GAVE_UP;
}

static int hand_over(const char *program, char **argv)
{
    char own[PATH_MAX] = "";
    char path[2 * PATH_MAX];
    /* Where /proc is not mounted, the kernel still tells the name that was executed. */
    const char *executed =
        (const char *)getauxval(AT_EXECFN); /* NOLINT(performance-no-int-to-ptr) */
    bool found = realpath("/proc/self/exe", own) || (executed && realpath(executed, own));
    int folder = found ? (int)(strrchr(own, '/') - own) : 0;
    snprintf(path, sizeof path, "%.*s/%s/%s", folder, own, LIBEXEC_FROM_BIN, program);
    if (found)
        execv(path, argv);
    complain("%s: cannot be started (%s); install jari again", path, strerror(errno));
    return EXIT_GAVE_UP;
}

int main(int argc, char **argv)
{
    static char help_option[] = "--help";
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    if (argc == 3 && strcmp(argv[1], "help") == 0) {
        argv[1] = argv[2];
        argv[2] = help_option;
    }
    const char *word = argv[1];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        return print_overview(stdout);
    if (strcmp(word, "--version") == 0)
        return print_version();
    if (word[0] == '-') {
        const char *nearest = jari_nearest(word, (const char *[]){"--help", "--version"}, 2);
        return nearest ? bad_usage("unknown option '%s'; did you mean '%s'?", word, nearest)
                       : bad_usage("'%s' is not a command; write the command first, then its "
                                   "options",
                                   word);
    }
    size_t index = 0;
    if (choose("command", word, names, &index) != EXIT_OK)
        return EXIT_BAD_INPUT;
    return commands[index] ? run_command(commands[index], argc - 1, argv + 1)
                           : hand_over(programs[index], argv);
}
