/* jari lineup on simulated seasons of invented teams, whose true rates are known: what it promises,
 * and what its orders truly gain. The figures are the same on every machine. */
#include "harness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BATTERS = 9, TEAMS = 200, ENDLESS_SEASON = 1000000 };
enum { WALK, SINGLE, DOUBLE, TRIPLE, HOME_RUN, STRIKEOUT, OUT_IN_PLAY, EVENTS };

/* A child's weight for an event is usual * exp(spread * (by_skill * skill + by_itself * noise)),
 * where skill is shared by the events, and it and noise are standard normal. jari assumes no such
 * form. */
static const struct {
    double usual, by_skill, by_itself;
} events[EVENTS] = {[WALK] = {0.15, 0, 0.3},        [SINGLE] = {0.21, 0.15, 0.15},
                    [DOUBLE] = {0.04, 0.5, 0.2},    [TRIPLE] = {0.01, 0.5, 0.3},
                    [HOME_RUN] = {0.005, 0.9, 0.4}, [STRIKEOUT] = {0.235, -0.45, 0.3},
                    [OUT_IN_PLAY] = {0.35, 0, 0.1}};

static double uniform(uint64_t *seed)
{
    return pick(seed, 1U << 30) / (double)(1U << 30);
}

static double normal(uint64_t *seed)
{
    double sum = -6;
    for (int i = 0; i < 12; i++)
        sum += uniform(seed);
    return sum;
}

static void put_batter(FILE *file, unsigned batter, const double n[EVENTS])
{
    double hits = n[SINGLE] + n[DOUBLE] + n[TRIPLE] + n[HOME_RUN];
    fprintf(file, "%c,%.0f,%.0f,%.0f,%.0f,%.0f,%.0f,%.0f\n", 'A' + batter,
            hits + n[STRIKEOUT] + n[OUT_IN_PLAY], hits, n[DOUBLE], n[TRIPLE], n[HOME_RUN], n[WALK],
            n[STRIKEOUT]);
}

/* Writes true.csv, and one season of those batters as seen.csv. */
static void write_team(double spread, unsigned appearances, uint64_t *seed)
{
    FILE *truth = create("true.csv");
    FILE *season = create("seen.csv");
    fputs("Name,AB,H,2B,3B,HR,BB,SO\n", truth);
    fputs("Name,AB,H,2B,3B,HR,BB,SO\n", season);
    for (unsigned batter = 0; batter < BATTERS; batter++) {
        double skill = normal(seed);
        double weights[EVENTS];
        double total = 0;
        for (unsigned e = 0; e < EVENTS; e++) {
            double talent = events[e].by_skill * skill + events[e].by_itself * normal(seed);
            total += weights[e] = round(ENDLESS_SEASON * events[e].usual * exp(spread * talent));
        }
        double counts[EVENTS] = {0};
        for (unsigned i = 0; i < appearances; i++) {
            unsigned e = 0;
            for (double left = total * uniform(seed); e + 1 < EVENTS && left >= weights[e]; e++)
                left -= weights[e];
            counts[e]++;
        }
        put_batter(truth, batter, weights);
        put_batter(season, batter, counts);
    }
    insist(fclose(truth) == 0 && fclose(season) == 0, "the team is written");
}

static const char *after(const char *text, const char *key)
{
    const char *found = strstr(text, text_of("\"%s\":", key));
    insist(found != NULL, "the result has every key");
    return found ? found + strlen(key) + strlen("\"\":") : text;
}

static const char *lineup(const char *arguments)
{
    struct contender jari = {.command = text_of("jari lineup %s --json --quiet", arguments)};
    race(&jari, 1, 1);
    return jari.output;
}

static double runs_of(const char *json, const char *order)
{
    return strtod(after(after(json, order), "runs"), NULL);
}

static double true_runs_of_best(const char *json)
{
    char players[2 * BATTERS + 1] = "";
    const char *name = after(after(json, "best"), "order");
    for (size_t slot = 0; slot < BATTERS; slot++) {
        name += strcspn(name, "ABCDEFGHI");
        players[2 * slot] = *name++;
        players[2 * slot + 1] = ',';
    }
    return runs_of(lineup(text_of("true.csv --evaluate --players %s", players)), "given");
}

enum { FACE_VALUE, LIKELY, TRUE_GAIN, TRUE_GAIN_AUTO, AUTO_EDGE, MEASURES };

/* The mean of the products of two measures' distances from their means. */
static double covariance(double gains[TEAMS][MEASURES], const double *means, int a, int b)
{
    double sum = 0;
    for (unsigned team = 0; team < TEAMS; team++)
        sum += (gains[team][a] - means[a]) * (gains[team][b] - means[b]);
    return sum / TEAMS;
}

static void simulate(const char *who, double spread, unsigned appearances)
{
    uint64_t seed = appearances + (uint64_t)(1000 * spread);
    double gains[TEAMS][MEASURES];
    double means[MEASURES] = {0};
    for (unsigned team = 0; team < TEAMS; team++) {
        write_team(spread, appearances, &seed);
        const char *raw = lineup("seen.csv");
        double given = runs_of(lineup("true.csv --evaluate"), "given");
        double *gain = gains[team];
        gain[FACE_VALUE] = runs_of(raw, "best") - runs_of(raw, "given");
        gain[LIKELY] = strtod(after(raw, "likely_gain"), NULL);
        gain[TRUE_GAIN] = true_runs_of_best(raw) - given;
        gain[TRUE_GAIN_AUTO] = true_runs_of_best(lineup("seen.csv --regress auto")) - given;
        gain[AUTO_EDGE] = gain[TRUE_GAIN_AUTO] - gain[TRUE_GAIN];
        for (int i = 0; i < MEASURES; i++)
            means[i] += gain[i] / TEAMS;
    }
    printf("| %s | %u | %.3f | %.3f | %.3f | ", who, appearances, means[FACE_VALUE], means[LIKELY],
           means[TRUE_GAIN]);
    if (spread > 0)
        printf("%.2f | %.3f ± %.3f |\n",
               covariance(gains, means, LIKELY, TRUE_GAIN) /
                   sqrt(covariance(gains, means, LIKELY, LIKELY) *
                        covariance(gains, means, TRUE_GAIN, TRUE_GAIN)),
               means[AUTO_EDGE], sqrt(covariance(gains, means, AUTO_EDGE, AUTO_EDGE) / TEAMS));
    else
        printf("| |\n");
    fflush(stdout);
    insist(spread > 0 || means[LIKELY] < 0.06, "equals are promised under 0.06 runs");
}

int main(void)
{
    printf("\n### jari lineup: gains on %d simulated teams a row\n\n"
           "| Nine batters | PA each | At face value | Likely gain | True gain | Correlation | "
           "`--regress auto` truly adds |\n"
           "|---|---|---|---|---|---|---|\n",
           TEAMS);
    simulate("all equal", 0, 35);
    simulate("a little unequal", 0.5, 35);
    simulate("very unequal", 1, 15);
    simulate("very unequal", 1, 35);
    simulate("very unequal", 1, 100);
    return 0;
}
