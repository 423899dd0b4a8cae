/* jari exam's capacities: real rooms, curved halls against CBC alone, and grids under each rule. */
#include "harness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BASELINE_SECONDS = 20, SAMPLES = 15, MOST_REAL_ROOMS = 200 };

struct measure {
    struct contender jari;
    long capacity, bound;
};

static long number_after(const char *json, const char *key)
{
    const char *at = strstr(json, text_of("\"%s\":", key));
    insist(at, key);
    return at ? strtol(at + strlen(key) + 3, NULL, 10) : 0;
}

static struct measure measure(const char *room, const char *options, size_t runs)
{
    struct measure result = {.jari.command = text_of("jari exam %s %s --json", room, options)};
    race(&result.jari, 1, runs);
    result.capacity = number_after(result.jari.output, "capacity");
    result.bound = number_after(result.jari.output, "upper_bound");
    return result;
}

static int by_time(const void *left, const void *right)
{
    const struct measure *a = left, *b = right;
    return (a->jari.seconds > b->jari.seconds) - (a->jari.seconds < b->jari.seconds);
}

static void print_median(const char *work, struct measure *measures, size_t count)
{
    size_t proven = 0;
    for (size_t i = 0; i < count; i++)
        proven += measures[i].capacity == measures[i].bound;
    qsort(measures, count, sizeof *measures, by_time);
    print_row(work, &measures[count / 2].jari, NULL,
              text_of("median of %zu rooms, %zu proven; slowest %.0f ms", count, proven,
                      measures[count - 1].jari.seconds * 1e3));
}

static void print_single(const char *work, struct measure result)
{
    print_row(work, &result.jari, NULL,
              result.capacity == result.bound
                  ? text_of("%ld, proven", result.capacity)
                  : text_of("%ld, within %.1f%% of the bound %ld", result.capacity,
                            100.0 * (double)(result.bound - result.capacity) / (double)result.bound,
                            result.bound));
}

static void real_rooms(void)
{
    const char *path = data_path("rooms/expected.csv");
    if (!path)
        return;
    static struct measure measures[MOST_REAL_ROOMS];
    FILE *file = fopen(path, "r");
    insist(file && fscanf(file, "%*s") == 0, path);
    char name[100], options[100];
    long expected;
    size_t count = 0;
    while (count < MOST_REAL_ROOMS &&
           fscanf(file, " %99[^,],%99[^,],%*d,%ld", name, options, &expected) == 3) {
        measures[count] = measure(data_path(text_of("rooms/%s", name)), options, 3);
        insist(measures[count++].capacity == expected, name);
    }
    fclose(file);
    insist(count, path);
    print_median("real rooms of 55 to 1,105 seats", measures, count);
}

/* Rows 0.95 m apart on arcs of 100 degrees from a radius of 6 m, seats 0.56 m apart, two aisles a
 * seat wide, and one seat in twenty missing. */
static const char *write_hall(unsigned seats, uint64_t seed)
{
    const double arc = 100 * M_PI / 180, pitch = 0.56;
    FILE *file = create("hall.csv");
    fputs("x,y\n", file);
    for (unsigned row = 0; seats; row++) {
        double radius = 6 + 0.95 * row;
        unsigned places = (unsigned)(arc * radius / pitch);
        for (unsigned place = 0; place < places && seats; place++) {
            double angle = (place - (places - 1) / 2.0) * pitch / radius;
            if (fabs(fabs(angle) - arc / 6) * radius < pitch / 2 || pick(&seed, 20) == 0)
                continue;
            fprintf(file, "%.3f,%.3f\n", radius * sin(angle), radius * cos(angle));
            seats--;
        }
    }
    fclose(file);
    return "hall.csv";
}

static const char *write_grid(unsigned side, unsigned percent_broken, uint64_t seed)
{
    FILE *file = create("grid.txt");
    for (unsigned cell = 0; cell < side * side; cell++) {
        fputc(pick(&seed, 100) < percent_broken ? 'x' : '.', file);
        if (cell % side == side - 1)
            fputc('\n', file);
    }
    fclose(file);
    return "grid.txt";
}

static void against_cbc(uint64_t seed)
{
    const char *hall = write_hall(500, seed);
    struct measure ours = measure(hall, "--distance 1.5", 9);
    struct contender cbc = {.command = text_of("baseline-cbc 1.5 %d", BASELINE_SECONDS),
                            .input = hall};
    race(&cbc, 1, 1);
    long theirs = strtol(cbc.output, NULL, 10);
    bool stopped = strstr(cbc.output, "not proven");
    insist(ours.capacity == ours.bound &&
               (stopped ? theirs <= ours.capacity : theirs == ours.capacity),
           "jari and CBC disagree on a hall");
    print_row("curved hall, 500 seats, against CBC alone", &ours.jari, &cbc,
              text_of("%ld, proven; CBC %s %ld", ours.capacity,
                      stopped ? "was stopped with no proof at" : "proved", theirs));
}

static void halls(const char *work, unsigned seats)
{
    struct measure measures[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++)
        measures[i] = measure(write_hall(seats, i), "--distance 1.5", 1);
    print_median(work, measures, SAMPLES);
}

static void grids(const char *options)
{
    struct measure measures[SAMPLES];
    for (unsigned i = 0; i < SAMPLES; i++)
        measures[i] = measure(write_grid(34, 10 + i % 6, i), options, 1);
    print_median(text_of("34x34 grid, 10 to 15%% broken, `%s`", options), measures, SAMPLES);
}

int main(void)
{
    static const char *const rules[] = {"--rule cheating", "--rule sides",   "--rule cross",
                                        "--rule around",   "--distance 2.1", "--distance 3"};
    print_heading("Room capacity");
    real_rooms();
    against_cbc(1);
    against_cbc(2);
    halls("curved hall, 500 seats", 500);
    halls("curved hall, 1,000 seats", 1000);
    print_single("curved hall, 10,000 seats", measure(write_hall(10000, 1), "--distance 1.5", 1));
    for (size_t i = 0; i < COUNT(rules); i++)
        grids(rules[i]);
    print_single("107x107 grid, 12% broken, `--rule around`",
                 measure(write_grid(107, 12, 1), "--rule around", 1));
    print_single("1000x1000 grid, 12% broken, `--rule around`",
                 measure(write_grid(1000, 12, 1), "--rule around", 1));
    print_single("1000x1000 grid, 12% broken, `--rule cheating`",
                 measure("grid.txt", "--rule cheating", 1));
    return 0;
}
