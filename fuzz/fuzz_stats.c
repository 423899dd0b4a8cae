/* Batting stats, as they are and with a mapping, a filter and an attribute. */
#include <jari/team.h>

static void ignore(void *context, const char *message)
{
    (void)context;
    (void)message;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *const mapping = "Wer=name";
    const char *const where = "team=Otters";
    const char *const attribute = "Bats";
    for (size_t count = 0; count <= 1; count++) {
        jari_input input = {
            sizeof input,          "fuzz",        bytes, length, .columns = &mapping,
            .column_count = count, .note = ignore};
        jari_team_options options = {sizeof options, &where, count, &attribute, count};
        jari_team *team = NULL;
        jari_error error;
        jari_team_read(&input, &options, &team, &error);
        jari_team_free(team);
    }
    return 0;
}
