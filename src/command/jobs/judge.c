/* jari judge: answers a judge's input. */
#include "command/jobs/jobs.h"

const char *const jari_problem_names[] = {"baseball", "theater", "cheating", "17281",
                                          "2302",     "1014",    "11014",    NULL};

jari_status jari_job_problem(const jari_job *job, jari_problem *problem, jari_error *error)
{
    static const jari_problem problems[] = {JARI_PROBLEM_BASEBALL,      JARI_PROBLEM_THEATER,
                                            JARI_PROBLEM_CHEATING,      JARI_PROBLEM_BASEBALL,
                                            JARI_PROBLEM_THEATER,       JARI_PROBLEM_CHEATING,
                                            JARI_PROBLEM_CHEATING_LARGE};
    size_t index = 0;
    JARI_TRY(jari_choose(jari_term(JARI_WORDS_AS("of-a-judge", "problem")), job->operands[0],
                         jari_problem_names, &index, error));
    *problem = problems[index];
    return JARI_OK;
}

static jari_status run(jari_job *job, jari_error *error)
{
    jari_problem problem = JARI_PROBLEM_BASEBALL;
    JARI_TRY(jari_job_problem(job, &problem, error));
    unsigned flags = (jari_given(&job->settings, "strict") ? JARI_JUDGE_STRICT : 0U) |
                     (jari_given(&job->settings, "explain") ? JARI_JUDGE_EXPLAIN : 0U) |
                     (jari_given(&job->settings, "codejam") ? JARI_JUDGE_CODEJAM : 0U);
    if ((flags & JARI_JUDGE_CODEJAM) &&
        (problem == JARI_PROBLEM_BASEBALL || problem == JARI_PROBLEM_THEATER))
        return JARI_FAIL(error, JARI_BAD_INPUT, "codejam-is-for-cheating",
                         "{option} is for the problem 'cheating' alone; leave it off",
                         jari_option("codejam"));
    jari_input input;
    JARI_TRY(jari_job_read(job, job->operand_count > 1 ? job->operands[1] : "-", &input, error));
    /* There is no best answer so far, so the host is not told of a search. */
    jari_search_options search = jari_job_search(job);
    jari_answer *answer = NULL;
    JARI_TRY(jari_judge(problem, &input, flags, &search, &answer, error));
    job->result = answer;
    return JARI_OK;
}

static jari_status write_result(const jari_job *job, const jari_output *output, jari_error *error)
{
    return jari_answer_write(job->result, output, error);
}

static void release(void *answer)
{
    jari_answer_free(answer);
}

static const struct option_spec options[] = {
    {"explain", .help = JARI_WORDS("show why the answer is right")},
    {"strict", .help = JARI_WORDS("refuse input past the judge's own limits")},
    {"codejam", .help = JARI_WORDS("print 'Case #1: 4', as Code Jam's \"No Cheating\" wants")},
    {0},
};

static const struct example examples[] = {
    {"jari judge baseball < game.txt", JARI_WORDS("Print the most runs, as the judge wants.")},
    {"jari judge 1014 rooms.txt --explain", JARI_WORDS("Show each room's best seating.")},
    {0},
};

const jari_command jari_judge_spec = {
    .id = JUDGE,
    .operands = JARI_WORDS("PROBLEM [FILE]"),
    .about = JARI_WORDS(
        "Answers a problem of the Baekjoon Online Judge in the judge's own format, from FILE "
        "or standard input. PROBLEM is one of these three.\n"
        "baseball (17281): the most runs of any batting order with player 1 fourth, when every "
        "result is known.\n"
        "theater (2302): the seatings of a row in which VIPs stay and the others move at most "
        "one seat.\n"
        "cheating (1014, 11014): the most students in a room when none may sit left, right, "
        "front-left or front-right of another. LeetCode's JSON grid is read too."),
    .least_operands = 1,
    .most_operands = 2,
    .first_operand = jari_problem_names,
    .tables = (const struct option_spec *const[]){options, NULL},
    .examples = examples,
    .uses = USES_THREADS,
    .formats = FORMAT_BIT(TEXT) | FORMAT_BIT(JSON),
    .run = run,
    .write = write_result,
    .release = release,
};

const jari_command *jari_judge_command(void)
{
    return &jari_judge_spec;
}
