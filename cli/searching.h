/* Runs searches as the command line asks: their options, their progress, and Ctrl-C. */
#ifndef CLI_SEARCHING_H
#define CLI_SEARCHING_H

#include "arguments.h"

/* From here on a signal to stop ends the process at once, after removing any half-written file. */
void signals_install(void);
void signals_remove_on_exit(const char *path); /* NULL for none */

/* The kernel that JARI_KERNEL forces, or else the best. Returns an exit status. */
int kernel_in_use(jari_kernel *kernel, const char **name);

/* --threads, --time-limit, --seed (or else a fresh seed), the kernel and the progress line. */
jari_search_options search_options(const struct arguments *arguments);

/* Between these, the first Ctrl-C only cancels the search, so that its best result is printed. */
void search_begins(void);
void search_ends(void);

/* Whether that happened. The exit status is then EXIT_INTERRUPTED, and -o files stay as they are.
 */
bool interrupted(void);

#endif
