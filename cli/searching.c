#include "searching.h"

#include "messages.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static atomic_bool searching, was_interrupted;
static _Atomic(const char *) half_written;

static void on_signal(int number)
{
    if (number == SIGINT && searching && !atomic_exchange(&was_interrupted, true))
        return;
    const char *path = half_written;
    if (path)
        unlink(path);
    _exit(128 + number);
}

void signals_install(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction inherited;
    if (sigaction(SIGHUP, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) /* nohup */
        sigaction(SIGHUP, &action, NULL);
    /* A closed pipe or a file past its size limit shows as a failed write instead. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void signals_remove_on_exit(const char *path)
{
    half_written = path;
}

int kernel_in_use(jari_kernel *kernel, const char **name)
{
    static const char *const names[] = {"portable", "avx2", NULL};
    const char *forced = getenv("JARI_KERNEL");
    size_t best = jari_kernel_best() == JARI_KERNEL_AVX2;
    size_t index = best;
    if (forced && *forced && choose("JARI_KERNEL", forced, names, &index) != EXIT_OK)
        return EXIT_BAD_INPUT;
    if (index > best)
        return bad_usage("this processor has no AVX2; unset JARI_KERNEL");
    *kernel = index ? JARI_KERNEL_AVX2 : JARI_KERNEL_PORTABLE;
    *name = names[index];
    return EXIT_OK;
}

static bool on_progress(void *context, const jari_progress *progress)
{
    (void)context;
    progress_show(progress);
    return !was_interrupted;
}

static uint64_t fresh_seed(void)
{
    uint64_t seed = 0;
    if (getrandom(&seed, sizeof seed, 0) != sizeof seed)
        seed = (uint64_t)time(NULL) << 22 ^ (uint64_t)getpid();
    return seed;
}

jari_search_options search_options(const struct arguments *arguments)
{
    jari_search_options options = {
        .size = sizeof options,
        .time_limit = JARI_NO_TIME_LIMIT,
        .seed = option_whole(arguments, "seed", fresh_seed()),
        .threads = (unsigned)option_whole(arguments, "threads", 0),
        .progress = on_progress,
    };
    const char *name = NULL;
    kernel_in_use(&options.kernel, &name); /* run_command has refused a bad one */
    if ((arguments->command->uses & USES_TIME_LIMIT) &&
        option_number(arguments, "time-limit", 1) > 0)
        options.time_limit = option_number(arguments, "time-limit", 0);
    return options;
}

void search_begins(void)
{
    searching = true;
}

void search_ends(void)
{
    searching = false;
    progress_clear();
}

bool interrupted(void)
{
    return was_interrupted;
}
