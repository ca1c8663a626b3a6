// What a piece takes on to the next game of a story: the fields that its rules say will last.
#include "skirmish/story.h"
#include "base/field_text.h"
#include "script/chapters.h"

static void carry(const Play *play, int piece, Veteran *veteran, Arena *arena) {
    const Traits *traits = &setting_of(play)->script->piece;
    const int *values = figure_of(play, piece)->traits;
    for (int i = 0; i < traits->record.count; i++) {
        int lasts = traits->meanings[i].lasts;
        if (lasts != NONE && values[i] != recruit_of(play, piece)->profile.traits[i]) {
            const Field *field = &traits->record.fields[i];
            Text value = {0};
            field_spell(field, &values[i], &play->game->book.catalog, &value);
            keep_key(lasts == LASTS_AS_WOUND ? &veteran->wounds : &veteran->keeps, field->name,
                     text_finish(&value, arena), arena);
        }
    }
    if (veteran->lot == LOT_FIT && veteran->wounds.count > 0) {
        veteran->lot = LOT_WOUNDED;
        veteran->fate = "hurt";
    }
}

static const Carrying carrying = {"count", .carry = carry};
const Story script_story = {score_by_points, script_fate, .carrying = &carrying};
