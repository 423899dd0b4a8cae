/* What the public pages, the chart and the door list, call each person. */
#ifndef JARI_PAPER_CHART_CAPTIONS_H
#define JARI_PAPER_CHART_CAPTIONS_H

#include "base/memory.h"
#include <jari/roster.h>

struct captions {
    /* Per person: the name, with the end of the id for namesakes; or that end alone. */
    const char **texts;
    uint32_t *order; /* everyone, as a door list has them */
    struct arena arena;
};

/* Free the captions even if this fails. */
jari_status jari_captions_make(struct captions *captions, const jari_roster *roster, bool anonymous,
                               jari_error *error);
void jari_captions_free(struct captions *captions);

#endif
