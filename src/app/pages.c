// The front end's own files.
#include "app/routes.h"
#include "report/units_shown.h"

#include <string.h>

static void answer_asset(ApiRequest *request, const char *name) {
    static const struct {
        const char *suffix, *type;
    } types[] = {{".html", TYPE_HTML},
                 {".js", "text/javascript; charset=utf-8"},
                 {".css", "text/css; charset=utf-8"},
                 {".svg", "image/svg+xml"},
                 {".txt", "text/plain; charset=utf-8"}};
    const ShippedFile *assets = request->app->host->assets;
    const ShippedFile *file = assets ? shipped_file(assets, name) : NULL;
    for (int i = 0; file && i < COUNT_OF(types); i++) {
        if (strstr(file->name, types[i].suffix)) {
            bool is_rule_page = i == 0 && strcmp(name, "index.html") != 0;
            const char *text = is_rule_page ? words_shown(&request->arena, file->text) : file->text;
            text_add_bytes(answer_as(request, types[i].type), text, strlen(text));
            return;
        }
    }
    answer_error(request, HTTP_NOT_FOUND, "there is no such file");
}

void get_page(ApiRequest *request) {
    answer_asset(request, "index.html");
}

void get_asset(ApiRequest *request) {
    answer_asset(request, request->subject);
}
