/* Finds the smallest input on which a solution to problem 2302 is wrong. */
#include <jari/jari.h>
#include <stdio.h>
#include <stdlib.h>

/* This solution ignores the VIPs. */
static jari_status solve(void *answer, const char *input, jari_attempt *attempt, jari_error *error)
{
    (void)error;
    long ways = 1;
    for (long seats = strtol(input, NULL, 10), fewer = 0; seats > 0; seats--) {
        ways += fewer;
        fewer = ways - fewer;
    }
    attempt->output = answer;
    attempt->output_length = (size_t)sprintf(answer, "%ld\n", ways);
    return JARI_OK;
}

int main(void)
{
    char answer[32];
    jari_stress *result = NULL;
    jari_error error;
    if (jari_stress_run(JARI_PROBLEM_THEATER, 1000, solve, answer, NULL, &result, &error) !=
        JARI_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    if (jari_stress_verdict(result) != JARI_VERDICT_OK)
        printf("It fails on:\n%s", jari_stress_input(result));
    jari_stress_free(result);
    return 0;
}
