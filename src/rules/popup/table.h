// The questions and orders that only these rules have.
#pragma once

#include "rules/popup/chapters.h"
#include "skirmish/memo.h"

// How a move ended.
typedef struct Arrival {
    int site; // the one reached, or the one that the command never left; NONE in the open
    bool home;
} Arrival;

Arrival popup_march(Battle *battle, Command command, const Action *move);
void popup_close_with_site(Battle *battle, Command command, int site, bool entered);
void popup_fall_back(Battle *battle, Command command);
void popup_deploy(Battle *battle, int squad);

// For players: what the map would make of a move.
typedef struct Foresight {
    Arrival arrival;
    Point stop;
} Foresight;

Foresight popup_foresee(const Battle *battle, const Action *move);

// Commands keep to a few routes, so the same moves are planned and measured again and again.
enum { MEMO_MEASURED = MEMO_OWN, MEMO_PLANNED, MOVES_IN_MEMO = 8192 };

static inline MemoKey move_key(const Battle *battle, int kind, const Action *move) {
    uint64_t detail = memo_detail(0, battle->squads[move->actor].inside, 17);
    detail = memo_detail(detail, move->feature, 17);
    detail = memo_detail(memo_detail(detail, move->option, 4), move->amount, 17);
    return memo_key(kind, point_of(battle->play, move->actor), move->to, detail);
}
