/* The first byte picks the problem and the flags; the rest is the judge's input. */
#include <jari/jari.h>

#include <stdlib.h>

static bool discard(void *context, const void *bytes, size_t length)
{
    (void)context, (void)bytes, (void)length;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const jari_problem problems[] = {JARI_PROBLEM_BASEBALL, JARI_PROBLEM_THEATER,
                                            JARI_PROBLEM_CHEATING, JARI_PROBLEM_CHEATING_LARGE};
    if (!size)
        return 0;
    jari_input input = {sizeof input, "fuzz", data + 1, .length = size - 1};
    jari_output output = {sizeof output, discard,
                          .format = data[0] & 64 ? JARI_FORMAT_TEXT : JARI_FORMAT_JSON};
    jari_answer *answer = NULL;
    jari_status status =
        jari_judge(problems[data[0] % 4], &input, data[0] >> 2 & 7, NULL, &answer, NULL);
    if (status == JARI_OK ? jari_answer_write(answer, &output, NULL) != JARI_OK
                          : status != JARI_BAD_INPUT)
        abort();
    jari_answer_free(answer);
    return 0;
}
