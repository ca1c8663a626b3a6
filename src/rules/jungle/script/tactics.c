// What these rules tell the searching player.
#include "rules/jungle/script/outlook.h"

static int cost(const Game *game, int piece) {
    return ((const Setting *)game->prepared)->profiles[piece].counts;
}

enum { CHARACTER, REGULAR, FIREARM, UNARMED, CREW, MOVED, ATTACKS, PRIZE_8, PRIZE_32 };
static const char *const measure_names[] = {"character", "regular", "firearm", "unarmed",  "crew",
                                            "moved",     "attacks", "prize 8", "prize 32", NULL};

static void measure(const Play *play, int figure, int *percents) {
    Battle battle = battle_of(play);
    const Profile *profile = &battle.profiles[figure];
    percents[CHARACTER] = 100 * profile->character;
    percents[REGULAR] = 100 * profile->regular;
    percents[FIREARM] = 100 * (script_style_of(&battle, figure) == STYLE_RIFLES);
    percents[UNARMED] = 100 * profile->unarmed;
    percents[CREW] = 100 * (profile->cannon != NONE);
    percents[MOVED] = 100 * (battle.figures[figure].moved_in == play->state->turn);
    EACH (prize, battle.setting->prizes) {
        Length way =
            distance_between(feature_of(play->game, prize->site)->centre, point_of(play, figure));
        percents[ATTACKS] = prize->side == profile->side ? 100 : percents[ATTACKS];
        percents[PRIZE_8] = max_int(percents[PRIZE_8], 100 - 100 * way / (8 * INCH));
        percents[PRIZE_32] = max_int(percents[PRIZE_32], 100 - 100 * way / (32 * INCH));
    }
}

static bool is_futile(const Play *play, const Action *action) {
    if (action->verb != VERB_CHARGE) {
        return false;
    }
    Battle known = battle_known_to(play, play->state->to_act);
    Band band = jungle_band(&known, action->actor);
    Band target = jungle_band(&known, action->target);
    Gap gap = map_gap(play, PIECES(band), PIECES(target));
    return gap.length > jungle_charge_length(&known, gap.own) + known.rules->figures.contact ||
           (gap.length > known.rules->leadership.advance && !jungle_is_led(&known, &band));
}

static int side_ahead(const Play *play) {
    Battle battle = battle_of(play);
    return jungle_side_ahead(&battle);
}

const Tactics jungle_tactics = {cost,
                                .measure_names = measure_names,
                                measure,
                                .is_futile = is_futile,
                                .side_ahead = side_ahead,
                                .goes_ahead = 12,
                                .goes_to_finish_turn = 18};
