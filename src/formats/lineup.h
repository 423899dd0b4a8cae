#ifndef JARI_FORMATS_LINEUP_H
#define JARI_FORMATS_LINEUP_H

#include "base/writer.h"
#include "lineup/lineup.h"

void jari_put_lineup_text(struct writer *writer, const jari_lineup *lineup);

#endif
