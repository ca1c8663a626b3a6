// How older saves are brought up to date. Add to the end, and never edit a released one.
#include "base/hash.h"
#include "rules/campaign/district.h"

static int one(const Game *game) {
    (void)game;
    return 1;
}

// A migration is not given the seed.
static int body_once_sent(Moment *then) {
    return !then->text || words_match(then->text, "not_sent")
               ? NONE
               : campaign_draw_body(then->game->book.values, hash_string(0, then->game->name),
                                    then->index);
}

#define ADD_TO_COMMANDER(field, value) ADD_FIELD("commander.*." field, value, .count = one)

static const Edit seats_and_records[] = {
    DERIVE_FIELD("men.*.condition", "men.*.body", .number = body_once_sent),
    ADD_FIELD("men.*.battles", "0"),
    ADD_FIELD("men.*.victories", "0"),
    ADD_FIELD("men.*.wounds", "0"),
    SET_WHILE("men.*.condition", "wounded", "men.*.wounds", "1"),
    ADD_FIELD("units.*.ready", "not_yet"),
    ADD_FIELD("clock.*.contacts.*.stance", "unasked"),
    ADD_FIELD("clock.*.contacts.*.heavy_kinds.1", "machine_gun"),
    ADD_FIELD("clock.*.contacts.*.heavy_kinds.2", "machine_gun"),
    ADD_FIELD("clock.*.contacts.*.heavy_kinds.3", "machine_gun"),
    ADD_FIELD("clock.*.contacts.*.game", "patrol"),
    ADD_FIELD("clock.*.contacts.*.victim", NULL),
    ADD_FIELD("clock.*.contacts.*.alert", "normal"),
    ADD_FIELD("clock.*.contacts.*.inside", "0"),
    ADD_TO_COMMANDER("is_seated", "0"),
    ADD_TO_COMMANDER("last_struck", NULL),
    ADD_TO_COMMANDER("plan.act", NULL),
    ADD_TO_COMMANDER("plan.place", NULL),
    ADD_TO_COMMANDER("plan.victim", NULL),
    ADD_TO_COMMANDER("plan.quality", NULL),
    ADD_TO_COMMANDER("plan.was_foretold", "0"),
    ADD_TO_COMMANDER("back_on.1", "0"),
    ADD_TO_COMMANDER("back_on.2", "0"),
    ADD_TO_COMMANDER("back_on.3", "0"),
};

static const Migration migrations[] = {MIGRATION(seats_and_records)};
const Migrations campaign_migrations = MIGRATIONS(migrations);
