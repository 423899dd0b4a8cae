#include "base/messages/sentence.h"

#include "base/memory.h"

#include <string.h>

/* How the last thing said ends when it is read aloud in Korean. */
enum sound { SOUND_UNKNOWN, SOUND_VOWEL, SOUND_RIEUL, SOUND_CONSONANT };

struct speech {
    struct listener listener;
    jari_language language;
    const struct argument *option; /* being spelt */
    enum sound sound;
    bool singular;
};

static enum sound sound_after(enum sound before, int32_t code)
{
    enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS = 28, FINAL_RIEUL = 8 };
    if (code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE) {
        int32_t final = (code - FIRST_SYLLABLE) % FINALS;
        return !final ? SOUND_VOWEL : final == FINAL_RIEUL ? SOUND_RIEUL : SOUND_CONSONANT;
    }
    /* 영 일 이 삼 사 오 육 칠 팔 구. Tens, hundreds and thousands end in a consonant, as 영 does.
     */
    if (code >= '0' && code <= '9')
        return strchr("2459", code)  ? SOUND_VOWEL
               : strchr("178", code) ? SOUND_RIEUL
                                     : SOUND_CONSONANT;
    return code == '\'' || code == '"' || code == ')' ? before : SOUND_UNKNOWN;
}

static void utter(struct speech *speech, const char *text, size_t length)
{
    for (const char *at = text; speech->language == JARI_KOREAN && at < text + length;)
        speech->sound = sound_after(speech->sound, jari_next_character(&at, '?'));
    if (length)
        speech->listener.hear(speech->listener.context, text, length, speech->option);
}

static void utter_all(struct speech *speech, const char *text)
{
    utter(speech, text, strlen(text));
}

static void utter_printable(struct speech *speech, const char *text, size_t length)
{
    size_t run = 0;
    for (size_t at = 0; at < length;) {
        size_t bytes = jari_printable_length(text + at);
        bytes = bytes <= length - at ? bytes : 0;
        at += bytes ? bytes : 1;
        if (!bytes) {
            utter(speech, text + run, at - 1 - run);
            utter_all(speech, "?");
            run = at;
        }
    }
    utter(speech, text + run, length - run);
}

static void utter_unnamed(struct speech *speech, const struct argument *list, size_t unnamed)
{
    const char *rest =
        jari_translate(speech->language, (list->style & ~(unsigned)LIST_QUOTED) == LIST_PEOPLE
                                             ? JARI_WORDS_AS("more-people", " and {count} more")
                                             : JARI_WORDS_AS("more-things", " and {count} more"));
    struct argument count = JARI_ARGUMENT(unnamed);
    utter(speech, rest, strcspn(rest, "{"));
    utter_all(speech, count.digits);
    utter_all(speech, rest + strcspn(rest, "}") + 1);
}

static void utter_list(struct speech *speech, const struct argument *list)
{
    const char *last_joint = (list->style & ~(unsigned)LIST_QUOTED) == LIST_OR
                                 ? JARI_WORDS_AS("list-or", " or ")
                                 : JARI_WORDS_AS("list-and", " and ");
    const char *quote = list->style & LIST_QUOTED ? "'" : "";
    size_t named = 0;
    for (size_t at = 0; at <= list->length && named < list->count; at++) {
        size_t length = JARI_MIN(strcspn(list->text + at, "\n"), list->length - at);
        if (named++)
            utter_all(speech,
                      named < list->count ? ", " : jari_translate(speech->language, last_joint));
        utter_all(speech, quote);
        utter_printable(speech, list->text + at, length);
        utter_all(speech, quote);
        at += length;
    }
    if (named < list->count)
        utter_unnamed(speech, list, list->count - named);
}

/* Whether a shell would take an option's value apart. */
static bool needs_quotes(const char *value, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (strchr(" &|;()<>'", value[i]))
            return true;
    return false;
}

static void utter_argument(struct speech *speech, const struct argument *argument)
{
    const char *text = jari_text_of(argument);
    speech->singular = argument->kind == JARI_PART_LIST ? argument->count == 1
                                                        : argument->length == 1 && *text == '1';
    if (argument->kind == JARI_PART_LIST) {
        utter_list(speech, argument);
    } else if (argument->kind == JARI_PART_TERM) {
        utter_all(speech, jari_translate(speech->language, text));
    } else if (argument->kind == JARI_PART_OPTION) {
        speech->option = argument;
        utter_all(speech, "--");
        utter_printable(speech, argument->option, strlen(argument->option));
        if (argument->length)
            utter_all(speech, argument->style == OPTION_ATTACHED ? "=" : " ");
        const char *quote = needs_quotes(text, argument->length) ? "\"" : "";
        utter_all(speech, quote);
        utter_printable(speech, text, argument->length);
        utter_all(speech, quote);
        speech->option = NULL;
    } else {
        utter_printable(speech, text, argument->length);
    }
}

/* Says one of "first|second]". After a word whose sound is not known, Korean writes both: 을(를).
 */
static void utter_agreeing(struct speech *speech, const char *first)
{
    size_t first_length = strcspn(first, "|");
    const char *second = first + first_length + 1;
    bool korean = speech->language == JARI_KOREAN;
    enum sound sound = speech->sound;
    if (sound == SOUND_RIEUL)
        sound = strncmp(first, "으", strlen("으")) == 0 ? SOUND_VOWEL : SOUND_CONSONANT;
    bool both = korean && sound == SOUND_UNKNOWN;
    if (both || (korean ? sound == SOUND_CONSONANT : speech->singular)) {
        utter(speech, first, first_length);
        if (!both)
            return;
    }
    utter_all(speech, both ? "(" : "");
    utter(speech, second, strcspn(second, "]"));
    utter_all(speech, both ? ")" : "");
}

/* The length of the "{name}" at `text`, or 0. */
static size_t gap_length(const char *text)
{
    size_t name = 0;
    while (*text == '{' &&
           ((text[name + 1] >= 'a' && text[name + 1] <= 'z') || text[name + 1] == '_'))
        name++;
    return name && text[name + 1] == '}' ? name + 2 : 0;
}

const char *jari_argument_name(const char *key, size_t index, size_t *length)
{
    for (const char *at = strchr(key, '{'); at; at = strchr(at + 1, '{')) {
        size_t gap = gap_length(at);
        if (gap && !memmem(key, (size_t)(at - key), at, gap) && !index--) {
            *length = gap - 2;
            return at + 1;
        }
    }
    return NULL;
}

static const struct argument *argument_for(struct sentence sentence, const char *gap)
{
    for (size_t i = 0; i < sentence.count; i++) {
        size_t length = 0;
        const char *name = jari_argument_name(sentence.key, i, &length);
        if (name && strncmp(name, gap + 1, length + 1) == 0)
            return &sentence.arguments[i];
    }
    return NULL;
}

void jari_render(struct listener listener, jari_language language, struct sentence sentence)
{
    const char *text = jari_translate(language, sentence.key);
    bool translated = text != jari_translate(JARI_ENGLISH, sentence.key);
    struct speech speech = {listener, .language = translated ? language : JARI_ENGLISH};
    while (*text) {
        const struct argument *argument = gap_length(text) ? argument_for(sentence, text) : NULL;
        size_t length = 1 + strcspn(text + 1, "{[");
        size_t closing = strcspn(text, "]");
        if (argument) {
            length = gap_length(text);
            utter_argument(&speech, argument);
        } else if (*text == '[' && closing < length && memchr(text, '|', closing)) {
            length = closing + 1;
            utter_agreeing(&speech, text + 1);
        } else {
            utter(&speech, text, length);
        }
        text += length;
    }
}

static void hear_in_writer(void *writer, const char *text, size_t length,
                           const struct argument *option)
{
    (void)option;
    jari_put_bytes(writer, text, length);
}

void jari_say(struct writer *writer, struct sentence sentence)
{
    jari_render((struct listener){hear_in_writer, writer}, writer->output.language, sentence);
}

void jari_say_line(struct writer *writer, struct sentence sentence)
{
    jari_say(writer, sentence);
    jari_put(writer, "\n");
}

struct space {
    char *next;
    size_t left; /* less the terminator */
};

static void hear_in_space(void *context, const char *text, size_t length,
                          const struct argument *option)
{
    (void)option;
    struct space *space = context;
    size_t taken = jari_whole_characters(text, length, space->left);
    memcpy(space->next, text, taken);
    space->next += taken;
    space->left = taken < length ? 0 : space->left - taken;
}

const char *jari_word(char *text, size_t capacity, jari_language language, struct sentence sentence)
{
    struct space space = {text, capacity - 1};
    jari_render((struct listener){hear_in_space, &space}, language, sentence);
    *space.next = '\0';
    return text;
}
