/* What jari stress adds to running a solution on the same inputs. */
#include "harness.h"

#include <stdlib.h>

static void measure(const char *problem, unsigned cases)
{
    const char *stress = text_of("jari stress %s --seed 1 --cases %u --", problem, cases);
    const char *solution = text_of("jari judge %s", problem);
    insist(system(text_of(
               "rm -rf inputs && mkdir inputs && %s sh -c 'tee $(mktemp -p inputs) | %s' >log",
               stress, solution)) == 0,
           "recording the inputs");
    struct contender both[] = {{.command = text_of("%s %s", stress, solution)},
                               {.command = text_of("baseline-replay inputs %s", solution)}};
    race(both, 2, cases > 1000 ? 1 : 3);
    print_row(
        text_of("%s, %u cases", problem, cases), &both[0], &both[1],
        text_of("jari adds %.2f ms a case", (both[0].seconds - both[1].seconds) * 1e3 / cases));
}

int main(void)
{
    print_heading("jari stress");
    measure("baseball", 1000);
    measure("theater", 1000);
    measure("cheating", 1000);
    measure("cheating", 10000);
    return 0;
}
