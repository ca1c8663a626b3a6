#include "report/ground_text.h"

#include "base/field_text.h"

static void word_area(const Game *game, int kind, Text *out) {
    TerrainKinds kinds = game->book.set->terrain_kinds(game->book.values);
    if (kinds.word_effect) {
        kinds.word_effect(terrain_kind_at(kinds, kind), out);
    }
    Length depth = terrain_kind_at(kinds, kind)->see_through;
    if (depth != NONE) {
        text_separate(out, "; ");
        text_add(out, "sight ends after %s of it", spell_length(depth).text);
    }
}

void ground_word_feature(const Game *game, const Feature *feature, Text *out) {
    word_area(game, feature->kind, out);
    if (feature->form == FORM_BUILDING) {
        text_separate(out, "; ");
        text_add(out, "%d %s; blocks sight", feature->storeys,
                 plural(feature->storeys, "storey", "storeys"));
    } else if (feature->form == FORM_HILL || (form_is_line(feature->form) && feature->solid)) {
        text_separate(out, "; ");
        text_add(out, "blocks sight below %s", spell_length(feature->height).text);
    }
}

void ground_word_open(const Game *game, Text *out) {
    if (game->table.ground != NONE) {
        word_area(game, game->table.ground, out);
    }
}
