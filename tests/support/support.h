/* What every test uses. Memory that these helpers return lives until the test program ends. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>
#include <jari/jari.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

/* Unlike cmocka's own, these tell a static analyser that a failure does not return. */
#define check(condition, ...)                                                                      \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_test(__FILE__, __LINE__, __VA_ARGS__);                                            \
    } while (0)
#define require(condition) check(condition, "%s", #condition)
#define assert_ok(status, error) check((status) == JARI_OK, "%s", (error).message)
#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
#define assert_near(got, expected, tolerance)                                                      \
    check_near(got, expected, tolerance, __FILE__, __LINE__)
_Noreturn void fail_test(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);
void check_near(double got, double expected, double tolerance, const char *file, int line);

/* `usual` rounds of a random test, times JARI_TEST_EFFORT. */
size_t rounds(size_t usual);
/* A number below `bound`, from a generator that shares nothing with the library's. */
uint32_t pick(uint64_t *seed, uint32_t bound);

void *scratch_memory(size_t count, size_t size) __attribute__((returns_nonnull)); /* zeroed */
char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

/* The path of a file under JARI_DATA. Skips the test if that is unset. */
const char *data_path(const char *name);
/* Relative paths are in a scratch folder of this test program's own, as are commands. */
char *read_file(const char *path, size_t *length); /* terminated; `length` may be NULL */
void write_file(const char *path, const char *text);
void write_bytes(const char *path, const void *bytes, size_t length);
const char *scratch_folder(void);

jari_input input_of_text(const char *text);
jari_input input_of_file(const char *path);

/* An output into memory. `text` is terminated. Once `writes_left` reaches 0, writes fail. */
struct capture {
    jari_output output;
    char *text;
    size_t length, capacity, writes_left;
};
struct capture *capture(jari_format format);

/* Runs a shell command with the built `jari` on the PATH, in English, and with no input. */
struct run {
    int status;
    const char *out, *err;
};
struct run run(const char *format, ...) __attribute__((format(printf, 1, 2)));
#define assert_exit(result, expected) check_exit(result, expected, __FILE__, __LINE__)
struct run check_exit(struct run result, int expected, const char *file, int line);
json_t *parse_json(const char *text);

/* Calls `attempt` with the library's first allocation failing, then its second, and so on until
 * none does. Each must return JARI_NO_MEMORY, or JARI_OK if it can do without, and leak nothing. */
void fail_each_allocation(jari_status (*attempt)(void *context, jari_error *error), void *context);

#endif
