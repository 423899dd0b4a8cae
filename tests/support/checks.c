/* Assertions, seeded randomness and scratch memory. */
#include "support/support.h"

void *__real_calloc(size_t count, size_t size);

void fail_test(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) != wanted)
        fail_test(file, line, "\"%s\" is %s:\n%s", part, wanted ? "missing from" : "in", text);
}

void check_near(double got, double expected, double tolerance, const char *file, int line)
{
    if (!(fabs(got - expected) <= tolerance))
        fail_test(file, line, "%.12g is not within %g of %.12g", got, tolerance, expected);
}

size_t rounds(size_t usual)
{
    const char *effort = getenv("JARI_TEST_EFFORT");
    return (size_t)ceil((double)usual * (effort ? strtod(effort, NULL) : 1));
}

uint32_t pick(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * bound >> 32);
}

void *scratch_memory(size_t count, size_t size)
{
    /* Chained to a static, the blocks are no leaks to a sanitizer. */
    static union block {
        union block *previous;
        max_align_t alignment;
    } * last;
    union block *block = __real_calloc(1, sizeof *block + count * size);
    require(block);
    block->previous = last;
    last = block;
    return block + 1;
}

char *text_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = scratch_memory(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
