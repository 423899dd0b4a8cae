#include "input.h"
#include "messages.h"
#include "output.h"
#include "problems.h"
#include "searching.h"

static jari_status report(const void *answer, const jari_output *output, jari_error *error)
{
    return jari_answer_write(answer, output, error);
}

static int run(const struct arguments *arguments)
{
    jari_problem problem = JARI_PROBLEM_BASEBALL;
    int status = problem_of(arguments, &problem);
    if (status != EXIT_OK)
        return status;
    unsigned flags = (option_given(arguments, "strict") ? JARI_JUDGE_STRICT : 0U) |
                     (option_given(arguments, "explain") ? JARI_JUDGE_EXPLAIN : 0U) |
                     (option_given(arguments, "codejam") ? JARI_JUDGE_CODEJAM : 0U);
    if ((flags & JARI_JUDGE_CODEJAM) &&
        (problem == JARI_PROBLEM_BASEBALL || problem == JARI_PROBLEM_THEATER))
        return bad_usage("--codejam is for the problem 'cheating' alone; leave it off");
    struct input_file file;
    status =
        input_read(&file, arguments->operand_count > 1 ? arguments->operands[1] : "-", arguments);
    if (status != EXIT_OK)
        return status;
    /* There is no best answer so far, so Ctrl-C is left to end the process at once. */
    jari_search_options options = search_options(arguments);
    jari_answer *answer = NULL;
    jari_error error;
    status = outcome(jari_judge(problem, &file.input, flags, &options, &answer, &error), &error);
    input_free(&file);
    if (status == EXIT_OK)
        status = output_all(arguments, report, answer);
    jari_answer_free(answer);
    return status;
}

static const struct option_spec options[] = {
    {.name = "explain", .help = "show why the answer is right"},
    {.name = "strict", .help = "refuse input past the judge's own limits"},
    {.name = "codejam", .help = "print 'Case #1: 4', as Code Jam's \"No Cheating\" wants"},
    {0},
};

static const struct example examples[] = {
    {"jari judge baseball < game.txt", "Print the most runs, as the judge wants."},
    {"jari judge 1014 rooms.txt --explain", "Show each room's best seating."},
    {0},
};

const struct command judge_command = {
    .name = "judge",
    .operands = "PROBLEM [FILE]",
    .about =
        "Answers a problem of the Baekjoon Online Judge in the judge's own format, from FILE "
        "or standard input. PROBLEM is one of these three.\n"
        "baseball (17281): the most runs of any batting order with player 1 fourth, when every "
        "result is known.\n"
        "theater (2302): the seatings of a row in which VIPs stay and the others move at most "
        "one seat.\n"
        "cheating (1014, 11014): the most students in a room when none may sit left, right, "
        "front-left or front-right of another. LeetCode's JSON grid is read too.",
    .least_operands = 1,
    .most_operands = 2,
    .first_operand = problem_names,
    .options = options,
    .examples = examples,
    .uses = USES_THREADS,
    .formats = FORMAT_BIT(TEXT) | FORMAT_BIT(JSON),
    .run = run,
};
