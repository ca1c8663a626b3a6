// Who is near whom.
#include "rules/sangin/table.h"

static const char *const kin_words[] = {"the living figures", "the active friends",
                                        "the friends who are crying out", "the active enemies"};

void sangin_list_kin(const Skirmish *sk, int figure, Kin kin, PieceList *found) {
    int side = kin == ABLE_ENEMY ? other_side(side_for(sk, figure)) : side_for(sk, figure);
    int end = kin == ANYONE_ALIVE ? sk->setting->figures : end_of(sk, side);
    found->count = 0;
    for (int other = kin == ANYONE_ALIVE ? 0 : first_of(sk, side); other < end; other++) {
        bool is_kin = kin == ANYONE_ALIVE    ? can_be_hurt(sk, other)
                      : kin == CRYING_FRIEND ? is_crying(sk, other)
                                             : is_able(sk, other);
        list_add_if(found, is_kin && other != figure, other);
    }
}

void sangin_ask_who_is_near(const Skirmish *sk, Near near, Kin kin, PieceList *found) {
    sangin_list_kin(sk, near.to, kin, found);
    near.as_listed = true;
    near.called = kin_words[kin];
    ask_who_is_near(sk->play, near, found);
}

bool sangin_ask_is_anyone_near(const Skirmish *sk, Near near, Kin kin) {
    PieceList found;
    sangin_list_kin(sk, near.to, kin, &found);
    near.called = kin_words[kin];
    return ask_is_anyone_near(sk->play, near, &found);
}

// Nobody need measure a range that is longer than the table.
bool sangin_ask_are_within(const Skirmish *sk, int figure, int other, Length reach) {
    const Table *table = &sk->game->table;
    return points_within((Point){0, 0}, (Point){table->width, table->depth}, reach) ||
           ask_within(sk->play, ONE_PIECE(other), ONE_PIECE(figure), reach);
}

int sangin_ask_nearest_friend(const Skirmish *sk, int figure) {
    PieceList friends;
    sangin_list_kin(sk, figure, ABLE_FRIEND, &friends);
    return ask_nearest(
        sk->play, (Near){figure, ANY_RANGE, .in_sight = true, .called = kin_words[ABLE_FRIEND]},
        &friends);
}

// Ammunition

static bool touches_supply(const Skirmish *sk, int figure, Length reach) {
    PieceList friends;
    sangin_list_kin(sk, figure, ABLE_FRIEND, &friends);
    LIST_KEEP(friend, friends, are_within(sk->play, figure, friend, reach));
    bool touches = friends.count > 0;
    EACH (vehicle, sk->plan->sides[side_for(sk, figure)].vehicles) {
        touches |= is_near_feature(sk->game, point_of(sk->play, figure), *vehicle, reach);
    }
    return touches;
}

bool sangin_ask_touches_supply(const Skirmish *sk, int figure) {
    Length reach = sk->rules->reach.touch;
    return ASK_YES(sk->play, "supply", touches_supply(sk, figure, reach),
                   "Is an active friend, or a friendly vehicle, within %s of %s?",
                   spell_length(reach).text, name_of(sk, figure));
}

// Mission change

static bool must_aid(const Skirmish *sk, int figure, int casualty) {
    PieceList others;
    sangin_list_kin(sk, casualty, ABLE_FRIEND, &others);
    if (map_nearest(sk->play, casualty, PIECES(others)) != figure) {
        return false;
    }
    sangin_list_kin(sk, casualty, ABLE_ENEMY, &others);
    LIST_KEEP(enemy, others,
              sk->figures[enemy].shown &&
                  (map_sees(sk->play, enemy, casualty) || map_sees(sk->play, enemy, figure)));
    return others.count == 0;
}

bool sangin_ask_must_aid(const Skirmish *sk, int figure, int casualty) {
    return ASK_YES(sk->play, "duty", must_aid(sk, figure, casualty),
                   "Is %s the nearest active friend to %s, with neither in sight of a known enemy?",
                   name_of(sk, figure), name_of(sk, casualty));
}
