/* Runs a learner's program, once per input, and leaves none of its processes behind.
 *
 * The runs happen in a forked process, the keeper, which has a session of its own and adopts every
 * orphan below it. It watches its socket to jari, so it cleans up even if jari is killed. */
#ifndef CLI_JUDGE_KEEPER_H
#define CLI_JUDGE_KEEPER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum { MOST_OUTPUT_BYTES = 1 << 20, MOST_ERROR_BYTES = 1500 };

enum ending {
    ENDING_EXIT,   /* `code` is the exit status */
    ENDING_SIGNAL, /* `code` is the signal */
    ENDING_TIMEOUT,
    ENDING_FLOOD,     /* it printed more than MOST_OUTPUT_BYTES */
    ENDING_NO_START,  /* `code` is an errno */
    ENDING_NO_KEEPER, /* `code` is an errno */
    ENDING_CANCELLED
};

/* In memory that both processes share. */
struct execution {
    enum ending ending;
    int code;
    size_t output_length, error_length;
    char errors[MOST_ERROR_BYTES]; /* how standard error began */
    char output[MOST_OUTPUT_BYTES];
};

struct keeper {
    pid_t process;
    int socket;
    int input; /* a file in memory, as a judge gives: a program need not read it to the end */
    struct execution *execution;
};

/* Returns 0 or an errno. Call keeper_stop either way. */
int keeper_start(struct keeper *keeper, char **command, double timeout);
void keeper_stop(struct keeper *keeper);

/* Asks `cancelled` some 20 times a second while it waits. The result lasts until the next run. */
const struct execution *keeper_run(struct keeper *keeper, const char *input,
                                   bool (*cancelled)(void));

/* The keeper's side: serves runs until the socket closes. */
void keeper_serve(const struct keeper *keeper, char **command, double timeout);

#endif
