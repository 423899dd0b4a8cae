/* Counts a row through the library many times over, since one call is far shorter than starting a
 * process. Usage: baseline-count_row SEATS REACH TIMES */
#include <jari/jari.h>

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    jari_reseat_rules rules = {.size = sizeof rules,
                               .flags = JARI_RESEAT_REACH,
                               .reach = (uint32_t)strtoul(argv[2], NULL, 10)};
    for (unsigned long times = strtoul(argv[3], NULL, 10); times; times--) {
        jari_reseat *reseat = NULL;
        jari_seatings *seatings = NULL;
        if (jari_reseat_new_row(strtoul(argv[1], NULL, 10), &rules, &reseat, NULL) != JARI_OK ||
            jari_reseat_count(reseat, NULL, &seatings, NULL) != JARI_OK)
            return 1;
        if (times == 1)
            puts(jari_seatings_count(seatings));
        jari_seatings_free(seatings);
        jari_reseat_free(reseat);
    }
    return 0;
}
