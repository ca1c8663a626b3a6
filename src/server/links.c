// The links that admit people to a game, and their QR codes.
#include "report/template.h"
#include "server/routes.h"

#include <qrencode.h>

enum { QUIET_MODULES = 4 };

static json_t *link_to_json(Exchange *exchange, const Room *room, Role role) {
    bool is_side = (int)role < SIDES;
    if (is_side && !(umpire_people(room->umpire) & side_audience((int)role))) {
        return NULL;
    }
    const char *token = keys_token(exchange->hall->keys, (Pass){room->name, role}, &exchange->arena,
                                   &exchange->faults);
    if (!token) {
        return NULL;
    }
    const char *side = is_side ? room->umpire->journal.game->sides[role].name : NULL;
    return JSON_OBJECT({"role", json_text(role_words[role])}, {"side", string_to_json(side)},
                       {"token", json_text(token)},
                       {"link", json_sprintf("%s/seat/%s", exchange->hall->address, token)});
}

json_t *links_to_json(Exchange *exchange, const Room *room) {
    int errors = exchange->faults.errors;
    json_t *seats = JSON_ARRAY(
        role, ROLE_HOST,
        exchange->faults.errors == errors ? link_to_json(exchange, room, (Role)role) : NULL);
    if (exchange->faults.errors > errors) {
        json_decref(seats);
        return NULL;
    }
    return JSON_OBJECT({"name", json_text(room->name)},
                       {"lan", json_boolean(exchange->hall->is_on_lan)}, {"seats", seats});
}

void get_code(Exchange *exchange) {
    const char *link =
        arena_format(&exchange->arena, "%s/seat/%s", exchange->hall->address, exchange->subject);
    QRcode *code = QRcode_encodeString8bit(link, 0, QR_ECLEVEL_M);
    if (!code) {
        fault_of_system(&exchange->faults, NULL, "the code could not be made");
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
        answer_as(exchange, "image/svg+xml"));
    QRcode_free(code);
}
