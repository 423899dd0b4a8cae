/* What exam and reseat share: loading rooms and rosters, and putting a plan into files.
 * Every function that returns an int returns an exit status, having explained any but EXIT_OK. */
#ifndef CLI_ROOMS_SHARED_H
#define CLI_ROOMS_SHARED_H

#include "output.h"
#include <jari/chart.h>

extern const char *const front_choices[], *const paper_choices[], *const view_choices[];

/* Entries for a command's option table. Both commands need both sets, and an "apart" of their own.
 */
// clang-format off
#define ROOM_OPTIONS                                                                               \
    {.name = "front", .value = "END", .kind = VALUE_CHOICE, .choices = front_choices,              \
     .help = "the end of the room's file that is the front (default top)"},                        \
    {.name = "front-rows", .value = "N", .kind = VALUE_WHOLE, .most = JARI_MAX_SEATS,              \
     .help = "the rows whose seats have the tag 'front' (default 2)"}

#define PAPER_OPTIONS                                                                              \
    {.name = "title", .value = "TEXT", .kind = VALUE_TEXT,                                         \
     .help = "the heading of every printed page"},                                                 \
    {.name = "anonymous",                                                                          \
     .help = "print the end of each id, not the name, on charts and door lists"},                  \
    {.name = "paper", .value = "SIZE", .kind = VALUE_CHOICE, .choices = paper_choices,             \
     .help = "the size of a PDF's pages (default a4)"},                                            \
    {.name = "view", .value = "WHOSE", .kind = VALUE_CHOICE, .choices = view_choices,              \
     .help = "print the front at the top, as a student sees it (the default), or at the bottom"}
// clang-format on

#define PLAN_FORMATS                                                                               \
    (FORMAT_BIT(JSON) | FORMAT_BIT(CSV) | FORMAT_BIT(PDF) | FORMAT_BIT(SVG) | FORMAT_BIT(PNG))

/* The rooms that the operands name. Pass `list` to the library. Free them whatever the status. */
struct rooms {
    const jari_room *const *list;
    size_t count;
    jari_room **owned;
};
int rooms_load(struct rooms *rooms, const struct arguments *arguments);
void rooms_free(struct rooms *rooms);

/* A roster, with the columns that --apart names; and an earlier plan, which need not have them. */
int roster_load(jari_roster **roster, const char *path, const struct arguments *arguments);
int plan_load(jari_roster **plan, const char *path, uint64_t flags,
              const struct arguments *arguments);

/* Call this before any work: it refuses a chart in -o if jari was built without charts. */
int paper_check(const struct arguments *arguments);

/* What a command has found. `plan` may be NULL if -o names only JSON files. */
struct seating {
    report_fn *report; /* text and JSON */
    const void *result;
    const jari_plan *plan; /* CSV, PDF, SVG and PNG */
    const jari_rule *rule; /* stated on charts, or NULL */
    const char *note;      /* at the foot of printed pages, such as "Seed 7", or NULL */
    bool no_lists;         /* a PDF of the chart alone */
};

/* As output_all: every -o file, and then standard output. */
int seating_output(const struct arguments *arguments, const struct seating *seating);

#endif
