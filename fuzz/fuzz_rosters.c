/* Class lists and plans, with and without a column that keeps people apart. */
#include <jari/roster.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *const apart = "group";
    for (size_t count = 0; count <= 1; count++) {
        jari_input input = {sizeof input, "fuzz", bytes, .length = length};
        jari_roster_options options = {sizeof options, .apart = &apart, .apart_count = count};
        jari_roster *roster = NULL;
        jari_error error;
        jari_roster_read(&input, &options, &roster, &error);
        jari_roster_free(roster);
    }
    return 0;
}
