/* Runs each "$ " line of the docs' console blocks, and checks the lines shown under it: they must
 * follow each other in the output, except that "..." stands for any number of lines. */
#include "support/support.h"

#include <glob.h>
#include <unistd.h>

struct lines {
    char **items;
    size_t count;
};

static struct lines split(char *text)
{
    struct lines lines = {scratch_memory(strlen(text) + 1, sizeof(char *)), 0};
    while (text && *text) {
        char *line = strsep(&text, "\n");
        for (size_t length = strlen(line); length && strchr(" \r", line[length - 1]); length--)
            line[length - 1] = '\0';
        lines.items[lines.count++] = line;
    }
    return lines;
}

/* Returns where in `got`, from `from` on, the `count` lines are, or SIZE_MAX. */
static size_t find_lines(struct lines got, size_t from, char **shown, size_t count)
{
    for (size_t at = from; at + count <= got.count; at++) {
        size_t same = 0;
        while (same < count && strcmp(got.items[at + same], shown[same]) == 0)
            same++;
        if (same == count)
            return at;
    }
    return SIZE_MAX;
}

static void check_command(const char *place, const char *folder, const char *command,
                          struct lines shown)
{
    write_file("command", command);
    struct run result = run("cd %s && bash ../command 2>&1", folder);
    check(result.status == 0, "%s: exit status %d\n%s", place, result.status, result.out);
    struct lines got = split(text_of("%s", result.out));
    for (size_t first = 0, end = 0, from = 0; first < shown.count; first = ++end) {
        while (end < shown.count && strcmp(shown.items[end], "...") != 0)
            end++;
        size_t at = find_lines(got, from, shown.items + first, end - first);
        check(at != SIZE_MAX, "%s: the output lacks the lines from \"%s\" on:\n%s", place,
              shown.items[first], result.out);
        from = at + end - first;
    }
}

static size_t check_page(const char *path, const char *folder)
{
    assert_exit(run("mkdir %s && cp -r '%s/examples' %s/", folder, SOURCE_DIR, folder), 0);
    struct lines page = split(read_file(path, NULL));
    size_t commands = 0;
    bool in_console = false;
    for (size_t i = 0; i < page.count; i++) {
        const char *line = page.items[i];
        if (strncmp(line, "```", 3) == 0)
            in_console = strcmp(line, "```console") == 0;
        if (!in_console || strncmp(line, "$ ", 2) != 0)
            continue;
        const char *place = text_of("%s:%zu", path, i + 1);
        const char *command = line + 2;
        while (command[strlen(command) - 1] == '\\' && i + 1 < page.count)
            command = text_of("%s\n%s", command, page.items[++i]);
        struct lines shown = {page.items + i + 1, 0};
        while (i + 1 + shown.count < page.count &&
               strncmp(shown.items[shown.count], "$ ", 2) != 0 &&
               strcmp(shown.items[shown.count], "```") != 0)
            shown.count++;
        check_command(place, folder, command, shown);
        commands++;
    }
    return commands;
}

static glob_t all_pages(void)
{
    glob_t pages;
    require(glob(SOURCE_DIR "/{,docs/,docs/*/}*.md", GLOB_BRACE, NULL, &pages) == 0);
    return pages;
}

TEST(commands_do_what_the_docs_show)
{
    if (!JARI_WITH_CHARTS)
        skip();
    glob_t pages = all_pages();
    size_t commands = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++)
        commands += check_page(pages.gl_pathv[i], text_of("page%zu", i));
    globfree(&pages);
    require(commands > 20);
}

TEST(links_lead_to_files)
{
    glob_t pages = all_pages();
    for (char **page = pages.gl_pathv; *page; page++)
        for (const char *link = read_file(*page, NULL); (link = strstr(link, "]("));) {
            link += 2;
            int length = (int)strcspn(link, "#)");
            const char *target =
                text_of("%.*s/%.*s", (int)(strrchr(*page, '/') - *page), *page, length, link);
            check(strncmp(link, "http", 4) == 0 || access(target, F_OK) == 0, "%s: no %s", *page,
                  target);
        }
    globfree(&pages);
}

RUN_TESTS(cmocka_unit_test(commands_do_what_the_docs_show), cmocka_unit_test(links_lead_to_files))
