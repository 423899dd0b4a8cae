#ifndef JARI_EXAM_REPORTS_JSON_H
#define JARI_EXAM_REPORTS_JSON_H

#include "base/text/writer.h"
#include "exam/exam.h"

void jari_put_exam_json(struct writer *writer, const jari_exam *exam);

#endif
