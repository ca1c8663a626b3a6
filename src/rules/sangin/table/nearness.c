// Who is near whom.
#include "rules/sangin/table.h"

static const char *const kin_words[] = {"the living figures", "the active friends",
                                        "the friends who are crying out", "the active enemies"};

void sangin_list_related(const Battle *battle, int figure, Relation relation, PieceList *found) {
    int side =
        relation == ABLE_ENEMY ? other_side(side_for(battle, figure)) : side_for(battle, figure);
    int end = relation == ANYONE_ALIVE ? battle->setting->figures : figures_of(battle, side).end;
    found->count = 0;
    for (int other = relation == ANYONE_ALIVE ? 0 : figures_of(battle, side).first; other < end;
         other++) {
        bool is_kin = relation == ANYONE_ALIVE    ? can_be_hurt(battle, other)
                      : relation == CRYING_FRIEND ? is_crying(battle, other)
                                                  : is_able(battle, other);
        list_add_if(found, is_kin && other != figure, other);
    }
}

void sangin_ask_who_is_near(const Battle *battle, Near near, Relation relation, PieceList *found) {
    sangin_list_related(battle, near.to, relation, found);
    near.as_listed = true;
    near.called = kin_words[relation];
    ask_who_is_near(battle->play, near, found);
}

bool sangin_ask_is_anyone_near(const Battle *battle, Near near, Relation relation) {
    PieceList found;
    sangin_list_related(battle, near.to, relation, &found);
    near.called = kin_words[relation];
    return ask_is_anyone_near(battle->play, near, &found);
}

// Nobody need measure a range that is longer than the table.
bool sangin_ask_are_within(const Battle *battle, int figure, int other, Length reach) {
    const Table *table = &battle->game->table;
    return points_within((Point){0, 0}, (Point){table->width, table->depth}, reach) ||
           ask_within(battle->play, ONE_PIECE(other), ONE_PIECE(figure), reach);
}

int sangin_ask_nearest_friend(const Battle *battle, int figure) {
    PieceList friends;
    sangin_list_related(battle, figure, ABLE_FRIEND, &friends);
    return ask_nearest(
        battle->play, (Near){figure, ANY_RANGE, .in_sight = true, .called = kin_words[ABLE_FRIEND]},
        &friends);
}

bool sangin_ask_can_reach(const Battle *battle, int figure, int enemy) {
    Length reach = battle->rules->reach.touch;
    return ASK_YES(battle->play, "reach",
                   are_within(battle->play, figure, enemy, reach) &&
                       !line_between(battle, figure, enemy).blocked,
                   "Is %s within %s of %s, with nothing between them that blocks sight?",
                   name_of(battle, figure), spell_length(reach).text, name_of(battle, enemy));
}

bool sangin_ask_is_beside(const Battle *battle, int figure, int vehicle) {
    Length reach = battle->rules->reach.touch;
    return ASK_YES(
        battle->play, "within",
        are_within(battle->play, figure, vehicle, reach + battle->rules->vehicles.across / 2),
        "Is %s within %s of %s?", name_of(battle, figure), spell_length(reach).text,
        name_of(battle, vehicle));
}

bool sangin_ask_can_trigger(const Battle *battle, int figure, int device) {
    Length reach = battle->rules->devices.command;
    return ASK_YES(
        battle->play, "trigger",
        are_within(battle->play, figure, device, reach) &&
            sangin_sees_place(battle, eyes_of(battle, figure), point_of(battle->play, device)),
        "Is %s within %s of %s, and could he see a man standing there?", name_of(battle, figure),
        spell_length(reach).text, name_of(battle, device));
}

// Backblast

bool sangin_is_behind(const Battle *battle, int figure, int firer, int target,
                      const struct Backblast *back) {
    Point start = point_of(battle->play, firer);
    Point end = point_along(start, point_of(battle->play, target), -back->length);
    Point at = point_of(battle->play, figure);
    return place_of(battle->play, figure)->storey == place_of(battle->play, firer)->storey &&
           progress_of(start, end, at) > 0 && points_within(start, at, back->length) &&
           2 * segment_distance(start, end, at) <= back->across &&
           !line_between(battle, firer, figure).blocked;
}

void sangin_ask_who_is_behind(const Battle *battle, int firer, int target,
                              const struct Backblast *back, PieceList *figures) {
    if (figures->count == 0) {
        return;
    }
    if (play_has_map(battle->play)) {
        LIST_KEEP(figure, *figures, sangin_is_behind(battle, figure, firer, target, back));
    }
    ASK_WHICH(battle->play, "backblast", figures,
              "Who is in the backblast, if anyone: a strip %s wide and %s long behind %s, on his "
              "storey and in his sight?",
              spell_length(back->across).text, spell_length(back->length).text,
              name_of(battle, firer));
}

// Ammunition

static bool touches_supply(const Battle *battle, int figure, Length reach) {
    PieceList friends;
    sangin_list_related(battle, figure, ABLE_FRIEND, &friends);
    LIST_KEEP(friend, friends, are_within(battle->play, figure, friend, reach));
    bool touches = friends.count > 0;
    EACH (vehicle, battle->plan->sides[side_for(battle, figure)].vehicles) {
        touches |= is_near_feature(battle->game, point_of(battle->play, figure), *vehicle, reach);
    }
    FOR_SPAN (vehicle, battle->setting->vehicles) {
        touches |=
            piece_side(battle->game, vehicle) == side_for(battle, figure) &&
            is_in_service(battle, vehicle) &&
            are_within(battle->play, figure, vehicle, reach + battle->rules->vehicles.across / 2);
    }
    return touches;
}

bool sangin_ask_touches_supply(const Battle *battle, int figure) {
    Length reach = battle->rules->reach.touch;
    return ASK_YES(battle->play, "supply", touches_supply(battle, figure, reach),
                   "Is an active friend, or a friendly vehicle, within %s of %s?",
                   spell_length(reach).text, name_of(battle, figure));
}

// Mission change

static bool must_aid(const Battle *battle, int figure, int casualty) {
    PieceList others;
    sangin_list_related(battle, casualty, ABLE_FRIEND, &others);
    if (map_nearest(battle->play, casualty, PIECES(others)) != figure) {
        return false;
    }
    sangin_list_related(battle, casualty, ABLE_ENEMY, &others);
    LIST_KEEP(enemy, others,
              battle->figures[enemy].shown && (map_sees(battle->play, enemy, casualty) ||
                                               map_sees(battle->play, enemy, figure)));
    return others.count == 0;
}

bool sangin_ask_must_aid(const Battle *battle, int figure, int casualty) {
    return ASK_YES(battle->play, "duty", must_aid(battle, figure, casualty),
                   "Is %s the nearest active friend to %s, with neither in sight of a known enemy?",
                   name_of(battle, figure), name_of(battle, casualty));
}
