#include "report/markup.h"

#include <string.h>

void markup_escape(Text *out, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text)) {
            text_add(out, "&#%d;", *text);
        } else {
            // XML has no way to write most control characters.
            bool is_control = (unsigned char)*text < ' ' && *text != '\n';
            text_add_bytes(out, is_control ? " " : text, 1);
        }
    }
}

void markup_element(Text *out, const char *tag, const char *format, ...) {
    Text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vadd(&words, format, arguments);
    va_end(arguments);
    text_add(out, "<%s>", tag);
    markup_escape(out, text_string(&words));
    text_add(out, "</%.*s>", (int)strcspn(tag, " "), tag);
    text_free(&words);
}

void markup_headings(Text *out, const char *headings) {
    text_add(out, "<thead><tr>");
    for (const char *next = headings; next; next = strchr(next, '|')) {
        next += *next == '|';
        markup_element(out, "th", "%.*s", (int)strcspn(next, "|"), next);
    }
    text_add(out, "</tr></thead>\n");
}

static const char page_style[] =
    "@page{margin:14mm}"
    "body{font:10.5pt/1.4 system-ui,sans-serif;color:#111;background:#fff;max-width:182mm;"
    "margin:0 auto;padding:0 2mm;overflow-wrap:anywhere}"
    "h1,h2{font-family:Georgia,serif;margin:1em 0 .3em;break-after:avoid}"
    "h2{border-bottom:1.5pt solid}h3{font-size:1em;margin:.7em 0 .1em;break-after:avoid}"
    "section+section{break-before:page}"
    "svg{display:block;width:100%;height:auto;max-height:160mm;break-inside:avoid}"
    "table{border-collapse:collapse;width:100%;font-size:9pt;font-variant-numeric:tabular-nums}"
    "th,td{text-align:left;vertical-align:top;padding:1pt 6pt 1pt 0;border-bottom:.4pt solid #bbb;"
    "overflow-wrap:break-word}"
    "tr{break-inside:avoid}.note{font-size:9pt;color:#444}"
    ".cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(54mm,1fr));gap:2mm}"
    ".card{border:.8pt solid;border-radius:2mm;padding:0 2mm 2mm;break-inside:avoid}"
    ".card p{margin:0;font-size:9pt}.card td:first-child{color:#444}"
    ".sheet{columns:3 52mm;column-gap:5mm;font-size:8pt;line-height:1.3}"
    ".sheet p{margin:0;padding-left:1em;text-indent:-1em}"
    ".charts table{display:inline-table;width:auto;vertical-align:top;margin:3mm 6mm 0 0;"
    "font-size:7.5pt;line-height:1.2;break-inside:avoid}.charts td{white-space:nowrap}"
    "caption{text-align:left;font-size:9pt;font-weight:bold;border-bottom:.8pt solid}"
    ".form td{height:8mm;vertical-align:middle}.form td:last-child{width:45%}"
    ".diary p{margin:0}.ledger{font-weight:600}"
    ".bar{width:35%}.bar i{display:block;height:9pt;margin-top:2pt;background:#0072b2;"
    "print-color-adjust:exact}"
    ".pair{display:grid;grid-template-columns:1fr 1fr;gap:4mm}";

void markup_begin_page(Text *out, const char *title) {
    text_add(out, "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">");
    markup_element(out, "title", "%s", title);
    text_add(out, "\n<style>%s</style></head>\n<body>\n", page_style);
}

void markup_end_page(Text *out) {
    text_add(out, "</body></html>\n");
}
