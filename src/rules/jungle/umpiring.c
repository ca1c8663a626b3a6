// What the umpire, the searching player and a campaign ask of these rules.
#include "rules/jungle/table.h"
#include "skirmish/advice.h"

// Orders for a table with no map

static void advise_band(const Skirmish *known, const Adviser *adviser, const Band *band) {
    const Role *role = &known->roles[band->at[band->count - 1]];
    bool fights_close = role->armed && (role->weapon == NONE ||
                                        known->rules->weapons.at[role->weapon].stopped_by_shields);
    if (known->clock->stage != STAGE_ACTIONS) {
        advise(adviser, fights_close ? VERB_SHIFT : VERB_RUN,
               fights_close ? "shift into fresh contact." : "run, unless in hard cover.");
        return;
    }
    if (fights_close && band->count > 1) {
        advise_against_enemies(adviser, VERB_CHARGE,
                               "charge the nearest enemy, if it looks within reach.");
    }
    Action rally = action_of(VERB_MOTIVATE, adviser->actor);
    rally.option = APPEAL_RALLY;
    if (!fights_close && jungle_markers(known, band).loaded > 0) {
        advise_action(adviser, rally, "rally, if a character is near.");
    }
    advise_against_enemies(adviser, VERB_SHOOT, "shoot at the nearest enemy that you can see.");
    advise(adviser, VERB_LOAD, "load, if an enemy is in sight.");
    advise(adviser, VERB_MOVE,
           is_lone_character(known, band) ? "move up, if a group is nearly out of reach."
           : fights_close                 ? "work nearer to the enemy, keeping to cover."
                                          : "advance toward the objective or the enemy, to cover.");
}

static void list_first_figures(const Skirmish *known, int side, PieceList *firsts) {
    firsts->count = 0;
    EACH_OF_SIDE (figure, known, side) {
        list_add_if(firsts, is_present(known, figure) && known->figures[figure].band == figure,
                    figure);
    }
}

// The bands take turns to be asked first.
void jungle_propose(const Play *play, Offers *offers) {
    int side = play->state->to_act;
    Skirmish known = skirmish_known_to(play, side);
    PieceList own;
    PieceList enemies;
    list_first_figures(&known, side, &own);
    list_first_figures(&known, other_side(side), &enemies);
    EACH (enemy, enemies) {
        Band band = jungle_band(&known, *enemy);
        *enemy = jungle_title(&known, &band).piece;
    }
    for (int i = 0; i < own.count; i++) {
        Band band =
            jungle_band(&known, own.at[(own.count - 1 - i + play->state->step) % own.count]);
        Title title = jungle_title(&known, &band);
        Adviser adviser = {play, offers, arena_format(offers->arena, BAND, TITLED(title)),
                           title.piece, PIECES(enemies)};
        advise_band(&known, &adviser, &band);
    }
    offers_add(offers, action_of(VERB_PASS, NONE),
               arena_format(offers->arena, "%s: pass.", side_name(&known, side)));
}

// By how near each side is to breaking.
int jungle_lead(const Play *play) {
    Skirmish skirmish = skirmish_of(play);
    int spent[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const Force *force = &skirmish.forces[side];
        int64_t breaks_at =
            (int64_t)skirmish.setting->strength[side] * skirmish.setting->morale[side].broken_at;
        spent[side] = (int)((int64_t)(force->lost_now + force->lost_before) * 100 * 1000 /
                            (breaks_at > 0 ? breaks_at : 1));
    }
    return clamp_int(spent[1] - spent[0], -1000, 1000);
}

// Overrides

bool jungle_give_turn(Play *play, int piece) {
    if (skirmish_of(play).clock->stage != STAGE_ACTIONS) {
        return false;
    }
    play->state->to_act = piece_side(play->game, piece);
    return true;
}

static void stand_again(Skirmish *skirmish, int figure, Status was) {
    Force *force = &skirmish->forces[skirmish->roles[figure].side];
    Decimal counts = was == OUT_OF_ACTION ? skirmish->roles[figure].counts : 0;
    Decimal from_this_turn = min_int(counts, force->lost_now);
    force->lost_now -= from_this_turn;
    force->lost_before = max_int(0, force->lost_before - (counts - from_this_turn));
    skirmish->figures[figure].band = figure;
}

void jungle_adjusted(Play *play, const State *before, const char *note) {
    (void)note;
    Skirmish skirmish = skirmish_of(play);
    const Figure *was = state_part(before, skirmish.setting->figures_at);
    for (int i = 0; i < skirmish.setting->figures; i++) {
        Figure *figure = &skirmish.figures[i];
        if (was[i].status != STANDING && figure->status == STANDING) {
            stand_again(&skirmish, i, was[i].status);
        } else if (was[i].status == STANDING && figure->status == OUT_OF_ACTION) {
            Band band = {0};
            EACH_OF_SIDE (member, &skirmish, skirmish.roles[i].side) {
                if (was[member].status == STANDING && was[member].band == was[i].band) {
                    band_add(&band, member);
                }
            }
            jungle_fell(&skirmish, i);
            jungle_rechain(&skirmish, &band);
        }
    }
    const Force *had = state_part(before, skirmish.setting->forces_at);
    if (had[0].points != skirmish.forces[0].points || had[1].points != skirmish.forces[1].points) {
        jungle_carry_on(&skirmish);
    }
}

int jungle_roll_call(const Play *play, int side, Lot *lots) {
    Skirmish skirmish = skirmish_of(play);
    EACH_OF_SIDE (figure, &skirmish, side) {
        *lots++ = skirmish.figures[figure].status == OUT_OF_ACTION ? LOT_DOWN : LOT_FIT;
    }
    return skirmish.setting->first[side + 1] - skirmish.setting->first[side];
}
