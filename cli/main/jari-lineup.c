/* The program to which jari hands lineup. */
#include "host.h"

int main(int argc, char **argv)
{
    (void)argc;
    return perform(job_of((const jari_command *[]){jari_lineup_command(), NULL}, argv),
                   (jari_host){0});
}
