/* Sets up a cairo surface for each format, and streams it to the caller's output. */
#include "base/messages/error.h"
#include "base/text/writer.h"
#include "paper/pages.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#define PIXELS_PER_POINT 2.0 /* or fewer, down to 1, to stay within these limits */
#define MOST_PIXELS 64e6
#define LONGEST_SIDE 32000.0

static cairo_status_t pass_on(void *writer, const unsigned char *bytes, unsigned length)
{
    jari_put_bytes(writer, bytes, length);
    return ((struct writer *)writer)->status == JARI_OK ? CAIRO_STATUS_SUCCESS
                                                        : CAIRO_STATUS_WRITE_ERROR;
}

static void start(struct document *document, cairo_surface_t *surface)
{
    document->pen.cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
}

static bool is_sound(const struct document *document)
{
    return !document->pen.missing && cairo_status(document->pen.cairo) == CAIRO_STATUS_SUCCESS;
}

static void draw_pdf(struct document *document, struct section *sections, struct writer *writer)
{
    struct size paper = jari_paper_size(document, false);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(pass_on, writer, paper.width, paper.height);
    char title[256];
    jari_print_to(title, sizeof title, "%s",
                  document->options.title ? document->options.title : "Seating plan");
    jari_make_printable(title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "jari");
    /* Without a date, the same plan gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    start(document, surface);
    for (uint32_t r = 0; r < jari_plan_room_count(document->plan) && is_sound(document); r++) {
        struct section *section = &sections[r];
        section->page_count = jari_count_chart_pages(section) + jari_count_list_pages(section);
        jari_draw_chart_pages(section);
        jari_draw_list_pages(section);
    }
}

/* The rooms go one below another. */
static jari_status draw_picture(struct document *document, struct section *sections,
                                struct writer *writer, jari_error *error)
{
    uint32_t count = jari_plan_room_count(document->plan);
    struct size whole = {0, 0};
    for (uint32_t r = 0; r < count; r++) {
        struct size size = jari_picture_size(&sections[r]);
        whole =
            (struct size){fmax(whole.width, ceil(size.width)), whole.height + ceil(size.height)};
    }
    if (writer->output.format == JARI_FORMAT_SVG) {
        start(document,
              cairo_svg_surface_create_for_stream(pass_on, writer, whole.width, whole.height));
    } else {
        double scale = fmin(fmin(PIXELS_PER_POINT, sqrt(MOST_PIXELS / whole.width / whole.height)),
                            LONGEST_SIDE / fmax(whole.width, whole.height));
        if (scale < 1)
            return PROSE_FAIL(error, JARI_BAD_INPUT,
                              "these seats are too many for a legible PNG; write a PDF or an SVG");
        start(document, cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(whole.width * scale),
                                                   (int)(whole.height * scale)));
        cairo_scale(document->pen.cairo, scale, scale);
    }
    jari_pen_fill(&document->pen, (struct box){0, 0, whole.width, whole.height}, WHITE);
    for (uint32_t r = 0; r < count && is_sound(document); r++) {
        double height = ceil(jari_picture_size(&sections[r]).height);
        jari_draw_picture(&sections[r], (struct size){whole.width, height});
        cairo_translate(document->pen.cairo, 0, height);
    }
    return JARI_OK;
}

static jari_status finish(struct document *document, struct writer *writer, jari_error *error)
{
    JARI_TRY(jari_pen_check(&document->pen, error));
    cairo_surface_t *surface = cairo_get_target(document->pen.cairo);
    cairo_status_t status = cairo_status(document->pen.cairo);
    if (status == CAIRO_STATUS_SUCCESS && writer->output.format == JARI_FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(surface, pass_on, writer);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    JARI_TRY(jari_writer_end(writer, error));
    if (status == CAIRO_STATUS_NO_MEMORY)
        return JARI_FAIL_MEMORY(error);
    if (status != CAIRO_STATUS_SUCCESS)
        return PROSE_FAIL(error, JARI_WRITE_FAILED, "the chart could not be drawn (%s)",
                          cairo_status_to_string(status));
    return JARI_OK;
}

static jari_status draw(struct document *document, struct section *sections, struct writer *writer,
                        jari_error *error)
{
    if (document->roster)
        JARI_TRY(jari_captions_make(&document->captions, document->roster,
                                    document->options.flags & JARI_CHART_ANONYMOUS, error));
    JARI_TRY(jari_pen_open(&document->pen, error));
    for (uint32_t r = 0; r < jari_plan_room_count(document->plan); r++) {
        JARI_TRY(jari_section_survey(&sections[r], document, r, error));
        JARI_TRY(jari_prepare_chart(&sections[r], writer->output.format, error));
    }
    if (writer->output.format == JARI_FORMAT_PDF)
        draw_pdf(document, sections, writer);
    else
        JARI_TRY(draw_picture(document, sections, writer, error));
    return finish(document, writer, error);
}

jari_status jari_chart_write(const jari_plan *plan, const jari_chart_options *options,
                             const jari_output *output, jari_error *error)
{
    struct writer writer;
    jari_writer_begin(&writer, output);
    jari_format format = writer.output.format;
    if (!plan ||
        (format != JARI_FORMAT_PDF && format != JARI_FORMAT_SVG && format != JARI_FORMAT_PNG))
        return PROSE_FAIL(error, JARI_BAD_INPUT, "a chart needs a plan, and is PDF, SVG or PNG");
    struct document document = {.plan = plan, .roster = jari_plan_roster(plan)};
    jari_adopt(&document.options, sizeof document.options, options);
    if ((unsigned)document.options.paper > JARI_PAPER_LETTER ||
        (unsigned)document.options.view > JARI_VIEW_TEACHER)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "no such paper or view; use those in jari/chart.h");
    struct section *sections = jari_allocate(jari_plan_room_count(plan), sizeof *sections);
    if (!sections)
        return JARI_FAIL_MEMORY(error);
    jari_status status = draw(&document, sections, &writer, error);
    writer.status = JARI_WRITE_FAILED; /* or cairo would complete a document that has failed */
    if (document.pen.cairo)
        cairo_destroy(document.pen.cairo);
    jari_pen_close(&document.pen);
    jari_captions_free(&document.captions);
    for (uint32_t r = 0; r < jari_plan_room_count(plan); r++)
        free(sections[r].floor.spots);
    free(sections);
    return status;
}
