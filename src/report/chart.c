#include "report/chart.h"

#include "report/markup.h"

#include <math.h>
#include <string.h>

enum {
    WIDTH = 800,
    MARGIN = 20,
    LEFT = 68,
    PLOT_WIDTH = WIDTH - LEFT - MARGIN,
    PLOT_HEIGHT = 200,
    LINE = 20,
    LETTER = 7, // a generous guess at a letter's width
    MOST_DOTS = 40,
};

// Okabe and Ito's colours, which stay apart for colour-blind readers. Later lines are dashed.
static const char *const COLOURS[] = {"#0072b2", "#e69f00", "#009e73", "#d55e00",
                                      "#cc79a7", "#56b4e9", "#333333"};

typedef struct Frame {
    int top;
    double low, high, step; // of the scale at the side
    double slot;            // the width of a place
} Frame;

static const char *colour_of(int series) {
    return COLOURS[series % COUNT_OF(COLOURS)];
}

static const char *dashes_of(int series) {
    return series < COUNT_OF(COLOURS) ? "" : " stroke-dasharray=\"5 3\"";
}

static void add_words(Text *out, double x, double y, const char *attributes, const char *words) {
    text_add(out, "<text x=\"%.1f\" y=\"%.1f\"%s>", x, y, attributes);
    markup_escape(out, words);
    text_add(out, "</text>\n");
}

// Breaks at spaces to fit the page. Returns the next free height.
static int add_paragraph(Text *out, int top, int letter, const char *attributes,
                         const char *words) {
    Text line = {0};
    while (*words) {
        size_t length = 1 + strcspn(words + 1, " ");
        text_add_bytes(&line, words, length);
        words += length;
        size_t next = *words ? 1 + strcspn(words + 1, " ") : 0;
        if (!*words || (word_width(text_string(&line)) + (int)next) * letter > WIDTH - 2 * MARGIN) {
            add_words(out, MARGIN, top += LINE, attributes, text_string(&line));
            text_clear(&line);
        }
    }
    text_free(&line);
    return top;
}

static Frame frame_for(const Chart *chart, int top) {
    Frame frame = {.top = top, .slot = (double)PLOT_WIDTH / chart->places.count};
    EACH (series, chart->series) {
        for (int place = 0; place < chart->places.count; place++) {
            frame.low = fmin(frame.low, series->heights[place]);
            frame.high = fmax(frame.high, series->heights[place]);
        }
    }
    frame.high = frame.high > frame.low ? frame.high : 1;
    double rough = (frame.high - frame.low) / 5;
    double power = pow(10, floor(log10(rough)));
    frame.step = power * (rough <= power       ? 1
                          : rough <= 2 * power ? 2
                          : rough <= 5 * power ? 5
                                               : 10);
    frame.low = floor(frame.low / frame.step) * frame.step;
    frame.high = ceil(frame.high / frame.step - 1e-9) * frame.step;
    return frame;
}

static double y_of(Frame frame, double height) {
    return frame.top + PLOT_HEIGHT * (frame.high - height) / (frame.high - frame.low);
}

static double x_of(Frame frame, int place) {
    return LEFT + (place + 0.5) * frame.slot;
}

static void draw_axes(const Chart *chart, Frame frame, Text *out) {
    for (long tick = lround(frame.low / frame.step); tick <= lround(frame.high / frame.step);
         tick++) {
        double height = (double)tick * frame.step;
        double y = y_of(frame, height);
        text_add(out, "<path d=\"M%d %.1fh%d\" stroke=\"%s\"/>\n", LEFT, y, PLOT_WIDTH,
                 tick == 0 ? "#555" : "#ddd");
        text_add(out, "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%g%s</text>\n", LEFT - 6,
                 y + 4, height * (chart->percent ? 100 : 1), chart->percent ? "%" : "");
    }
    int widest = 0;
    EACH (label, chart->places) {
        widest = max_int(widest, word_width(*label));
    }
    int every = (int)ceil((widest + 1) * LETTER / frame.slot);
    bool staggered = every == 2 && widest > 4; // names cannot be guessed from their neighbours
    every = staggered ? 1 : every > 2 ? (every + 4) / 5 * 5 : every;
    for (int place = every > 2 ? every - 1 : 0; place < chart->places.count; place += every) {
        if (x_of(frame, place) + word_width(chart->places.at[place]) * LETTER / 2.0 < WIDTH) {
            add_words(out, x_of(frame, place),
                      frame.top + PLOT_HEIGHT + (staggered && place % 2 ? 30 : 16),
                      " text-anchor=\"middle\"", chart->places.at[place]);
        }
    }
}

// Ends a shape with the words that a browser shows on pointing at it.
static void end_with_hint(const Chart *chart, int series, int place, const char *shape, Text *out) {
    const ChartSeries *shown = &chart->series.at[series];
    text_add(out, " fill=\"%s\"><title>", colour_of(series));
    markup_escape(out, shown->name);
    text_add(out, "%s", *shown->name ? ", " : "");
    markup_escape(out, chart->places.at[place]);
    text_add(out, ": %.4g%s</title></%s>\n", shown->heights[place] * (chart->percent ? 100 : 1),
             chart->percent ? "%" : "", shape);
}

static void draw_bars(const Chart *chart, Frame frame, int series, Text *out) {
    double group = frame.slot * (frame.slot < 5 ? 1 : 0.84);
    double width = group / chart->series.count;
    for (int place = 0; place < chart->places.count; place++) {
        double height = chart->series.at[series].heights[place];
        if (isnan(height) || height == 0) {
            continue;
        }
        double top = y_of(frame, fmax(height, 0));
        double x = x_of(frame, place) - group / 2 + series * width;
        text_add(out, "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\"", x, top, width,
                 y_of(frame, fmin(height, 0)) - top);
        end_with_hint(chart, series, place, "rect", out);
        if (chart->percent && width > 4.5 * LETTER) {
            text_add(out,
                     "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"middle\" font-size=\"11\">%s%.1f%%"
                     "</text>\n",
                     x + width / 2, top - 4, height < 0.0005 ? "&lt;" : "",
                     fmax(100 * height, 0.1));
        }
    }
}

static void draw_line(const Chart *chart, Frame frame, int series, Text *out) {
    const double *heights = chart->series.at[series].heights;
    text_add(out, "<path fill=\"none\" stroke=\"%s\" stroke-width=\"2\"%s d=\"", colour_of(series),
             dashes_of(series));
    for (int place = 0; place < chart->places.count; place++) {
        if (!isnan(heights[place])) {
            text_add(out, "%c%.1f %.1f", place == 0 || isnan(heights[place - 1]) ? 'M' : 'L',
                     x_of(frame, place), y_of(frame, heights[place]));
        }
    }
    text_add(out, "\"/>\n");
    for (int place = 0; chart->places.count <= MOST_DOTS && place < chart->places.count; place++) {
        if (!isnan(heights[place])) {
            text_add(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\"", x_of(frame, place),
                     y_of(frame, heights[place]));
            end_with_hint(chart, series, place, "circle", out);
        }
    }
}

// Returns the next free height.
static int draw_key(const Chart *chart, int top, Text *out) {
    int x = WIDTH;
    for (int series = 0; series < chart->series.count && *chart->series.at[series].name; series++) {
        const char *name = chart->series.at[series].name;
        int width = 40 + word_width(name) * LETTER;
        if (x + width > WIDTH) {
            x = LEFT;
            top += LINE;
        }
        text_add(out, "<path d=\"M%d %dh18\" stroke=\"%s\" stroke-width=\"%d\"%s/>\n", x, top - 4,
                 colour_of(series), chart->bars ? 10 : 3, dashes_of(series));
        add_words(out, x + 24, top, "", name);
        x += width;
    }
    return top;
}

static int draw_chart(const Chart *chart, int top, Text *out) {
    add_words(out, MARGIN, top += LINE + 12, " font-size=\"14\" font-weight=\"bold\"",
              chart->title);
    Frame frame = frame_for(chart, draw_key(chart, top, out) + LINE);
    draw_axes(chart, frame, out);
    for (int series = 0; series < chart->series.count; series++) {
        (chart->bars ? draw_bars : draw_line)(chart, frame, series, out);
    }
    return frame.top + PLOT_HEIGHT + 30;
}

void charts_draw(const char *title, const char *note, Charts charts, Text *out) {
    Text body = {0};
    int bottom = add_paragraph(&body, 10, 11, " font-size=\"17\" font-weight=\"bold\"", title);
    bottom = add_paragraph(&body, bottom, LETTER, "", note);
    EACH (chart, charts) {
        bottom = draw_chart(chart, bottom, &body);
    }
    bottom += MARGIN / 2;
    text_add(out,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
             "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\" font-size=\"12\" "
             "fill=\"#222\">\n<title>",
             WIDTH, bottom, WIDTH, bottom);
    markup_escape(out, title);
    text_add(out, "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n%s</svg>\n",
             text_string(&body));
    text_free(&body);
}
