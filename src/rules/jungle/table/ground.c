// What each kind of ground means.
#include "rules/jungle/chapters.h"

static const Mover *build_mover(const Game *game, bool local, Arena *arena) {
    const Values *rules = game->book.values;
    MoverPlan plan = {.uses_windows = true};
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        const Ground *ground = &rules->terrain.at[kind];
        int cost = local ? ground->locals : ground->others;
        plan.going[kind] =
            (Going){ground->impassable, cost * PLAIN_RATE,
                    form_is_line(ground->kind.form) ? cost * rules->movement.group : 0};
    }
    return mover_build(&game->table, &plan, arena);
}

void jungle_survey(Game *game, Setting *setting, Arena *arena) {
    const Values *rules = game->book.values;
    game->skirmish->bases = rules->figures;
    const ForcePlan *sides = ((const BattlePlan *)game->scenario)->sides;
    setting->movers[0] = build_mover(game, sides[0].local, arena);
    setting->movers[1] = sides[1].local == sides[0].local
                             ? setting->movers[0]
                             : build_mover(game, sides[1].local, arena);
    setting->tracks = tracks_list(&game->table, &game->scenario->ground, arena);
    EACH (feature, game->table.features) {
        setting->has_barriers |=
            rules->terrain.at[feature->kind].impassable || feature->form == FORM_BUILDING;
    }
}

int jungle_kind_at(const Battle *battle, Point at) {
    return map_eye(battle->play, standing_at(at)).kind;
}

CoverRank jungle_cover_at(const Battle *battle, Point at) {
    int rank = ground_of(battle, jungle_kind_at(battle, at))->kind.cover_rank;
    return (CoverRank)max_int(rank, COVER_NONE);
}

bool jungle_conceals(const Battle *battle, Point at) {
    return ground_of(battle, jungle_kind_at(battle, at))->kind.see_through != NONE;
}

int jungle_worst_kind(const Battle *battle, int side, uint64_t kinds) {
    int worst = NONE;
    for (; kinds != 0; kinds &= kinds - 1) {
        int kind = __builtin_ctzll(kinds);
        if (worst == NONE || move_cost(battle, side, kind) > move_cost(battle, side, worst)) {
            worst = kind;
        }
    }
    return worst;
}

int jungle_cover(const Game *game, Cover cover, Viewpoint target) {
    (void)game, (void)target;
    return min_int(cover.rank, COVER_HARD);
}
