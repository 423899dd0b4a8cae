#include "keeper.h"
#include "messages.h"
#include "output.h"
#include "problems.h"
#include "searching.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_CASES = 1000 };

struct learner {
    struct keeper keeper;
    const char *program;
    double timeout;
    char detail[MOST_ERROR_BYTES + 200];
};

static jari_status explain_no_run(const struct learner *learner, const struct execution *run,
                                  jari_error *error)
{
    char *message = error->message;
    size_t size = sizeof error->message;
    if (run->ending == ENDING_CANCELLED) {
        snprintf(message, size, "interrupted while trying inputs");
        return JARI_CANCELLED;
    }
    if (run->ending == ENDING_NO_KEEPER) {
        snprintf(message, size,
                 "programs cannot be run (%s); check the limits on processes and files",
                 strerror(run->code));
        return JARI_GAVE_UP;
    }
    const char *program = learner->program;
    const char *cure = "check that it is a program that runs by itself";
    if (run->code == ENOENT && strchr(program, ' '))
        cure = "there is no shell, so give the command's words without quotes";
    else if (run->code == ENOENT && !strchr(program, '/') && access(program, F_OK) == 0)
        cure = "put ./ before its name";
    else if (run->code == ENOENT)
        cure = "check the name";
    else if (run->code == EACCES || run->code == ENOEXEC)
        cure = "compile it, or put its interpreter first, as in -- python3 solution.py";
    snprintf(message, size, "%.400s: cannot be started (%s); %s", program, strerror(run->code),
             cure);
    return JARI_BAD_INPUT;
}

static jari_status solve(void *context, const char *input, jari_attempt *attempt, jari_error *error)
{
    struct learner *learner = context;
    const struct execution *run = keeper_run(&learner->keeper, input, interrupted);
    char ending[128] = "";
    if (run->ending == ENDING_SIGNAL) {
        attempt->verdict = JARI_VERDICT_CRASH;
        snprintf(ending, sizeof ending, "It died of signal %d (%s).\n", run->code,
                 strsignal(run->code));
    } else if (run->ending == ENDING_TIMEOUT) {
        attempt->verdict = JARI_VERDICT_TIMEOUT;
        snprintf(ending, sizeof ending, "It was still running after %g s.\n", learner->timeout);
    } else if (run->ending == ENDING_FLOOD) {
        attempt->verdict = JARI_VERDICT_WRONG;
        snprintf(ending, sizeof ending, "It was stopped after printing a megabyte.\n");
    } else if (run->ending != ENDING_EXIT) {
        return explain_no_run(learner, run, error);
    } else if (run->code != 0) {
        attempt->verdict = JARI_VERDICT_CRASH;
        snprintf(ending, sizeof ending, "It ended with exit status %d.\n", run->code);
    }
    snprintf(learner->detail, sizeof learner->detail, "%s%s%.*s", ending,
             run->error_length ? "It wrote to standard error:\n" : "", (int)run->error_length,
             run->errors);
    attempt->output = run->output;
    attempt->output_length = run->output_length;
    attempt->detail = learner->detail;
    return JARI_OK;
}

static jari_status report(const void *result, const jari_output *output, jari_error *error)
{
    return jari_stress_write(result, output, error);
}

static jari_status report_input(const void *input, const jari_output *output, jari_error *error)
{
    (void)error;
    return output->write(output->context, input, strlen(input)) ? JARI_OK : JARI_WRITE_FAILED;
}

static int conclude(const struct arguments *arguments, const jari_stress *result)
{
    const char *input = jari_stress_input(result);
    const char *path = option_text(arguments, "save");
    int saved = input && path ? output_file(path, JARI_FORMAT_TEXT, report_input, input) : EXIT_OK;
    int printed = output_all(arguments, report, result);
    return saved ? saved : printed ? printed : input ? EXIT_NONE_EXISTS : EXIT_OK;
}

static int run(const struct arguments *arguments)
{
    jari_problem problem = JARI_PROBLEM_BASEBALL;
    int status = problem_of(arguments, &problem);
    char **command = arguments->operands + 1;
    struct stat file;
    for (char **word = command; *word && status == EXIT_OK; word++)
        if (stat(*word, &file) == 0)
            status = output_refuse_input(arguments, &file, option_text(arguments, "save"));
    if (status != EXIT_OK)
        return status;
    double judge_seconds = problem == JARI_PROBLEM_BASEBALL ? 1 : 2;
    struct learner learner = {.program = command[0],
                              .timeout = option_number(arguments, "timeout", 2 * judge_seconds)};
    jari_search_options options = search_options(arguments);
    size_t cases = (size_t)option_whole(arguments, "cases", DEFAULT_CASES);
    jari_stress *result = NULL;
    jari_error error;
    int failure = keeper_start(&learner.keeper, command, learner.timeout);
    if (failure) {
        complain("programs cannot be run (%s); check the limits on processes and files",
                 strerror(failure));
        status = EXIT_GAVE_UP;
    } else {
        search_begins();
        status = outcome(
            jari_stress_run(problem, cases, solve, &learner, &options, &result, &error), &error);
        search_ends();
    }
    keeper_stop(&learner.keeper);
    if (status == EXIT_OK)
        status = conclude(arguments, result);
    jari_stress_free(result);
    return status;
}

static const struct option_spec options[] = {
    {"cases", "N", "try up to N inputs (default 1000)", VALUE_WHOLE, .least = 1, .most = 1e9},
    {"timeout", "SECONDS", "allow each run this long (default: twice the judge's limit)",
     VALUE_NUMBER, .least = 0.001, .most = 86400},
    {"save", "FILE", "write the failing input to FILE", .kind = VALUE_FILE},
    {0},
};

static const struct example examples[] = {
    {"jari stress theater -- ./solution", "Look for an input that breaks a compiled program."},
    {"jari stress 1014 --save bad.txt -- python3 solution.py",
     "Do the same for a script, and keep the input."},
    {0},
};

const struct command stress_command = {
    .name = "stress",
    .operands = "PROBLEM -- CMD...",
    .about =
        "Runs CMD on legal inputs of PROBLEM (baseball or 17281, theater or 2302, cheating or "
        "1014, or 11014), the smallest first. If it answers wrongly, crashes or runs out of "
        "time, the input is shrunk and shown with the right answer, and the exit status is 1.\n"
        "CMD runs without a shell, with your own rights and no sandbox. Run only programs that "
        "you trust.",
    .least_operands = 2,
    .most_operands = SIZE_MAX,
    .first_operand = problem_names,
    .options = options,
    .examples = examples,
    .uses = USES_THREADS | USES_SEED,
    .formats = FORMAT_BIT(TEXT) | FORMAT_BIT(JSON),
    .run = run,
};
