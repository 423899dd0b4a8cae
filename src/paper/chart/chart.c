/* A whole plan, room by room. */
#include "paper/chart/section.h"
#include "paper/svg.h"

#include <math.h>

/* Each room's pages are numbered from 1, so that they can be handed out on their own. */
static jari_status draw_pages(struct frame *frame, const struct section *sections, uint32_t count,
                              jari_error *error)
{
    for (const struct section *section = sections; section < sections + count; section++) {
        frame->page = 0;
        frame->page_count =
            section->part_count + (section->part_count > 1) + jari_count_list_pages(section);
        JARI_TRY(jari_draw_chart_pages(section, error));
        JARI_TRY(jari_draw_list_pages(section, error));
    }
    return JARI_OK;
}

/* The rooms go one below another. */
static jari_status draw_picture(const jari_pen *pen, const struct section *sections, uint32_t count,
                                jari_error *error)
{
    struct size whole = {0, 0};
    for (uint32_t r = 0; r < count; r++) {
        struct size size = jari_picture_size(&sections[r]);
        whole = (struct size){fmax(whole.width, size.width), whole.height + size.height};
    }
    JARI_TRY(pen->begin_page(pen->context, whole.width, whole.height, error));
    double top = 0;
    for (uint32_t r = 0; r < count; r++) {
        double height = jari_picture_size(&sections[r]).height;
        pen->begin_group(pen->context, 0, top, 0);
        jari_draw_picture(&sections[r], (struct size){whole.width, height});
        pen->end_group(pen->context);
        top += height;
    }
    return pen->end_page(pen->context, error);
}

jari_status jari_chart_draw(const jari_plan *plan, const jari_chart_options *options,
                            const jari_pen *pen, jari_error *error)
{
    if (!plan || !pen)
        return JARI_FAIL_NULL(error);
    JARI_SCRATCH(pool);
    struct document document = {.pool = &pool, .plan = plan};
    jari_adopt(&document.options, sizeof document.options, options);
    document.frame = (struct frame){.title = document.options.title, .note = document.options.note};
    JARI_TRY(jari_frame_adopt(&document.frame, pen, document.options.paper, error));
    if ((unsigned)document.options.view > JARI_VIEW_TEACHER)
        return JARI_FAIL(error, JARI_BAD_INPUT, "no-such-view",
                         "no such view; use one of those in jari/paper.h");
    uint32_t count = plan->room_count;
    struct section *sections = JARI_TAKE(&pool, sections, count);
    if (!sections)
        return JARI_FAIL_MEMORY(error);
    if (plan->roster)
        JARI_TRY(jari_caption_people(&document, error));
    for (uint32_t r = 0; r < count; r++) {
        JARI_TRY(jari_section_survey(&sections[r], &document, r, error));
        JARI_TRY(jari_section_fit(&sections[r], error));
    }
    pen = &document.frame.pen;
    JARI_TRY(jari_document_begin(&document.frame, JARI_WORDS("Seating plan"), error));
    JARI_TRY(pen->paged ? draw_pages(&document.frame, sections, count, error)
                        : draw_picture(pen, sections, count, error));
    return pen->end_document(pen->context, error);
}

jari_status jari_chart_write_svg(const jari_plan *plan, const jari_chart_options *options,
                                 const jari_svg_options *svg, const jari_output *output,
                                 jari_error *error)
{
    if (!plan || !output)
        return JARI_FAIL_NULL(error);
    struct svg state;
    jari_pen pen = jari_svg_pen(&state, svg, output);
    return jari_chart_draw(plan, options, &pen, error);
}
