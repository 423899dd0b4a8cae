#ifndef JARI_LINEUP_REPORTS_TEXT_H
#define JARI_LINEUP_REPORTS_TEXT_H

#include "base/text/writer.h"
#include "lineup/lineup.h"

void jari_put_lineup_text(struct writer *writer, const jari_lineup *lineup);

#endif
