#include "skirmish/objectives.h"

#include "skirmish/map.h"
#include "skirmish/pieces.h"

int map_holder(const Play *play, int site, int fewest) {
    const SkirmishSetting *setting = play->game->skirmish;
    const Holding *holding = &setting->holding;
    int men[SIDES] = {0};
    for (int side = 0; side < SIDES; side++) {
        EACH (piece, setting->troops[side]) {
            if (place_is_on_table(place_of(play, *piece)) &&
                is_near_feature(play->game, point_of(play, *piece), site, holding->reach) &&
                piece_is_in_play(play, *piece)) {
                men[side] += holding->men ? holding->men(play, *piece) : 1;
            }
        }
    }
    int side = men[1] > men[0];
    return men[0] != men[1] && men[side] >= fewest ? side : NONE;
}

static const Field holder_fields[] = {
    {"side", "the side, if either", AS_NAME(SPACE_SIDE), .optional = true, .size = sizeof(int)},
};
static const Question holder_question = {"holder", RECORD_OF(int, holder_fields)};

int ask_holder(Play *play, int site, int fewest) {
    const Holding *holding = &play->game->skirmish->holding;
    int side = play_has_map(play) ? map_holder(play, site, fewest) : NONE;
    ASK_TABLE(play, &holder_question, &side,
              "Which side, if either, has more %s in or within %s of %s%s?", holding->words,
              spell_length(holding->reach).text, feature_name(play->game, site),
              fewest > 1 ? PHRASE(play, ", and at least %d", fewest) : "");
    return side;
}
