/* Runs a command line on files that are held in memory, and writes the one result in two formats.
 * Then it shows which option an error is about, without reading the error's words. */
#include <jari/jari.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

static int read_file(void *context, const char *name, jari_input *input)
{
    (void)context;
    if (strcmp(name, "room.txt") != 0)
        return ENOENT;
    input->bytes = "...\n.x.\n";
    input->length = strlen(input->bytes);
    return 0;
}

static bool print(void *context, const void *bytes, size_t length)
{
    return fwrite(bytes, 1, length, context) == length;
}

static jari_status run(const char *const *words, jari_error *error)
{
    jari_host host = {.size = sizeof host, .read = read_file};
    jari_output output = {.size = sizeof output, .write = print, .context = stdout};
    jari_job *job = NULL;
    jari_status status = jari_job_new(jari_commands(), words, JARI_ENGLISH, &job, error);
    if (status == JARI_OK)
        status = jari_job_run(job, &host, error);
    for (output.format = JARI_FORMAT_JSON; output.format <= JARI_FORMAT_CSV; output.format++)
        if (status == JARI_OK)
            status = jari_job_write(job, &output, error);
    jari_job_free(job);
    return status;
}

int main(void)
{
    jari_error error;
    if (run((const char *[]){"reseat", "room.txt", "--must-move", "--seed", "7", NULL}, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    if (run((const char *[]){"reseat", "room.txt", "--fixed", "C9", NULL}, &error) == JARI_OK)
        return 1;
    jari_part part;
    for (size_t i = 0; jari_message_part(&error, i, &part); i++)
        if (part.kind == JARI_PART_OPTION)
            printf("The fault is in the option '%s'.\n", part.text);
    return 0;
}
