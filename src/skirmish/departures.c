#include "skirmish/departures.h"

#include "skirmish/objectives.h"
#include "skirmish/questions.h"

// Both sides know all of it.
typedef struct Departure {
    bool gone;
    int edge; // NONE if an event took it off
    int men;
} Departure;

static const Field departure_fields[] = {
    FIELD(Departure, gone, AS_BOOL),
    FIELD(Departure, edge, AS_WORD(edge_words), .optional = true),
    FIELD(Departure, men, AS_INT(0, MOST_POINTS)),
};

void add_departure_state(Game *game) {
    bool is_needed = false;
    EACH (objective, game->skirmish->objectives) {
        is_needed |= objective->kind == OBJECTIVE_LEAVE;
    }
    EACH (event, game->scenario->events) {
        EACH_EFFECT (effect, event) {
            is_needed |= effect->remove.count > 0;
        }
    }
    if (is_needed) {
        game->skirmish->departures_at = game_add_part(
            game, "departures", RECORD_OF(Departure, departure_fields), game->pieces.count);
    }
}

static Departure *departure_of(const Play *play, int piece) {
    return (Departure *)state_part(play->state, play->game->skirmish->departures_at) + piece;
}

bool piece_has_left(const Play *play, int piece) {
    return play->game->skirmish->departures_at > 0 && departure_of(play, piece)->gone;
}

bool piece_was_removed(const Play *play, int piece) {
    return piece_has_left(play, piece) && departure_of(play, piece)->edge == NONE;
}

void note_departure(Play *play, int piece, int edge) {
    if (play->game->skirmish->departures_at > 0 && !piece_has_left(play, piece)) {
        *departure_of(play, piece) =
            (Departure){true, edge, edge == NONE ? 0 : piece_men(play, piece)};
    }
}

int men_departed(const Play *play, const Objective *objective) {
    int men = 0;
    EACH (piece, objective_troops(play->game, objective)) {
        const Departure *departure = departure_of(play, *piece);
        men += departure->gone && departure->edge == objective->edge ? departure->men : 0;
    }
    return men;
}

static bool is_way_out(const Play *play, const Objective *objective, int side) {
    return objective->kind == OBJECTIVE_LEAVE && objective->side == side &&
           objective_is_known(play, objective, side);
}

bool side_has_departed(const Play *play, int side) {
    EACH (objective, play->game->skirmish->objectives) {
        if (is_way_out(play, objective, side) && men_departed(play, objective) > 0) {
            return true;
        }
    }
    return false;
}

// By an event

void remove_troops(Play *play, int troops) {
    const Game *game = play->game;
    bool was_in_play = false;
    int first = NONE;
    EACH (piece, named_pieces(game, troops)) {
        if (piece_fate(play, *piece) <= FATE_IN_PLAY && !piece_is_lost(play, *piece) &&
            !piece_has_left(play, *piece)) {
            was_in_play |= piece_is_in_play(play, *piece);
            first = first == NONE ? *piece : first;
            note_departure(play, *piece, NONE);
            skirmish_rules(game)->take_off(play, *piece);
        }
    }
    if (first != NONE) {
        play->discovered = true;
        TELL(play, "removed", first, "%s: %s.",
             catalog_name(&game->book.catalog, SPACE_TROOPS, troops),
             was_in_play ? "off the table, and out of the game" : "out of the game");
    }
}

// By an edge

static bool map_is_at_edge(const Play *play, Pieces pieces, int edge) {
    EACH (piece, pieces) {
        Point at = point_of(play, *piece);
        if (at.x != NONE &&
            points_within(at, table_nearest_on_edge(&play->game->table, (Edge)edge, at),
                          DEPARTURE_REACH)) {
            return true;
        }
    }
    return false;
}

// The one that is named, or else one that they are at, or else the first; NONE if it is no way out.
static int edge_for(const Play *play, const Action *action, Pieces pieces) {
    int edge = NONE;
    EACH (objective, play->game->skirmish->objectives) {
        if (is_way_out(play, objective, piece_side(play->game, pieces.at[0])) &&
            (action->option == NONE || action->option == objective->edge) &&
            (edge == NONE ||
             (play_has_map(play) && map_is_at_edge(play, pieces, objective->edge)))) {
            edge = objective->edge;
        }
    }
    return edge;
}

Verdict check_way_out(Play *play, const Action *action, Pieces pieces) {
    int side = piece_side(play->game, pieces.at[0]);
    int edge = edge_for(play, action, pieces);
    INSIST(play, edge != NONE, IMPOSSIBLE, "no objective has %s leave by %s edge",
           play->game->sides[side].name, action->option == NONE ? "an" : "that");
    EACH (objective, play->game->skirmish->objectives) {
        bool is_another = is_way_out(play, objective, side) && objective->edge != edge;
        INSIST(play, !is_another || action->option != NONE || play_has_map(play), IMPOSSIBLE,
               "say by which edge");
    }
    return ALLOWED;
}

Verdict check_departure(Play *play, const Action *action, int who, Pieces pieces) {
    REQUIRE(check_way_out(play, action, pieces));
    const char *name = piece_name(play->game, who);
    int edge = edge_for(play, action, pieces);
    INSIST(play,
           ASK_YES(play, "at an edge", map_is_at_edge(play, pieces, edge),
                   "Is %s within %s of the %s edge?", pieces_phrase(play, pieces, "or"),
                   spell_length(DEPARTURE_REACH).text, edge_words[edge]),
           AGAINST_THE_RULES, "%s must be within %s of the %s edge", name,
           spell_length(DEPARTURE_REACH).text, edge_words[edge]);
    return ALLOWED;
}

void depart(Play *play, const Action *action, int who, Pieces pieces) {
    int edge = edge_for(play, action, pieces);
    TELL(play, "depart", who, "%s: away by the %s edge.", pieces_phrase(play, pieces, "and"),
         edge_words[edge]);
    EACH (piece, pieces) {
        note_departure(play, *piece, edge);
    }
    EACH (piece, pieces) {
        skirmish_rules(play->game)->take_off(play, *piece);
    }
}
