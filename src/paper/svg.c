#include "paper/svg.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

/* To the nearest hundredth, with no needless digit. */
static void put_number(struct writer *writer, const char *before, double value)
{
    uint64_t hundredths = (uint64_t)round(fabs(value) * 100);
    jari_put(writer, before);
    jari_put(writer, value < 0 && hundredths ? "-" : "");
    jari_put_count(writer, hundredths / 100);
    char fraction[] = {'.', (char)('0' + hundredths / 10 % 10), (char)('0' + hundredths % 10)};
    jari_put_bytes(writer, fraction, hundredths % 10 ? 3 : hundredths % 100 ? 2 : 0);
}

static void put_escaped(struct writer *writer, const char *text)
{
    while (*text) {
        const char *start = text;
        int32_t code = jari_next_character(&text, '?');
        if (code == '&' || code == '<' || code == '>')
            jari_put(writer, code == '&' ? "&amp;" : code == '<' ? "&lt;" : "&gt;");
        else if (code == 0xfffe || code == 0xffff) /* XML has no way to write these. */
            jari_put(writer, "?");
        else
            jari_put_bytes(writer, start, (size_t)(text - start));
    }
}

static double measure(void *context, const char *text, bool bold)
{
    const jari_svg_options *options = &((struct svg *)context)->options;
    return options->measure ? options->measure(options->context, text, bold)
                            : jari_estimate_width(text, bold);
}

static jari_status begin_document(void *context, const char *title, jari_error *error)
{
    struct svg *svg = context;
    jari_abridge(svg->title, sizeof svg->title, title, strlen(title));
    if (!svg->options.paged)
        jari_put(&svg->writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    return jari_writer_end(&svg->writer, error);
}

static jari_status end_document(void *context, jari_error *error)
{
    return jari_writer_end(&((struct svg *)context)->writer, error);
}

static jari_status begin_page(void *context, double width, double height, jari_error *error)
{
    (void)error;
    struct svg *svg = context;
    struct writer *writer = &svg->writer;
    const char *language = writer->output.language == JARI_KOREAN ? "ko" : "en";
    jari_putf(writer,
              "<svg xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"%s\" lang=\"%s\" class=\"%s\"",
              language, language, width > height ? "landscape" : "portrait");
    put_number(writer, " width=\"", width);
    put_number(writer, "pt\" height=\"", height);
    put_number(writer, "pt\" viewBox=\"0 0 ", width);
    put_number(writer, " ", height);
    /* A ligature would keep a search of the printed PDF from finding "Griffin". */
    jari_put(writer, "\" font-family=\"" JARI_SVG_FONTS "\" text-rendering=\"geometricPrecision\" "
                     "style=\"font-variant-ligatures:none\">\n<title>");
    put_escaped(writer, svg->title);
    jari_put(writer, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
    return JARI_OK;
}

static jari_status end_page(void *context, jari_error *error)
{
    struct svg *svg = context;
    jari_put(&svg->writer, svg->options.paged ? "</svg>\n\n" : "</svg>\n");
    return jari_writer_end(&svg->writer, error);
}

static void begin_group(void *context, double x, double y, double radians)
{
    struct writer *writer = &((struct svg *)context)->writer;
    put_number(writer, "<g transform=\"translate(", x);
    put_number(writer, " ", y);
    if (radians != 0)
        put_number(writer, ") rotate(", radians * 180 / M_PI);
    jari_put(writer, ")\">\n");
}

static void end_group(void *context)
{
    jari_put(&((struct svg *)context)->writer, "</g>\n");
}

static void draw_text(void *context, const char *text, double x, double y, jari_text_style style)
{
    static const char *const anchors[] = {[JARI_ALIGN_LEFT] = "",
                                          [JARI_ALIGN_CENTRE] = " text-anchor=\"middle\"",
                                          [JARI_ALIGN_RIGHT] = " text-anchor=\"end\""};
    struct writer *writer = &((struct svg *)context)->writer;
    put_number(writer, "<text x=\"", x);
    put_number(writer, "\" y=\"", y);
    put_number(writer, "\" font-size=\"", style.points);
    jari_putf(writer, "\" fill=\"#%06x\"%s%s>", style.colour, anchors[style.align],
              style.bold ? " font-weight=\"bold\"" : "");
    put_escaped(writer, text);
    jari_put(writer, "</text>\n");
}

/* Ends an element whose last attribute is still open. */
static void put_stroke(struct writer *writer, double thickness, uint32_t colour)
{
    if (thickness > 0) {
        put_number(writer, "\" stroke-width=\"", thickness);
        jari_putf(writer, "\" stroke=\"#%06x", colour);
    }
    jari_put(writer, "\"/>\n");
}

static void draw_line(void *context, jari_box span, double thickness, uint32_t colour)
{
    struct writer *writer = &((struct svg *)context)->writer;
    put_number(writer, "<path d=\"M", span.x);
    put_number(writer, " ", span.y);
    put_number(writer, "l", span.width);
    put_number(writer, " ", span.height);
    put_stroke(writer, thickness, colour);
}

static void draw_box(void *context, jari_box box, double radius, uint32_t fill, double thickness,
                     uint32_t outline)
{
    struct writer *writer = &((struct svg *)context)->writer;
    put_number(writer, "<rect x=\"", box.x);
    put_number(writer, "\" y=\"", box.y);
    put_number(writer, "\" width=\"", box.width);
    put_number(writer, "\" height=\"", box.height);
    put_number(writer, "\" rx=\"", radius);
    jari_putf(writer, "\" fill=\"#%06x", fill);
    put_stroke(writer, thickness, outline);
}

static void fill_boxes(void *context, const jari_box *boxes, size_t count, uint32_t colour)
{
    struct writer *writer = &((struct svg *)context)->writer;
    jari_putf(writer, "<path fill=\"#%06x\" d=\"", colour);
    for (const jari_box *box = boxes; box < boxes + count; box++) {
        put_number(writer, "M", box->x);
        put_number(writer, " ", box->y);
        put_number(writer, "h", box->width);
        put_number(writer, "v", box->height);
        put_number(writer, "h", -box->width);
        jari_put(writer, "z");
    }
    jari_put(writer, "\"/>\n");
}

jari_pen jari_svg_pen(struct svg *svg, const jari_svg_options *options, const jari_output *output)
{
    jari_writer_begin(&svg->writer, output);
    jari_adopt(&svg->options, sizeof svg->options, options);
    return (jari_pen){sizeof(jari_pen),   svg,        svg->writer.output.language,
                      svg->options.paged, measure,    begin_document,
                      end_document,       begin_page, end_page,
                      begin_group,        end_group,  draw_text,
                      draw_line,          draw_box,   fill_boxes};
}
