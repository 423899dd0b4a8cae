#include "base/options.h"

#include "base/text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const struct setting *jari_setting(const struct settings *settings, const char *name)
{
    static const struct setting absent = {0};
    for (size_t i = 0; i < settings->count; i++)
        if (strcmp(settings->list[i].spec->name, name) == 0)
            return &settings->list[i];
    return &absent;
}

bool jari_given(const struct settings *settings, const char *name)
{
    return jari_setting(settings, name)->count > 0;
}

const char *jari_given_text(const struct settings *settings, const char *name)
{
    const struct setting *setting = jari_setting(settings, name);
    return setting->count ? setting->values[0] : NULL;
}

uint64_t jari_given_whole(const struct settings *settings, const char *name, uint64_t otherwise)
{
    const char *text = jari_given_text(settings, name);
    uint64_t value = 0;
    return text && jari_parse_whole(text, &value) ? value : otherwise;
}

double jari_given_number(const struct settings *settings, const char *name, double otherwise)
{
    const char *text = jari_given_text(settings, name);
    double value = 0;
    return text && jari_parse_number(text, &value) ? value : otherwise;
}

size_t jari_given_choice(const struct settings *settings, const char *name, size_t otherwise)
{
    const struct setting *setting = jari_setting(settings, name);
    if (setting->count)
        jari_find_choice(setting->values[0], setting->spec->choices, &otherwise);
    return otherwise;
}

bool jari_parse_whole(const char *text, uint64_t *value)
{
    if (!*text || text[strspn(text, "0123456789")])
        return false;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return errno == 0;
}

/* strcasecmp follows the locale, and in Turkish "SIDES" is not "sides". */
static bool is_in_any_case(const char *word, const char *lower)
{
    for (; *lower; word++, lower++)
        if (*word != *lower && !(*word >= 'A' && *word <= 'Z' && *word - 'A' == *lower - 'a'))
            return false;
    return !*word;
}

bool jari_find_choice(const char *word, const char *const *choices, size_t *index)
{
    for (size_t i = 0; choices[i]; i++)
        if (is_in_any_case(word, choices[i])) {
            *index = i;
            return true;
        }
    return false;
}
