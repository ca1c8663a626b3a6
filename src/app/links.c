// The links that admit people to a game, and their QR codes.
#include "app/routes.h"
#include "report/template.h"

#include <qrencode.h>

enum { QUIET_MODULES = 4 };

// The players' own seats follow the others.
static json_t *link_to_json(ApiRequest *request, const OpenGame *open_game, int index) {
    const Catalog *catalog = &open_game->umpire->journal.game->book.catalog;
    const char *player = catalog_name(catalog, SPACE_PLAYER, index - ROLE_HOST);
    Role role = player ? ROLE_FIRST_SIDE : (Role)index;
    bool is_side = (int)role < SIDES;
    if (is_side && !(umpire_people(open_game->umpire) & side_audience((int)role))) {
        return NULL;
    }
    const char *token = tokens_get(request->app->tokens, (Access){open_game->name, role, player},
                                   &request->arena, &request->faults);
    if (!token) {
        return NULL;
    }
    const char *side = is_side ? open_game->umpire->journal.game->sides[role].name : NULL;
    return JSON_OBJECT({"role", json_text(player ? "player" : role_words[role])},
                       {"side", string_to_json(side)}, {"player", string_to_json(player)},
                       {"token", json_text(token)},
                       {"link", json_sprintf("%s/seat/%s", request->app->address, token)});
}

json_t *links_to_json(ApiRequest *request, const OpenGame *open_game) {
    int errors = request->faults.errors;
    int players = catalog_count(&open_game->umpire->journal.game->book.catalog, SPACE_PLAYER);
    json_t *seats =
        JSON_ARRAY(i, ROLE_HOST + players,
                   request->faults.errors == errors ? link_to_json(request, open_game, i) : NULL);
    if (request->faults.errors > errors) {
        json_decref(seats);
        return NULL;
    }
    return JSON_OBJECT({"name", json_text(open_game->name)},
                       {"lan", json_boolean(request->app->is_on_lan)}, {"seats", seats});
}

void get_code(ApiRequest *request) {
    const char *link =
        arena_format(&request->arena, "%s/seat/%s", request->app->address, request->subject);
    QRcode *code = QRcode_encodeString8bit(link, 0, QR_ECLEVEL_M);
    if (!code) {
        fault_of_system(&request->faults, NULL, "the code could not be made");
        return;
    }
    int width = code->width;
    json_t *modules = JSON_ARRAY(i, width * width,
                                 code->data[i] & 1 ? JSON_OBJECT({"x", json_integer(i % width)},
                                                                 {"y", json_integer(i / width)})
                                                   : NULL);
    template_fill(
        "qr_code.svg",
        JSON_OBJECT({"side", json_integer(width + 2 * QUIET_MODULES)}, {"modules", modules}),
        answer_as(request, "image/svg+xml"));
    QRcode_free(code);
}
