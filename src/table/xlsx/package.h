/* A zip archive of XML parts, which is what a workbook is, read from memory within limits. */
#ifndef JARI_TABLE_XLSX_PACKAGE_H
#define JARI_TABLE_XLSX_PACKAGE_H

#include "base/text/unicode.h"
#include <jari/io.h>

/* It must stay where it is while it is open. */
struct package {
    const jari_input *input;
    void *zip;
    size_t position; /* of the zip library in the input */
    size_t unpacked; /* bytes, over all the parts read so far */
};

/* Element and attribute names come without their namespace prefix. */
struct xml_reader {
    jari_status (*start)(void *context, const char *element, const char **attributes);
    jari_status (*end)(void *context, const char *element); /* may be NULL */
    void *context;
    struct buffer *text; /* while the handlers point this somewhere, character data goes there */
};

/* Close it whether or not this succeeds. */
jari_status jari_package_open(struct package *package, const jari_input *input, jari_error *error);
void jari_package_close(struct package *package);

bool jari_package_has(struct package *package, const char *part);
jari_status jari_package_read(struct package *package, const char *part, struct xml_reader *reader,
                              jari_error *error);

/* "" if the attribute is not there. */
const char *jari_xml_attribute(const char **attributes, const char *name);

#define JARI_FAIL_DAMAGED(error, package)                                                          \
    JARI_FAIL_AT(error, (package)->input->name, 0, "damaged-workbook",                             \
                 "the workbook is damaged or cut short; download it or save it again")

#endif
