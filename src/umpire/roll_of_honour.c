#include "umpire/roll_of_honour.h"

#include "game/story.h"
#include "skirmish/pieces.h"

#include <string.h>

enum { MERIT_OF_VICTORY = 2 };

typedef struct RollCall {
    StorySoFar *story;
    const Play *play;
    const Game *game;
    const Epilogue *epilogue;
    Arena *arena;
} RollCall;

const Carrying *carrying_of(const Game *game) {
    static const Carrying nothing;
    const Carrying *own = game->book.set->story->carrying;
    return own ? own : &nothing;
}

Veteran *roll_find(const StorySoFar *story, const char *name) {
    EACH (veteran, story->roll) {
        if (words_match(veteran->name, name)) {
            return veteran;
        }
    }
    return NULL;
}

static const char *unit_name(const Game *game, int unit) {
    return catalog_name(&game->book.catalog, SPACE_UNIT, unit);
}

// The entry in the scenario's forces that he came from, or NONE.
static int unit_of(const Game *game, const RollEntry *entry) {
    return entry->unit ? catalog_find(&game->book.catalog, SPACE_UNIT, entry->unit)
                       : game->pieces.at[entry->piece].unit;
}

static int first_piece_of(const Game *game, int unit) {
    for (int piece = 0; piece < game->pieces.count; piece++) {
        if (game->pieces.at[piece].unit == unit) {
            return piece;
        }
    }
    return NONE;
}

// A name such as "Rifleman 3" was made up by the program, and may be another man's next time.
static bool is_named_by_scenario(const Game *game, int piece) {
    EACH (place, game->scenario_places) {
        if (place->field->kind == FIELD_TEXT &&
            *(const char *const *)place->item == piece_name(game, piece)) {
            return true;
        }
    }
    return false;
}

bool veteran_knows_rules(const StorySoFar *story, const Veteran *veteran, const Game *game) {
    int last = veteran->last_game;
    return last >= 1 && last <= story->games.count &&
           words_match(story->games.at[last - 1].rules, game->book.set->id);
}

// His record as it will be once his fate in this game is added.
static Veteran enrol(const RollCall *call, const char *name, int side) {
    const Veteran *known = roll_find(call->story, name);
    Veteran veteran = known ? *known : (Veteran){arena_string(call->arena, name), .fate = ""};
    if (!veteran_knows_rules(call->story, &veteran, call->game)) {
        veteran.keeps = veteran.wounds = (Strings){0};
    }
    veteran.side = call->game->sides[side].name;
    veteran.last_game = call->story->games.count;
    veteran.games = min_int(veteran.games + 1, MOST_GAMES_IN_STORY);
    veteran.merit += side == call->play->state->winner ? MERIT_OF_VICTORY : 1;
    return veteran;
}

static bool is_wounded(const Veteran *veteran) {
    return veteran->men == 0 && (veteran->lot == LOT_WOUNDED || veteran->lot == LOT_DOWN);
}

static void record(const RollCall *call, Veteran veteran) {
    Veteran *known = roll_find(call->story, veteran.name);
    bool is_news = !known || veteran.men > 0 || strcmp(known->fate, veteran.fate) != 0;
    veteran.fate_in = is_news ? veteran.last_game : known->fate_in;
    if (is_wounded(&veteran) && !(known && is_wounded(known))) {
        veteran.times_wounded = min_int(veteran.times_wounded + 1, MOST_GAMES_IN_STORY);
    }
    if (known) {
        *known = veteran;
    } else {
        LIST_ADD(call->arena, call->story->roll, veteran);
    }
}

static Veteran with_fate(const RollCall *call, Veteran veteran, const RollEntry *entry) {
    veteran.lot = entry->lot;
    veteran.fate = entry->fate;
    veteran.absent = entry->lot != LOT_FIT;
    veteran.men = 0;
    if (carrying_of(call->game)->carry) {
        carrying_of(call->game)->carry(call->play, entry->piece, &veteran, call->arena);
    }
    return veteran;
}

// A unit's named men are on the roll in their own right, and it keeps count of the rest.
static void call_unit(const RollCall *call, int unit, int side, const int *units) {
    const char *name = unit_name(call->game, unit);
    Veteran whole = enrol(call, name, side);
    LIST(Veteran) named = {0};
    int going_on = 0;
    whole.men = 0;
    for (int i = 0; i < call->epilogue->roll.count; i++) {
        const RollEntry *entry = &call->epilogue->roll.at[i];
        const char *own_name = piece_name(call->game, entry->piece);
        if (units[i] != unit) {
            continue;
        }
        if (strcmp(own_name, name) == 0) {
            record(call, with_fate(call, whole, entry));
            return;
        }
        bool has_name = is_named_by_scenario(call->game, entry->piece);
        Veteran man = with_fate(call, has_name ? enrol(call, own_name, side) : (Veteran){0}, entry);
        whole.men++;
        going_on += !man.absent;
        if (has_name) {
            LIST_ADD(call->arena, named, man);
        } else if (man.absent) {
            ++*(veteran_is_lost(&man) ? &whole.dead : &whole.laid_up);
        }
    }
    if (whole.men > 0) {
        whole.lot = going_on == whole.men ? LOT_FIT : going_on > 0 ? LOT_WOUNDED : LOT_DOWN;
        whole.fate = arena_format(call->arena, "%d of %d came through", going_on, whole.men);
        record(call, whole);
    }
    EACH (man, named) {
        record(call, *man);
    }
}

void roll_add_game(StorySoFar *story, const Play *play, const Epilogue *epilogue, Arena *arena) {
    const Game *game = play->game;
    RollCall call = {story, play, game, epilogue, arena};
    int *units = ARENA_NEW(arena, int, epilogue->roll.count);
    for (int i = 0; i < epilogue->roll.count; i++) {
        units[i] = unit_of(game, &epilogue->roll.at[i]);
    }
    for (int unit = 0; unit < catalog_count(&game->book.catalog, SPACE_UNIT); unit++) {
        int piece = first_piece_of(game, unit);
        bool took_part = piece != NONE && !(game_unit_arrives_later(game, unit) &&
                                            piece_fate(play, piece) == FATE_WAITING);
        if (took_part) {
            call_unit(&call, unit, piece_side(game, piece), units);
        }
    }
    // Some rules list vehicles apart from the troops.
    for (int i = 0; i < epilogue->roll.count; i++) {
        const RollEntry *entry = &epilogue->roll.at[i];
        int side = piece_side(game, entry->piece);
        if (units[i] == NONE && side != NONE && is_named_by_scenario(game, entry->piece)) {
            record(&call,
                   with_fate(&call, enrol(&call, piece_name(game, entry->piece), side), entry));
        }
    }
}

void roll_promote(StorySoFar *story, const Play *play, int after, Arena *arena) {
    const Game *game = play->game;
    const Carrying *carrying = carrying_of(game);
    EACH (veteran, story->roll) {
        int unit = catalog_find(&game->book.catalog, SPACE_UNIT, veteran->name);
        bool is_due = after > 0 && veteran->merit >= after && !veteran_is_lost(veteran) &&
                      veteran->last_game == story->games.count;
        if (is_due && unit != NONE && carrying->promote) {
            carrying->promote(play, first_piece_of(game, unit), veteran, arena);
            veteran->merit = 0;
        }
    }
}

void roll_heal(StorySoFar *story) {
    EACH (veteran, story->roll) {
        veteran->laid_up = 0;
        if (is_wounded(veteran)) {
            veteran->lot = LOT_FIT;
            veteran->fate = "recovered";
            veteran->fate_in = story->games.count;
            veteran->absent = false;
            veteran->wounds.count = 0;
        }
    }
}
