// Pits and spring guns, which the rule book does not have.
#include "rules/jungle/chapters.h"

// The rest of a band finishes its move, and is then as shaken as if it had been shot at.
static void spring(Battle *battle, Sprung sprung) {
    Play *play = battle->play;
    Band band = jungle_band(battle, sprung.by);
    TrapInput input = {trap_kind(battle->game, sprung.trap), battle->profiles[sprung.by].character};
    trap_spend(play, sprung.trap);
    battle->figures[sprung.by].hidden = false;
    TELL(play, "trap", sprung.by, "%s springs %s, a %s.", piece_name(battle->game, sprung.by),
         piece_name(battle->game, sprung.trap),
         word_aloud(battle->rules->traps.kinds.at[input.kind].name).text);
    EACH (member, band) {
        battle->figures[*member].under_fire |= !is_lone_character(battle, &band);
    }
    dice_hand_to(&play->dice, sprung.by);
    if (jungle_trap(battle->rules, &play->dice, &input)) {
        jungle_fell(battle, sprung.by);
        jungle_rechain(battle, &band);
    }
}

void jungle_risk_traps(Battle *battle, const Band *moved) {
    for (Band movers = *moved; movers.count > 0;) {
        PieceList traps;
        list_hidden_traps(battle->play, band_side(battle, &movers), &traps);
        Sprung sprung = ask_trap_passed(battle->play, PIECES(movers),
                                        (Hazards){PIECES(traps), battle->rules->traps.reach});
        if (sprung.trap == NONE) {
            return;
        }
        spring(battle, sprung);
        LIST_KEEP(figure, movers, battle->figures[figure].status == STANDING);
    }
}
