/* Reads the files that a command is given. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "arguments.h"

struct input_file {
    jari_input input; /* with --encoding, --sheet, --column and a listener for notes */
    void *owned;
};

/* Reads all of `path`, or of standard input for "-". A file that -o names too is refused.
 * Returns an exit status, having explained any but EXIT_OK; only then is there nothing to free. */
int input_read(struct input_file *file, const char *path, const struct arguments *arguments);
void input_free(struct input_file *file);

#endif
