// What an umpire may say of a piece. It follows from what the file declares of each field.
#include "script/chapters.h"

// The words for one less of a number and for one more, by what it stands for.
typedef struct Change {
    const char *less, *more;
} Change;

static Change change_of(const Field *field, const Meaning *meaning, Arena *arena) {
    bool is_burden = meaning->worth != NONE && meaning->worth < 0;
    if (meaning->shows == SHOWS_MEN) {
        return (Change){"loses a man", "gets a man back"};
    }
    if (meaning->shows == SIGN_PINNED) {
        return (Change){"rallies a little", "is pinned"};
    }
    if (meaning->shows == SHOWS_WOUNDS || (meaning->lasts == LASTS_AS_WOUND && is_burden)) {
        return (Change){"is healed", "is wounded"};
    }
    if (meaning->lasts == LASTS_AS_WOUND) {
        return (Change){"is wounded", "is healed"};
    }
    const char *name = arena_string(arena, word_aloud(field->name).text);
    return (Change){arena_format(arena, "has %s down by 1", name),
                    arena_format(arena, "has %s up by 1", name)};
}

// With no men or health left it would be down, and that is said in so many words.
static void say_of_number(const Field *field, const Meaning *meaning, int value, Sayings *sayings) {
    bool is_life = meaning->shows == SHOWS_MEN || (meaning->lasts == LASTS_AS_WOUND &&
                                                   meaning->shows == NONE && meaning->worth > 0);
    Change change = change_of(field, meaning, sayings->arena);
    saying_add_if(sayings, value > field->low + is_life, change.less, "%s=%d", field->name,
                  value - 1);
    saying_add_if(sayings, value < field->high, change.more, "%s=%d", field->name, value + 1);
    saying_add_if(sayings, meaning->shows == SIGN_PINNED && value > field->low, "rallies", "%s=%d",
                  field->name, field->low);
}

// Only a field that the file gives a worth or a sign is taken to change in play.
static void say_of_trait(const Field *field, const Meaning *meaning, int value, Sayings *sayings) {
    bool is_state = meaning->worth != NONE || meaning->lasts == LASTS_AS_WOUND ||
                    meaning->shows == SHOWS_MEN || meaning->shows == SHOWS_WOUNDS ||
                    meaning->shows == SIGN_PINNED || meaning->shows == SIGN_SHAKEN;
    if (is_state && field->kind == FIELD_BOOL) {
        saying_add_if(sayings, true,
                      arena_format(sayings->arena, "is %s%s", value ? "no longer " : "",
                                   word_aloud(field->name).text),
                      "%s=%s", field->name, value ? "no" : "yes");
    } else if (is_state && field->kind == FIELD_INT) {
        say_of_number(field, meaning, value, sayings);
    }
}

void script_sayings(const Play *play, int piece, Sayings *sayings) {
    if (!is_troops(play, piece)) {
        return;
    }
    const Traits *traits = &setting_of(play)->script->piece;
    const Figure *figure = figure_of(play, piece);
    bool is_there = figure->fate == FATE_IN_PLAY;
    for (int i = 0; is_there && i < traits->record.count; i++) {
        say_of_trait(&traits->record.fields[i], &traits->meanings[i], figure->traits[i], sayings);
    }
    saying_add_if(sayings, is_there && figure->hidden, "is seen", "hidden=no");
    saying_add_if(sayings, is_there, "is out of the fight", "fate=down");
    saying_add_if(sayings, is_there, "leaves the table", "fate=gone");
    saying_add_if(sayings, !is_there,
                  figure->fate == FATE_WAITING ? "arrives" : "is back in the fight",
                  "fate=in_play");
}
