/* Sends a result to standard output and to the files of -o. All return an exit status. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "arguments.h"

#include <sys/stat.h>

/* Writes `result` in output->format. */
typedef jari_status report_fn(const void *result, const jari_output *output, jari_error *error);

/* Every -o file, and then standard output. */
int output_all(const struct arguments *arguments, report_fn *report, const void *result);

/* Text, or JSON under --json. A reader that closes the pipe early is no failure. */
int output_print(const struct arguments *arguments, report_fn *report, const void *result);

/* Replaces `path` whole, or leaves it as it was. */
int output_file(const char *path, jari_format format, report_fn *report, const void *result);

/* Refuses, before any work is done, an -o file of the wrong format or in no writable folder. */
int output_check(const struct arguments *arguments);

/* Refuses to go on if an -o file, or `also` if that is not NULL, is the file `input`. */
int output_refuse_input(const struct arguments *arguments, const struct stat *input,
                        const char *also);

/* The format that a checked -o file has. */
jari_format output_format(const char *path);

/* Lists the extensions of a set of formats, as ".csv, .json". */
enum { EXTENSIONS_BYTES = 64 };
void output_extensions(unsigned formats, char list[EXTENSIONS_BYTES]);

#endif
