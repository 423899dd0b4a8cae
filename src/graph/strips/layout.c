/* Chooses the order of the sweep: along a straight line, or round the centre of curved rows, or
 * away from that centre, whichever keeps the frontier short. */
#include "base/memory.h"
#include "graph/independent/part.h"

#include <math.h>

struct sort_key {
    double major, minor;
    uint32_t number;
};

static int compare_keys(const void *left, const void *right)
{
    const struct sort_key *a = left, *b = right;
    if (a->major != b->major)
        return a->major < b->major ? -1 : 1;
    if (a->minor != b->minor)
        return a->minor < b->minor ? -1 : 1;
    return a->number < b->number ? -1 : a->number > b->number;
}

bool jari_sort_by(const double *major, const double *minor, uint32_t count, uint32_t *order)
{
    struct sort_key *keys = jari_allocate(count, sizeof *keys);
    if (!keys)
        return false;
    for (uint32_t i = 0; i < count; i++)
        keys[i] = (struct sort_key){major[i], minor[i], i};
    qsort(keys, count, sizeof *keys, compare_keys);
    for (uint32_t i = 0; i < count; i++)
        order[i] = keys[i].number;
    free(keys);
    return true;
}

struct point {
    double x, y;
};

/* The way from v to its nearest neighbour, which mostly lies in the same row. */
static struct point towards_nearest(const struct part *part, uint32_t v)
{
    struct point best = {0, 0};
    double least = HUGE_VAL;
    EACH_ITEM (w, &part->graph, v) {
        struct point way = {part->x[*w] - part->x[v], part->y[*w] - part->y[v]};
        if (way.x * way.x + way.y * way.y < least) {
            least = way.x * way.x + way.y * way.y;
            best = way;
        }
    }
    return best;
}

/* The point nearest to the lines that cross the rows at right angles, by least squares reweighted
 * to discount the lines that miss it. False if the rows are straight. */
static bool find_centre(const struct part *part, struct point *centre)
{
    *centre = (struct point){part->x[0], part->y[0]};
    for (int pass = 0; pass < 10; pass++) {
        double xx = 0, xy = 0, yy = 0, pull_x = 0, pull_y = 0;
        for (uint32_t v = 0; v < part->graph.count; v++) {
            struct point way = towards_nearest(part, v);
            double square = way.x * way.x + way.y * way.y;
            if (!(square > 0))
                continue;
            double miss = way.x * (part->x[v] + way.x / 2 - centre->x) +
                          way.y * (part->y[v] + way.y / 2 - centre->y);
            double weight = 1 / (pass ? square * square + miss * miss : square);
            xx += weight * way.x * way.x;
            xy += weight * way.x * way.y;
            yy += weight * way.y * way.y;
            pull_x += weight * way.x * miss;
            pull_y += weight * way.y * miss;
        }
        double determinant = xx * yy - xy * xy;
        if (!(determinant > 1e-6 * (xx + yy) * (xx + yy)))
            return false;
        centre->x += (yy * pull_x - xy * pull_y) / determinant;
        centre->y += (xx * pull_y - xy * pull_x) / determinant;
    }
    return isfinite(centre->x) && isfinite(centre->y);
}

struct layout {
    double *along, *across; /* per vertex */
    uint32_t *order;
    double cost;
};

static void set_polar(const struct part *part, struct point centre, double *angle, double *radius)
{
    struct point ahead = {0, 0};
    for (uint32_t v = 0; v < part->graph.count; v++) {
        ahead.x += part->x[v] - centre.x;
        ahead.y += part->y[v] - centre.y;
    }
    for (uint32_t v = 0; v < part->graph.count; v++) {
        double x = part->x[v] - centre.x, y = part->y[v] - centre.y;
        angle[v] = atan2(ahead.x * y - ahead.y * x, ahead.x * x + ahead.y * y);
        radius[v] = sqrt(x * x + y * y);
    }
}

static void set_straight(const struct part *part, struct point way, struct layout *layout)
{
    for (uint32_t v = 0; v < part->graph.count; v++) {
        layout->along[v] = way.x * part->x[v] + way.y * part->y[v];
        layout->across[v] = way.x * part->y[v] - way.y * part->x[v];
    }
}

/* The frontier is the vertices ahead of the sweep that have a neighbour behind it. Its longest
 * stretches dominate the work. `reached` is scratch per vertex, zero before and after. */
static double cost_of(const struct lists *graph, const uint32_t *order, uint32_t *reached)
{
    double cost = 0;
    uint32_t frontier = 0;
    for (uint32_t i = 0; i < graph->count; i++) {
        uint32_t v = order[i];
        frontier -= reached[v];
        reached[v] = 1;
        EACH_ITEM (w, graph, v) {
            frontier += !reached[*w];
            reached[*w] = 1;
        }
        double square = (double)frontier * frontier;
        cost += square * square;
    }
    for (uint32_t v = 0; v < graph->count; v++)
        reached[v] = 0;
    return cost;
}

static bool find_layout(const struct part *part, struct layout *best, struct layout *trial,
                        uint32_t *scratch, struct effort *effort)
{
    static const struct point ways[] = {{1, 0}, {0, 1},  {1, 1}, {1, -1},
                                        {2, 1}, {2, -1}, {1, 2}, {1, -2}};
    const struct lists *graph = &part->graph;
    struct point centre;
    size_t trials = JARI_COUNT(ways) + (find_centre(part, &centre) ? 2 : 0);
    for (size_t i = 0; i < trials && (i == 0 || !effort->over); i++) {
        if (i < JARI_COUNT(ways))
            set_straight(part, ways[i], trial);
        else if (i == JARI_COUNT(ways))
            set_polar(part, centre, trial->along, trial->across);
        else
            set_polar(part, centre, trial->across, trial->along);
        if (!jari_sort_by(trial->along, trial->across, graph->count, trial->order))
            return false;
        trial->cost = cost_of(graph, trial->order, scratch);
        if (i == 0 || trial->cost < best->cost) {
            struct layout beaten = *best;
            *best = *trial;
            *trial = beaten;
        }
        jari_spend(effort, 100 * (uint64_t)graph->count + graph->first[graph->count]);
    }
    return true;
}

static bool renumber(struct part *part, const struct layout *layout, uint32_t *scratch)
{
    uint32_t n = part->graph.count;
    struct part ordered;
    if (!jari_part_cut(&part->graph, layout->along, layout->across, layout->order, n, scratch,
                       &ordered)) {
        jari_part_free(&ordered);
        return false;
    }
    ordered.bound = JARI_MIN(ordered.bound, part->bound);
    for (uint32_t v = 0; v < n; v++) {
        ordered.origin[v] = part->origin[layout->order[v]];
        if (part->size >= ordered.size)
            ordered.chosen[v] = part->chosen[layout->order[v]];
    }
    ordered.size = JARI_MAX(ordered.size, part->size);
    jari_part_free(part);
    *part = ordered;
    return true;
}

bool jari_part_lay_out(struct part *part, struct effort *effort)
{
    size_t n = part->graph.count;
    struct layout layouts[2] = {{0}};
    uint32_t *marks;
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, marks, n);
    for (size_t i = 0; i < JARI_COUNT(layouts); i++) {
        JARI_TAKE(&scratch, layouts[i].along, n);
        JARI_TAKE(&scratch, layouts[i].across, n);
        JARI_TAKE(&scratch, layouts[i].order, n);
    }
    return !scratch.failed && find_layout(part, &layouts[0], &layouts[1], marks, effort) &&
           renumber(part, &layouts[0], marks);
}
