#include "skirmish/objectives.h"

#include "game/scenario_events.h"
#include "game/story.h"
#include "skirmish/departures.h"
#include "skirmish/questions.h"
#include "skirmish/tasks.h"
#include "skirmish/victory.h"

const char *const objective_words[] = {"hold",    "reach",   "leave",   "destroy",
                                       "capture", "protect", "survive", NULL};
static const char *const deeds[] = {"holding ",   "reaching ",   "leaving ",  "destroying ",
                                    "capturing ", "protecting ", "surviving "};

static const Field objective_fields[] = {
    FIELD(Objective, site, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "the place to hold, reach, destroy, capture or protect"),
    FIELD(Objective, kind, AS_WORD(objective_words), .optional = true,
          .help = "what is to be done; by default, hold"),
    FIELD(Objective, side, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "whose it is; either side may score for holding a place"),
    FIELD(Objective, piece, AS_NAME(SPACE_TROOPS), .optional = true,
          .help = "who is to be destroyed, captured or protected; or who must reach or leave"),
    FIELD(Objective, edge, AS_WORD(edge_words), .optional = true, .help = "the edge to leave by"),
    FIELD(Objective, figures, AS_INT(1, MOST_FIGURES), .optional = true,
          .help = "how many it takes"),
    FIELD(Objective, each, AS_BOOL, .help = "the points are for each man who leaves"),
    FIELD(Objective, held_by, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "who holds it, unless the enemy has more men there"),
    FIELD(Objective, secret, AS_BOOL, .help = "the other side learns of it only at the end"),
};
const Record objective_record = RECORD(Objective, objective_fields);

// The state

typedef struct AimState {
    bool done; // reached, or captured
    bool unknown;
} AimState;

static const Field state_fields[] = {FIELD(AimState, done, AS_BOOL),
                                     FIELD(AimState, unknown, AS_BOOL)};

void add_objective_state(Game *game) {
    SkirmishSetting *setting = game->skirmish;
    if (setting->has_aims && setting->objectives.count > 0) {
        setting->objectives_at = game_add_part(game, "aims", RECORD_OF(AimState, state_fields),
                                               setting->objectives.count);
    }
}

static AimState *state_of(const Play *play, const Objective *objective) {
    const SkirmishSetting *setting = play->game->skirmish;
    return (AimState *)state_part(play->state, setting->objectives_at) +
           (objective - setting->objectives.at);
}

void redact_objectives(Play *play, int side) {
    if (play->state->over || !play->game->sides[side].played) {
        return;
    }
    EACH (objective, play->game->skirmish->objectives) {
        if (objective->secret && objective->side != side) {
            *state_of(play, objective) = (AimState){.unknown = true};
        }
    }
}

bool objective_is_known(const Play *play, const Objective *objective, int side) {
    return !objective->secret || (objective->side == side && !state_of(play, objective)->unknown);
}

Pieces objective_troops(const Game *game, const Objective *objective) {
    return objective->piece != NONE ? named_pieces(game, objective->piece)
                                    : side_troops(game, objective->side);
}

// How each stands

static bool is_destroyed(const Play *play, int site) {
    EACH (objective, play->game->skirmish->objectives) {
        if (objective->site == site && objective->task != NONE &&
            task_done_by(play, objective->task) != NONE) {
            return true;
        }
    }
    return false;
}

static int count_toward(const Play *play, const Objective *objective, int holder) {
    const Game *game = play->game;
    int (*casualties)(const Play *, int) = game->book.set->casualties;
    int side = objective->side;
    Pieces named = objective_troops(game, objective);
    switch (objective->kind) {
    case OBJECTIVE_LEAVE:
        return men_departed(play, objective);
    case OBJECTIVE_DESTROY:
        return objective->site != NONE    ? task_done_by(play, objective->task) != NONE
               : objective->piece != NONE ? count_lost(play, named)
                                          : casualties(play, other_side(side));
    case OBJECTIVE_PROTECT:
        return objective->site != NONE
                   ? holder != other_side(side) && !is_destroyed(play, objective->site)
                   : named.count - count_lost(play, named);
    case OBJECTIVE_SURVIVE:
        return max_int(0, game->skirmish->strength[side] - casualties(play, side));
    default:
        return state_of(play, objective)->done ? objective->figures : 0;
    }
}

Standing objective_standing(const Play *play, const Objective *objective, int holder) {
    if (objective->kind == OBJECTIVE_HOLD) {
        holder = holder != NONE ? holder : objective->held_by;
        return (Standing){objective_scores_for(objective, holder) ? holder : NONE,
                          objective->points};
    }
    int count = count_toward(play, objective, holder);
    return (Standing){count >= objective->figures ? objective->side : NONE,
                      objective->points * (objective->each ? count : 1), count};
}

static bool turns_on_holder(const Objective *objective) {
    return objective->kind == OBJECTIVE_HOLD ||
           (objective->kind == OBJECTIVE_PROTECT && objective->site != NONE);
}

Standing map_standing(const Play *play, const Objective *objective) {
    bool measures = turns_on_holder(objective) && play_has_map(play);
    return objective_standing(
        play, objective, measures ? map_holder(play, objective->site, objective->figures) : NONE);
}

int points_in_hand(const Play *play, int side, int viewer) {
    int points = play->state->points[side];
    EACH (objective, play->game->skirmish->objectives) {
        if (objective->side == side && !turns_on_holder(objective) &&
            objective_is_known(play, objective, viewer)) {
            Standing standing = objective_standing(play, objective, NONE);
            points += standing.side == side ? standing.points : 0;
        }
    }
    return points;
}

// As a turn ends

static bool ask_is_reached(Play *play, const Objective *objective) {
    PieceList there;
    LIST_SELECT(there, piece, objective_troops(play->game, objective),
                piece_is_in_play(play, piece));
    if (objective->secret) {
        return ask_has_reached_in_secret(play, PIECES(there), objective->site, objective->figures);
    }
    ask_who_is_at(play, objective->site, &there);
    int men = 0;
    EACH (piece, there) {
        men += piece_men(play, *piece);
    }
    return men >= objective->figures;
}

static bool map_is_beside(const Play *play, Pieces men, int casualty) {
    EACH (man, men) {
        if (place_is_on_table(place_of(play, casualty)) &&
            are_within(play, *man, casualty, play->game->skirmish->holding.reach)) {
            return true;
        }
    }
    return false;
}

// A casualty is taken where he fell, unless the rules have made a prisoner of him. An enemy that
// only dice control has no place, and is taken as it is beaten.
static bool ask_is_taken(Play *play, int side, int piece) {
    const Game *game = play->game;
    Play quiet = *play;
    quiet.words = NULL;
    if (!game->sides[other_side(side)].played ||
        game->book.set->story->fate(&quiet, piece) == LOT_CAPTURED) {
        return true;
    }
    PieceList men;
    LIST_SELECT(men, man, side_troops(game, side),
                piece_is_in_play(play, man) && piece_men(play, man) > 0);
    return ASK_YES(play, "beside a casualty", map_is_beside(play, PIECES(men), piece),
                   "Is any of %s within %s of where %s fell?", game->sides[side].name,
                   spell_length(game->skirmish->holding.reach).text, piece_name(game, piece));
}

static bool ask_is_captured(Play *play, const Objective *objective) {
    if (objective->site != NONE) {
        return objective->secret
                   ? ask_holds_in_secret(play, objective->side, objective->site, objective->figures)
                   : ask_holder(play, objective->site, objective->figures) == objective->side;
    }
    EACH (piece, named_pieces(play->game, objective->piece)) {
        if (piece_is_lost(play, *piece) && ask_is_taken(play, objective->side, *piece)) {
            return true;
        }
    }
    return false;
}

void note_turn_end(Play *play) {
    const Game *game = play->game;
    EACH (objective, game->skirmish->objectives) {
        bool is_reach = objective->kind == OBJECTIVE_REACH;
        if ((is_reach || objective->kind == OBJECTIVE_CAPTURE) &&
            !state_of(play, objective)->done &&
            objective_is_known(play, objective, objective->side) &&
            (is_reach ? ask_is_reached : ask_is_captured)(play, objective)) {
            state_of(play, objective)->done = true;
            TELL_ONLY(play, objective->secret ? side_audience(objective->side) : EVERYONE,
                      "achieved", NONE, "Done by %s: %s %s.", game->sides[objective->side].name,
                      objective_words[objective->kind], objective->object);
        }
    }
}

// As the game ends

void score_objectives(Play *play) {
    const Game *game = play->game;
    run_last_events(play);
    EACH (objective, game->skirmish->objectives) {
        if (!objective_is_known(play, objective, objective->side)) {
            continue;
        }
        if (objective->secret) {
            TELL(play, "points", NONE, "%s had a secret objective: to %s %s.",
                 game->sides[objective->side].name, objective_words[objective->kind],
                 objective->object);
        }
        int holder = turns_on_holder(objective)
                         ? ask_holder(play, objective->site, objective->figures)
                         : NONE;
        Standing standing = objective_standing(play, objective, holder);
        if (standing.side != NONE) {
            award_points(play, standing.side, standing.points, deeds[objective->kind],
                         objective->object);
        }
    }
}
