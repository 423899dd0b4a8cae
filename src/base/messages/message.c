#include "base/messages/message.h"

#include "base/memory.h"

#include <string.h>

enum { CAPACITY = sizeof((jari_error *)NULL)->message, LONGEST_TEXT = 400, SHORTEST_TEXT = 12 };

struct packer {
    char bytes[CAPACITY];
    size_t used; /* past CAPACITY once something did not fit */
};

static bool pack_bytes(void *context, const void *bytes, size_t length)
{
    struct packer *packer = context;
    if (packer->used < CAPACITY)
        memcpy(packer->bytes + packer->used, bytes, JARI_MIN(length, CAPACITY - packer->used));
    packer->used += length;
    return true;
}

static void pack_part(struct packer *packer, jari_part_kind kind, unsigned style, const char *text,
                      const char *detail)
{
    pack_bytes(packer, (char[]){(char)('A' + kind), (char)('0' + style)}, 2);
    pack_bytes(packer, text, strlen(text) + 1);
    pack_bytes(packer, detail, strlen(detail) + 1);
}

/* Packs an argument in at most `limit` bytes of text, and returns it as it will be unpacked. */
static struct argument pack_argument(struct packer *packer, struct argument argument, size_t limit,
                                     char text[LONGEST_TEXT + 1])
{
    const char *whole = jari_text_of(&argument);
    struct argument count = JARI_ARGUMENT(argument.count);
    if (argument.kind == JARI_PART_LIST && argument.length > limit && memchr(whole, '\n', limit))
        argument.length = (size_t)((const char *)memrchr(whole, '\n', limit) - whole);
    else if (argument.kind == JARI_PART_LIST)
        argument.length = argument.length > limit ? strcspn(whole, "\n") : argument.length;
    if (argument.kind == JARI_PART_TEXT || argument.kind == JARI_PART_OPTION)
        jari_abridge(text, limit + 1, whole, argument.length);
    else
        jari_print_to(text, LONGEST_TEXT + 1, "%.*s", (int)argument.length, whole);
    if (argument.kind == JARI_PART_OPTION)
        pack_part(packer, argument.kind, argument.style, argument.option, text);
    else
        pack_part(packer, argument.kind, argument.style, text,
                  argument.kind == JARI_PART_LIST ? count.digits : "");
    argument.text = text;
    argument.length = strlen(text);
    return argument;
}

static uint32_t checksum(const char *text)
{
    uint32_t sum = 2166136261U; /* FNV-1a */
    for (; *text; text++)
        sum = (sum ^ (uint8_t)*text) * 16777619U;
    return sum;
}

static void say_place(struct writer *writer, const char *file, size_t line)
{
    if (file) {
        jari_put_left(writer, file, 0);
        if (line)
            jari_putf(writer, ":%zu", line);
        jari_put(writer, ": ");
    } else if (line) {
        JARI_SAY(writer, "line {line}: ", line);
    }
}

static void say_next(struct writer *writer, size_t index, struct sentence sentence)
{
    if (index)
        JARI_SAY(writer, JARI_WORDS_AS("between-sentences", "; "));
    jari_say(writer, sentence);
}

void jari_say_message(struct writer *writer, const struct message *message)
{
    say_place(writer, message->file, message->line);
    for (size_t s = 0; s < message->count; s++)
        say_next(writer, s, message->sentences[s]);
}

/* Writes the English and the parts, with no text longer than `limit`. */
static void pack_within(const struct message *message, size_t limit, struct packer *english,
                        struct packer *parts)
{
    struct writer writer;
    char texts[MOST_ARGUMENTS][LONGEST_TEXT + 1];
    jari_writer_begin(&writer, &(jari_output){sizeof(jari_output), pack_bytes, .context = english});
    if (message->file) {
        struct argument file = JARI_ARGUMENT(message->file);
        jari_abridge(texts[0], limit + 1, file.text, file.length);
        pack_part(parts, JARI_PART_FILE, 0, texts[0], "");
    }
    say_place(&writer, message->file ? texts[0] : NULL, message->line);
    for (size_t s = 0; s < message->count; s++) {
        struct sentence sentence = message->sentences[s];
        struct argument abridged[MOST_ARGUMENTS];
        jari_print_to(texts[0], sizeof texts[0], "%.*s", (int)strcspn(sentence.key, "\4"),
                      sentence.key);
        pack_part(parts, JARI_PART_SENTENCE, 0, texts[0], "");
        for (size_t a = 0; a < sentence.count; a++)
            abridged[a] = pack_argument(parts, sentence.arguments[a], limit, texts[a]);
        sentence.arguments = abridged;
        say_next(&writer, s, sentence);
    }
    jari_writer_end(&writer, NULL);
    pack_bytes(parts, "", 1);
}

void jari_pack(const struct message *message, jari_error *error)
{
    struct packer english;
    struct packer parts;
    uint32_t sum = 0;
    bool fits = false;
    for (size_t limit = LONGEST_TEXT; !fits && limit >= SHORTEST_TEXT; limit = limit * 3 / 4) {
        english.used = parts.used = 0;
        pack_within(message, limit, &english, &parts);
        fits = english.used + 1 + sizeof sum + parts.used <= CAPACITY;
    }
    *error = (jari_error){.line = message->line};
    size_t length = jari_whole_characters(english.bytes, english.used, CAPACITY - 1);
    memcpy(error->message, english.bytes, length);
    if (fits) {
        sum = checksum(error->message);
        memcpy(error->message + length + 1, &sum, sizeof sum);
        memcpy(error->message + length + 1 + sizeof sum, parts.bytes, parts.used);
    }
}

static bool unpack_part(struct message *message, const char *head, const char *text,
                        const char *detail)
{
    struct argument argument = {(jari_part_kind)(head[0] - 'A'), (unsigned)(head[1] - '0'),
                                .text = text};
    if (argument.kind == JARI_PART_FILE) {
        message->file = text;
        return true;
    }
    if (argument.kind == JARI_PART_SENTENCE) {
        const char *key = jari_sentence_key(text);
        if (!key || message->count == MOST_SENTENCES)
            return false;
        message->ids[message->count] = text;
        message->sentences[message->count] =
            (struct sentence){key, 0, message->arguments[message->count]};
        return ++message->count;
    }
    if (!message->count || message->sentences[message->count - 1].count == MOST_ARGUMENTS)
        return false;
    if (argument.kind == JARI_PART_OPTION) {
        argument.option = text;
        argument.text = detail;
    }
    argument.count = argument.kind == JARI_PART_LIST ? strtoul(detail, NULL, 10) : 0;
    argument.length = strlen(argument.text);
    message->arguments[message->count - 1][message->sentences[message->count - 1].count++] =
        argument;
    return true;
}

static bool unpack_parts(const jari_error *error, struct message *message)
{
    const char *end = error->message + CAPACITY;
    size_t length = strnlen(error->message, CAPACITY);
    uint32_t sum = 0;
    if (length + 1 + sizeof sum >= CAPACITY || end[-1])
        return false;
    memcpy(&sum, error->message + length + 1, sizeof sum);
    if (sum != checksum(error->message))
        return false;
    for (const char *head = error->message + length + 1 + sizeof sum; end - head > 3 && *head;) {
        const char *detail = head + 2 + strlen(head + 2) + 1;
        if (detail == end || !unpack_part(message, head, head + 2, detail))
            return false;
        head = detail + strlen(detail) + 1;
    }
    return message->count;
}

void jari_unpack(const jari_error *error, struct message *message)
{
    *message = (struct message){.line = error->line};
    if (unpack_parts(error, message))
        return;
    *message = (struct message){.count = 1, .ids = {"text"}};
    message->arguments[0][0] = jari_excerpt(error->message, CAPACITY);
    message->sentences[0] =
        (struct sentence){JARI_WORDS_AS("text", "{text}"), 1, message->arguments[0]};
}
