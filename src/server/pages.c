// The front end's own files.
#include "server/assets.h"
#include "server/routes.h"

#include <string.h>

static void answer_asset(Exchange *exchange, const char *name) {
    static const struct {
        const char *suffix, *type;
    } types[] = {{".html", TYPE_HTML},
                 {".js", "text/javascript; charset=utf-8"},
                 {".css", "text/css; charset=utf-8"},
                 {".svg", "image/svg+xml"},
                 {".txt", "text/plain; charset=utf-8"}};
    const ShippedFile *file = shipped_file(web_assets, name);
    for (int i = 0; file && i < COUNT_OF(types); i++) {
        if (strstr(file->name, types[i].suffix)) {
            text_add_bytes(answer_as(exchange, types[i].type), file->text, strlen(file->text));
            return;
        }
    }
    answer_error(exchange, HTTP_NOT_FOUND, "there is no such file");
}

void get_page(Exchange *exchange) {
    answer_asset(exchange, "index.html");
}

void get_asset(Exchange *exchange) {
    answer_asset(exchange, exchange->subject);
}
