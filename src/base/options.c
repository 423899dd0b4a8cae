#include "base/options.h"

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

bool jari_find_choice(const char *word, const char *const *choices, size_t *index)
{
    for (size_t i = 0; choices[i]; i++)
        if (jari_same_word(word, strlen(word), choices[i])) {
            *index = i;
            return true;
        }
    return false;
}

jari_status jari_choose(struct argument kind, const char *word, const char *const *choices,
                        size_t *index, jari_error *error)
{
    if (jari_find_choice(word, choices, index))
        return JARI_OK;
    struct listing all = {.style = LIST_OR};
    while (choices[all.count])
        jari_listing_add(&all, choices[all.count]);
    const char *nearest = jari_nearest(word, choices, all.count);
    jari_status status = kind.option ? JARI_FAIL_AT(error, NULL, 0, "unknown-choice",
                                                    "unknown {option} '{word}'", kind, word)
                                     : JARI_FAIL_AT(error, NULL, 0, "unknown-word",
                                                    "unknown {kind} '{word}'", kind, word);
    if (nearest)
        JARI_ADD(error, "meant-word", "did you mean '{word}'?", nearest);
    else
        JARI_ADD(error, "use-a-choice", "use {choices}", &all);
    return status;
}

jari_status jari_check_value(const struct option_spec *spec, const char *text, jari_error *error)
{
    uint64_t whole = 0;
    double number = 0;
    struct argument option = jari_option(spec->name);
    if (spec->kind == VALUE_CHOICE)
        return jari_choose(option, text, spec->choices, &(size_t){0}, error);
    if (spec->kind == VALUE_WHOLE && !(jari_parse_whole(text, &whole) &&
                                       (double)whole >= spec->least && (double)whole <= spec->most))
        return JARI_FAIL(error, JARI_BAD_INPUT, "option-not-whole",
                         "{option} cannot be '{text}'; give a whole number from {least} to {most}",
                         option, text, spec->least,
                         spec->most < 0x1p64 ? (uint64_t)spec->most : UINT64_MAX);
    if (spec->kind == VALUE_NUMBER &&
        !(jari_parse_number(text, &number) && number >= spec->least && number <= spec->most))
        return JARI_FAIL(error, JARI_BAD_INPUT, "option-not-number",
                         "{option} cannot be '{text}'; give a number from {least} to {most}",
                         option, text, spec->least, spec->most);
    if (!*text)
        return JARI_FAIL(error, JARI_BAD_INPUT, "option-empty",
                         "{option} is empty; write {option} {value}", option,
                         jari_term(spec->value));
    return JARI_OK;
}

char *jari_without_blanks(char *text)
{
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length && strchr(" \t", text[length - 1]);)
        text[--length] = '\0';
    return text;
}
