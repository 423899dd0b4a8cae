#ifndef JARI_FORMATS_EXAM_JSON_H
#define JARI_FORMATS_EXAM_JSON_H

#include "base/writer.h"
#include "exam/exam.h"

void jari_put_exam_json(struct writer *writer, const jari_exam *exam);

#endif
