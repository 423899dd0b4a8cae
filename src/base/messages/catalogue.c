/* Reads the .mo format where it lies. libintl is of no use here: it wants files and an installed
 * locale, and has one language for the whole process. */
#include "base/messages/catalogue.h"

#include <string.h>

static const uint8_t korean[] = {
#include <ko.inc>
};

/* Where the header keeps the number of entries, and the tables of sorted keys and translations. */
enum field { ENTRIES = 8, KEYS = 12, TRANSLATIONS = 16 };

static uint32_t word_at(size_t offset)
{
    const uint8_t *bytes = korean + offset;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const char *entry_text(enum field table, size_t entry)
{
    return (const char *)korean + word_at(word_at(table) + 8 * entry + 4);
}

/* The first entry whose key does not sort before `key`, or else the last. */
static size_t seek(const char *key)
{
    size_t low = 0;
    for (size_t high = word_at(ENTRIES) - 1; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(entry_text(KEYS, middle), key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const char *jari_sentence_key(const char *id)
{
    size_t length = strlen(id);
    for (size_t entry = seek(id); entry < word_at(ENTRIES); entry++) {
        const char *key = entry_text(KEYS, entry);
        if (strncmp(key, id, length) != 0)
            break;
        if (key[length] == '\4')
            return key;
    }
    return NULL;
}

const char *jari_translate(jari_language language, const char *english)
{
    if (language == JARI_KOREAN && *english) {
        size_t entry = seek(english);
        if (strcmp(entry_text(KEYS, entry), english) == 0)
            return entry_text(TRANSLATIONS, entry);
    }
    const char *id_end = strchr(english, '\4');
    return id_end ? id_end + 1 : english;
}

jari_language jari_language_named(const char *name)
{
    return name && strcspn(name, "_-.@") == 2 && strncmp(name, "ko", 2) == 0 ? JARI_KOREAN
                                                                             : JARI_ENGLISH;
}
