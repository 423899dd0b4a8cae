/* Settles what is easy, which is bipartite components and dominated vertices, and then takes turns
 * among the components that are left, so that a hard one cannot starve the others. */
#include "graph/independent/independent.h"

#include "base/memory.h"
#include "base/messages/error.h"
#include "graph/independent/rounds.h"
#include "graph/matching.h"
#include "graph/subgraph.h"

struct job {
    const struct independent_problem *problem;
    struct independent_set *set;
    struct effort effort;
    uint8_t *undecided; /* per vertex */
    struct components components;
    struct rounds *open; /* the components that are not yet proven */
    size_t open_count, open_capacity;
};

/* Splits the undecided vertices into components and decides the bipartite ones. If `covering` and
 * that is all of them, their matching is the cover. */
static bool match_bipartite(struct job *job, bool covering)
{
    const struct lists *graph = job->problem->graph;
    struct independent_set *set = job->set;
    struct matching matching JARI_FREED_BY(jari_matching_free) = {0};
    if (!jari_components(graph, job->undecided, &job->components) ||
        jari_match(graph, job->components.side, &matching, NULL) != JARI_OK)
        return false;
    for (uint32_t v = 0; v < graph->count; v++)
        if (job->components.side[v] != SIDE_ABSENT) {
            job->undecided[v] = 0;
            set->chosen[v] = matching.independent[v];
            set->size += matching.independent[v];
        }
    set->upper_bound = set->size;
    if (covering && !job->components.count) {
        set->mate = matching.mate;
        matching.mate = NULL;
    }
    return true;
}

/* Copies a part's set into the whole, and frees the part. */
static void close_part(struct job *job, struct part *part)
{
    for (uint32_t v = 0; v < part->graph.count; v++)
        job->set->chosen[part->origin[v]] = part->chosen[v];
    jari_part_free(part);
}

static bool open_parts(struct job *job)
{
    const struct independent_problem *problem = job->problem;
    const struct components *components = &job->components;
    uint32_t *place = jari_allocate(problem->graph->count, sizeof *place);
    bool ok = place != NULL;
    for (uint32_t c = 0; ok && c < components->count; c++) {
        struct part part;
        ok = jari_part_cut(problem->graph, problem->x, problem->y,
                           components->members + components->first[c],
                           components->first[c + 1] - components->first[c], place, &part) &&
             jari_reserve(&job->open, &job->open_capacity, job->open_count + 1, sizeof *job->open);
        job->set->size += part.size;
        job->set->upper_bound += part.bound;
        if (!ok)
            jari_part_free(&part);
        else if (jari_part_proven(&part))
            close_part(job, &part);
        else
            job->open[job->open_count++] = (struct rounds){.part = part};
    }
    free(place);
    return ok;
}

static bool should_go_on(struct job *job)
{
    uint32_t target = job->problem->target;
    if (target && (job->set->size >= target || job->set->upper_bound < target))
        return false;
    return jari_spend(&job->effort, 0);
}

static bool take_turns(struct job *job)
{
    const jari_solver *solver = job->problem->effort ? NULL : job->problem->solver;
    for (bool busy = true; busy;) {
        busy = false;
        for (size_t i = 0; i < job->open_count && should_go_on(job); i++) {
            struct rounds *rounds = &job->open[i];
            if (rounds->finished)
                continue;
            uint32_t size = rounds->part.size, bound = rounds->part.bound;
            if (!jari_play_round(rounds, solver, &job->effort))
                return false;
            job->set->size += rounds->part.size - size;
            job->set->upper_bound -= bound - rounds->part.bound;
            busy = true;
        }
    }
    return true;
}

/* The edges that join a chosen vertex to one that is not. */
static bool crossing_edges(const struct lists *graph, const uint8_t *side, struct lists *crossing)
{
    if (!jari_lists_begin(crossing, graph->count, graph->count) ||
        !jari_lists_reserve(crossing, graph->length))
        return false;
    for (uint32_t v = 0; v < graph->count; v++) {
        EACH_ITEM (w, graph, v)
            if (side[*w] != side[v])
                jari_lists_add(crossing, *w);
        jari_lists_end(crossing);
    }
    return true;
}

/* Each group of a cover holds one vertex of every largest set. So there is a cover exactly when the
 * vertices left out of this one can be matched into it, and finding it proves the set. */
static bool find_cover(struct job *job)
{
    const struct lists *graph = job->problem->graph;
    const uint8_t *usable = job->problem->usable;
    struct independent_set *set = job->set;
    uint8_t *side = job->undecided;
    uint32_t left_out = 0;
    for (uint32_t v = 0; v < graph->count; v++) {
        side[v] = set->chosen[v] ? SIDE_RIGHT : !usable || usable[v] ? SIDE_LEFT : SIDE_ABSENT;
        left_out += side[v] == SIDE_LEFT;
    }
    if (left_out > set->size)
        return true;
    struct lists crossing JARI_FREED_BY(jari_lists_free) = {0};
    struct matching matching JARI_FREED_BY(jari_matching_free) = {0};
    if (!crossing_edges(graph, side, &crossing) ||
        jari_match(&crossing, side, &matching, NULL) != JARI_OK)
        return false;
    if (matching.size == left_out) {
        set->upper_bound = set->size;
        set->mate = matching.mate;
        matching.mate = NULL;
    }
    return true;
}

static bool solve(struct job *job)
{
    const struct independent_problem *problem = job->problem;
    for (uint32_t v = 0; v < problem->graph->count; v++)
        job->undecided[v] = !problem->usable || problem->usable[v];
    if (!match_bipartite(job, true))
        return false;
    if (!job->components.count)
        return true;
    if (!jari_reduce(problem->graph, job->undecided) || !match_bipartite(job, false) ||
        !open_parts(job) || !take_turns(job))
        return false;
    while (job->open_count)
        close_part(job, &job->open[--job->open_count].part);
    job->set->size = jari_fill_set(problem->graph, problem->usable, job->set->chosen);
    return find_cover(job);
}

jari_status jari_independent_set(const struct independent_problem *problem, struct search *search,
                                 struct independent_set *set, jari_error *error)
{
    *set = (struct independent_set){.chosen = jari_allocate(problem->graph->count, 1)};
    bool capped = problem->effort && problem->effort < UINT64_MAX / 1000;
    struct job job = {
        .problem = problem,
        .set = set,
        .effort = {.search = search, .cap = capped ? problem->effort * 1000 : UINT64_MAX},
    };
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, job.undecided, problem->graph->count);
    bool ok = set->chosen && job.undecided && solve(&job);
    /* The steps that are always done take a few passes over the graph. */
    uint64_t items = (uint64_t)problem->graph->count + problem->graph->length;
    set->work = (job.effort.steps + 20 * items) / 1000 + 1;
    while (job.open_count)
        jari_part_free(&job.open[--job.open_count].part);
    free(job.open);
    jari_pool_free(&job.components.pool);
    if (ok)
        return JARI_OK;
    jari_independent_set_free(set);
    return JARI_FAIL_MEMORY(error);
}

void jari_independent_set_free(struct independent_set *set)
{
    free(set->chosen);
    free(set->mate);
    *set = (struct independent_set){0};
}
