/* CBC as a jari_solver: checks the program on its way in and the solution on its way out. */
#include "base/memory.h"
#include "base/messages/error.h"
#include "cbc/cbc.h"

#include <jari/mip.h>
#include <limits.h>
#include <math.h>
#include <sys/mman.h>

static const double tolerance = 1e-6;

static bool well_formed(const jari_program *program)
{
    if (program->variables >= INT_MAX || program->rows >= INT_MAX || !(program->time_limit >= 0))
        return false;
    if (program->rows && (!program->first || program->first[0] != 0))
        return false;
    for (uint32_t row = 0; row < program->rows; row++) {
        uint32_t end = program->first[row + 1];
        if (end < program->first[row] || end >= INT_MAX || (end && !program->variable))
            return false;
        for (uint32_t term = program->first[row]; term < end; term++)
            if (program->variable[term] >= program->variables)
                return false;
    }
    return true;
}

static bool feasible(const jari_program *program, const uint8_t *values)
{
    for (uint32_t row = 0; row < program->rows; row++) {
        double sum = 0;
        for (uint32_t term = program->first[row]; term < program->first[row + 1]; term++)
            if (values[program->variable[term]])
                sum += program->coefficient ? program->coefficient[term] : 1;
        if ((program->lower && sum < program->lower[row] - tolerance) ||
            (program->upper && sum > program->upper[row] + tolerance))
            return false;
    }
    return true;
}

static double objective_of(const jari_program *program, const uint8_t *values)
{
    double sum = 0;
    for (uint32_t v = 0; program->objective && v < program->variables; v++)
        sum += values[v] ? program->objective[v] : 0;
    return sum;
}

/* By how much a solution must beat another to count as better. */
static double least_gain(const jari_program *program)
{
    for (uint32_t v = 0; program->objective && v < program->variables; v++)
        if (program->objective[v] != floor(program->objective[v]))
            return 10 * tolerance;
    return 0.99;
}

static void keep(const jari_program *program, const uint8_t *values, jari_solver_result *solution)
{
    for (uint32_t v = 0; v < program->variables; v++)
        solution->values[v] = values[v] != 0;
    solution->found = true;
}

/* Nothing beats what `solution` holds. */
static void conclude(const jari_program *program, jari_solver_result *solution)
{
    solution->verdict = solution->found ? JARI_SOLVER_OPTIMAL : JARI_SOLVER_INFEASIBLE;
    solution->bound = solution->found ? objective_of(program, solution->values) : -HUGE_VAL;
}

static void take_answer(const jari_program *program, const struct answer *answer, double cutoff,
                        jari_solver_result *solution)
{
    if (!answer->complete || (answer->found && !feasible(program, answer->values)))
        return;
    if (answer->found && objective_of(program, answer->values) >= cutoff)
        keep(program, answer->values, solution);
    if (answer->verdict != JARI_SOLVER_STOPPED)
        conclude(program, solution);
    else if (fabs(answer->bound) < 1e30)
        solution->bound = fmax(answer->bound, cutoff);
}

static jari_status solve(void *context, const jari_program *given, jari_solver_result *solution,
                         jari_error *error)
{
    (void)context;
    jari_program program;
    jari_adopt(&program, sizeof program, given);
    if (!given || !solution || (program.variables && !solution->values) || !well_formed(&program))
        return JARI_FAIL(error, JARI_BAD_INPUT, "malformed-program",
                         "the integer program is malformed; check its rows and variables");
    /* The start reaches CBC as a cutoff, which its preprocessing cannot lose as it can a start. */
    bool started = program.start && feasible(&program, program.start);
    double cutoff =
        started ? objective_of(&program, program.start) + least_gain(&program) : -HUGE_VAL;
    *solution = (jari_solver_result){.values = solution->values, .bound = HUGE_VAL};
    if (started)
        keep(&program, program.start, solution);
    if (!program.variables || (started && !program.objective)) {
        solution->found = started || feasible(&program, solution->values);
        conclude(&program, solution);
        return JARI_OK;
    }
    size_t bytes = sizeof(struct answer) + program.variables;
    struct answer *answer =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (answer == MAP_FAILED)
        return JARI_FAIL_MEMORY(error);
    jari_cbc_answer_apart(&program, cutoff, answer);
    take_answer(&program, answer, cutoff, solution);
    munmap(answer, bytes);
    return JARI_OK;
}

const jari_solver *jari_cbc(void)
{
    static const jari_solver cbc = {.solve = solve};
    return &cbc;
}
