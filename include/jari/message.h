/* What jari has to say, as data and in the reader's language.
 *
 * Every error and note is a jari_error. Its `message` is the English; the bytes after that text's
 * terminator hold the place, the sentences and their arguments, which these functions read. So copy
 * the whole struct. One whose text somebody else wrote counts as a single sentence, "text". */
#ifndef JARI_MESSAGE_H
#define JARI_MESSAGE_H

#include <jari/io.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The language of a code such as "ko" or a locale such as "ko_KR.UTF-8". English if jari does not
 *  speak it, or for NULL. */
JARI_API jari_language jari_language_named(const char *name);

/** A fixed text of jari's, such as a search's stage, in `language`. Any other stays as it is. */
JARI_API const char *jari_translate(jari_language language, const char *english);

/** Writes a message in output->language. As text it is "FILE:LINE: what is wrong; what to do", with
 *  no line end. As JSON it is {file, line, sentences: [{id, arguments, pieces}]}, where the
 *  pieces are the sentence's runs of text, and {option, value} wherever it names an option. */
JARI_API jari_status jari_message_write(const jari_error *message, const jari_output *output,
                                        jari_error *error);

typedef enum jari_part_kind {
    JARI_PART_FILE,     /**< The input at fault. It comes first, if there is one. */
    JARI_PART_SENTENCE, /**< `text` is its id, such as "out-of-memory". Its arguments follow. */
    JARI_PART_TEXT,     /**< Something that the user wrote, such as a name. */
    JARI_PART_NUMBER,   /**< In decimal digits. */
    JARI_PART_TERM,     /**< One of jari's own words, for jari_translate. */
    JARI_PART_OPTION,   /**< `text` is its name without dashes, and `detail` a value or "". */
    JARI_PART_LIST      /**< `text` has the first items, a line each; `detail` counts them all. */
} jari_part_kind;

typedef struct jari_part {
    jari_part_kind kind;
    char name[28];             /**< What its sentence calls an argument, such as "room". */
    const char *text, *detail; /**< Never NULL. They point into the message. */
} jari_part;

/** Fills in one part of a message, counting from 0. Returns false past the last. */
JARI_API bool jari_message_part(const jari_error *message, size_t index, jari_part *part);

#ifdef __cplusplus
}
#endif
#endif
