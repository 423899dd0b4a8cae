#include "problems.h"

const char *const problem_names[] = {"baseball", "theater", "cheating", "17281",
                                     "2302",     "1014",    "11014",    NULL};

int problem_of(const struct arguments *arguments, jari_problem *problem)
{
    static const jari_problem problems[] = {JARI_PROBLEM_BASEBALL,      JARI_PROBLEM_THEATER,
                                            JARI_PROBLEM_CHEATING,      JARI_PROBLEM_BASEBALL,
                                            JARI_PROBLEM_THEATER,       JARI_PROBLEM_CHEATING,
                                            JARI_PROBLEM_CHEATING_LARGE};
    size_t index = 0;
    int status = choose("problem", arguments->operands[0], problem_names, &index);
    *problem = problems[index];
    return status;
}
