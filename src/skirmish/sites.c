#include "skirmish/sites.h"

#include "game/scenario_events.h"
#include "skirmish/questions.h"

static Spelling spell_reach(const Play *play) {
    return spell_length(play->game->skirmish->holding.reach);
}

static bool is_near(const Play *play, Point at, int site) {
    return at.x != NONE &&
           is_near_feature(play->game, at, site, play->game->skirmish->holding.reach);
}

// If the rule set knows who is there, nobody need be asked.
static bool is_tracked(const Play *play, int site) {
    const SkirmishRules *rules = skirmish_rules(play->game);
    return rules->is_at && rules->is_at(play, 0, site) != NONE;
}

bool map_is_at(const Play *play, int piece, int site) {
    return is_tracked(play, site) ? skirmish_rules(play->game)->is_at(play, piece, site)
                                  : is_near(play, point_of(play, piece), site);
}

static bool map_are_at(const Play *play, Pieces pieces, int site) {
    EACH (piece, pieces) {
        if (map_is_at(play, *piece, site)) {
            return true;
        }
    }
    return false;
}

bool ask_are_at(Play *play, Pieces pieces, int site) {
    if (is_tracked(play, site)) {
        return map_are_at(play, pieces, site);
    }
    return ASK_YES(play, "at a site", map_are_at(play, pieces, site),
                   "Is %s in or within %s of %s?", pieces_phrase(play, pieces, "or"),
                   spell_reach(play).text, feature_name(play->game, site));
}

void ask_who_is_at(Play *play, int site, PieceList *pieces) {
    if (play_has_map(play) || is_tracked(play, site)) {
        LIST_KEEP(piece, *pieces, map_is_at(play, piece, site));
    }
    if (!is_tracked(play, site) && (pieces->count > 0 || play_has_map(play))) {
        ASK_WHICH(play, "who is at a site", pieces,
                  "Which of these (%s) are in or within %s of %s, if any?",
                  pieces_phrase(play, PIECES(*pieces), "and"), spell_reach(play).text,
                  feature_name(play->game, site));
    }
}

// Holding

int map_holder(const Play *play, int site, int fewest) {
    const SkirmishSetting *setting = play->game->skirmish;
    const Holding *holding = &setting->holding;
    int men[SIDES] = {0};
    for (int side = 0; side < SIDES; side++) {
        EACH (piece, setting->troops[side]) {
            if (map_is_at(play, *piece, site) && piece_is_in_play(play, *piece)) {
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
    if (is_tracked(play, site)) {
        return map_holder(play, site, fewest);
    }
    int side = play_has_map(play) ? map_holder(play, site, fewest) : NONE;
    ASK_TABLE(play, &holder_question, &side,
              "Which side, if either, has more %s in or within %s of %s%s?",
              play->game->skirmish->holding.words, spell_reach(play).text,
              feature_name(play->game, site),
              fewest > 1 ? PHRASE(play, ", and at least %d", fewest) : "");
    return side;
}

// Secret places. A person is asked about every feature, so that he does not learn which one
// matters.

enum { MOST_NAMED = 64 };
typedef struct Named {
    SHORT_LIST(int, MOST_NAMED) features;
} Named;
static const Field named_fields[] = {
    SHORT_LIST_FIELD(Named, features, AS_NAME(SPACE_TERRAIN), .optional = true,
                     .help = "all such features, if any"),
};
static const Question named_question = {"which features", RECORD_OF(Named, named_fields)};

static bool is_named(const Named *named, int site) {
    return pieces_have(PIECES(named->features), site);
}

static void name_if(Named *named, bool wanted, int site) {
    if (wanted && named->features.count < MOST_NAMED && !is_named(named, site)) {
        named->features.at[named->features.count++] = site;
    }
}

static int map_men_at(const Play *play, Pieces pieces, int site) {
    int men = 0;
    EACH (piece, pieces) {
        men += map_is_at(play, *piece, site) ? piece_men(play, *piece) : 0;
    }
    return men;
}

bool ask_has_reached_in_secret(Play *play, Pieces pieces, int site, int fewest) {
    if (is_tracked(play, site)) {
        return map_men_at(play, pieces, site) >= fewest;
    }
    Named named = {0};
    name_if(&named, play_has_map(play) && map_men_at(play, pieces, site) >= fewest, site);
    if (pieces.count > 0) {
        ASK_TABLE(play, &named_question, &named,
                  "Which terrain features, if any, have %s%s in them or within %s?",
                  fewest > 1 ? PHRASE(play, "at least %d men of ", fewest) : "",
                  pieces_phrase(play, pieces, fewest > 1 ? "and" : "or"), spell_reach(play).text);
    }
    return is_named(&named, site);
}

bool ask_holds_in_secret(Play *play, int side, int site, int fewest) {
    if (is_tracked(play, site)) {
        return map_holder(play, site, fewest) == side;
    }
    Named named = {0};
    name_if(&named, play_has_map(play) && map_holder(play, site, fewest) == side, site);
    ASK_TABLE(
        play, &named_question, &named,
        "Which terrain features, if any, have more %s of %s than of %s in them or within %s%s?",
        play->game->skirmish->holding.words, play->game->sides[side].name,
        play->game->sides[other_side(side)].name, spell_reach(play).text,
        fewest > 1 ? PHRASE(play, ", and at least %d", fewest) : "");
    return is_named(&named, site);
}

// Entering

static bool map_has_entered(const Play *play, Pieces moved, int site) {
    bool is_in = false;
    bool was_in = false;
    EACH (piece, moved) {
        is_in |= is_near(play, place_of(play, *piece)->at, site);
        was_in |= is_near(play, place_of(play, *piece)->from, site);
    }
    return is_in && !was_in;
}

static bool awaits_entry(const Play *play, const ScenarioEvent *event, Pieces moved) {
    if (!event_awaits(play, event, WHEN_ENTERS, piece_side(play->game, moved.at[0]))) {
        return false;
    }
    bool is_meant = event->piece == NONE;
    for (int i = 0; i < moved.count && !is_meant; i++) {
        is_meant = pieces_have(named_pieces(play->game, event->piece), moved.at[i]);
    }
    return is_meant;
}

static bool awaits_move(const Play *play, const ScenarioEvent *event, Pieces moved) {
    return awaits_entry(play, event, moved) && !is_tracked(play, event->where);
}

void note_move(Play *play, Pieces moved) {
    Named entered = {0};
    bool matters = false;
    EACH (event, play->game->scenario->events) {
        if (awaits_move(play, event, moved)) {
            matters = true;
            name_if(&entered, play_has_map(play) && map_has_entered(play, moved, event->where),
                    event->where);
        }
    }
    if (!matters) {
        return;
    }
    ASK_TABLE(play, &named_question, &entered,
              "Which terrain features, if any, did that move bring %s within %s of?",
              pieces_phrase(play, moved, "or"), spell_reach(play).text);
    EACH (event, play->game->scenario->events) {
        if (awaits_move(play, event, moved) && is_named(&entered, event->where)) {
            trigger_event(play, event);
        }
    }
}

void note_entry(Play *play, Pieces moved, int site) {
    EACH (event, play->game->scenario->events) {
        if (event->where == site && awaits_entry(play, event, moved)) {
            trigger_event(play, event);
        }
    }
}
