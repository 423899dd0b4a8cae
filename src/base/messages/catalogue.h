/* The translations of po/, compiled in. A key is the English text, perhaps after an id and \4, as
 * gettext joins a context to its text. */
#ifndef JARI_BASE_MESSAGES_CATALOGUE_H
#define JARI_BASE_MESSAGES_CATALOGUE_H

#include <jari/message.h>

/* These mark a literal for translation where it is written, such as in a table. The second is for
 * a word whose translation depends on its use. Both give a key, to be passed to jari_translate. */
#define JARI_WORDS(english) english
#define JARI_WORDS_AS(id, english) id "\4" english

/* The key of the sentence with this id, or NULL. */
const char *jari_sentence_key(const char *id);

#endif
