// A libFuzzer target: any request gets an answer. Its first line is "METHOD PATH NAME=VALUE...", in
// which @ stands for a seat's token, and the rest is its body. No socket is opened.
#include "files/load.h"
#include "server/routes.h"

#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static Hall *hall;
static const char *token;

static void open_hall(void) {
    Faults faults = {0};
    hall = hall_open(arena_format(&faults.arena, "hall-%d", (int)getpid()), false, &faults);
    Game *game = load_scenario("sangin-drill", NULL, &faults);
    Room *room =
        hall_admit(hall, umpire_start(game, 1, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}}), &faults);
    token = keys_token(hall->keys, (Pass){room->name, ROLE_UMPIRE}, &hall->arena, &faults);
    faults_free(&faults);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (!hall) {
        open_hall();
    }
    Exchange exchange = {.hall = hall};
    char *body = arena_substring(&exchange.arena, (const char *)bytes, size);
    char *line = strsep(&body, "\n");
    exchange.method = strsep(&line, " ");
    char *after = line ? strsep(&line, " ") : NULL;
    const char *before = after ? strsep(&after, "@") : "";
    exchange.path =
        arena_format(&exchange.arena, "%s%s%s", before, after ? token : "", after ? after : "");
    for (char *value; (value = strsep(&line, " "));) {
        const char *name = strsep(&value, "=");
        LIST_ADD(&exchange.arena, exchange.query, (Parameter){name, value ? value : ""});
    }
    text_add(&exchange.body, "%s", body ? body : "");
    // A playtest would run on for minutes.
    if (!strstr(exchange.path, "playtests") && routes_admit(&exchange)) {
        routes_answer(&exchange);
        assert(exchange.status != 0 && exchange.type);
    }
    if (exchange.followed) {
        hall_hand_back(hall, exchange.followed);
    }
    exchange_free(&exchange);
    return 0;
}
