// What the umpire, the searching player and a campaign ask of these rules.
#include "rules/jungle/chapters.h"
#include "skirmish/assignments.h"

// Orders for a table with no map

static void advise_band(const Battle *known, const Adviser *adviser, const Band *band) {
    Arena *arena = adviser->offers->arena;
    const Profile *profile = &known->profiles[band->at[band->count - 1]];
    bool fights_close =
        profile->armed &&
        (profile->weapon == NONE || known->rules->weapons.at[profile->weapon].stopped_by_shields);
    if (known->clock->stage != STAGE_ACTIONS) {
        advise(adviser, fights_close ? VERB_SHIFT : VERB_RUN,
               fights_close ? "shift into fresh contact." : "run, unless in hard cover.");
        return;
    }
    advise_aims(adviser);
    if (fights_close && band->count > 1) {
        advise_against_enemies(adviser, VERB_CHARGE,
                               "charge the nearest enemy, if it looks within reach.");
    }
    Action rally = action_of(VERB_MOTIVATE, adviser->actor);
    rally.option = APPEAL_RALLY;
    if (!fights_close && jungle_markers(known, band).loaded > 0) {
        advise_action(adviser, rally, "rally, if a character is near.");
    }
    advise_against_enemies(adviser, VERB_SHOOT,
                           lies_still(known, band->at[0])
                               ? "shoot at the nearest enemy, once he is within two range bands."
                               : "shoot at the nearest enemy that you can see.");
    advise(adviser, VERB_LOAD, "load, if an enemy is in sight.");
    advise(adviser, VERB_MOVE,
           is_lone_character(known, band) ? "move up, if a group is nearly out of reach."
           : fights_close                 ? "work nearer to the enemy, keeping to cover."
                          : arena_format(arena, "advance toward %s or the enemy, to cover.",
                                         word_next_aim(known->play, arena)));
}

static void list_first_figures(const Battle *known, int side, PieceList *firsts) {
    LIST_SELECT(*firsts, figure, side_troops(known->game, side),
                is_present(known, figure) && known->figures[figure].band == figure);
}

// The bands take turns to be asked first.
void jungle_propose(const Play *play, Offers *offers) {
    int side = play->state->to_act;
    Battle known = battle_known_to(play, side);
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

// By how near each side is to breaking. All the points of its tasks and objectives count for half
// that.
int jungle_lead(const Play *play) {
    Battle battle = battle_of(play);
    int spent[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const ForceState *force = &battle.forces[side];
        int64_t breaks_at =
            (int64_t)battle.setting->strength[side] * battle.setting->morale[side].broken_at;
        spent[side] = (int)((int64_t)(force->lost_now + force->lost_before) * 100 * 1000 /
                            (breaks_at > 0 ? breaks_at : 1));
    }
    int stake = aims_at_stake(play->game);
    int points = play->state->points[0] - play->state->points[1] + aims_lead(play);
    int aims = stake > 0 ? (int)((int64_t)clamp_int(points, -stake, stake) * 500 / stake) : 0;
    return clamp_int(spent[1] - spent[0] + aims, -1000, 1000);
}

// Overrides

bool jungle_give_turn(Play *play, int piece) {
    if (battle_of(play).clock->stage != STAGE_ACTIONS) {
        return false;
    }
    play->state->to_act = piece_side(play->game, piece);
    return true;
}

static void stand_again(Battle *battle, int figure, Status was) {
    ForceState *force = &battle->forces[battle->profiles[figure].side];
    Decimal counts = was == OUT_OF_ACTION ? battle->profiles[figure].counts : 0;
    Decimal from_this_turn = min_int(counts, force->lost_now);
    force->lost_now -= from_this_turn;
    force->lost_before = max_int(0, force->lost_before - (counts - from_this_turn));
    battle->figures[figure].band = figure;
}

void jungle_adjusted(Play *play, const State *before, const char *note) {
    (void)note;
    Battle battle = battle_of(play);
    const Figure *was = state_part(before, battle.setting->figures_at);
    for (int i = 0; i < battle.setting->figures; i++) {
        Figure *figure = &battle.figures[i];
        if (was[i].status != STANDING && figure->status == STANDING) {
            stand_again(&battle, i, was[i].status);
        } else if (was[i].status == STANDING && figure->status == OUT_OF_ACTION) {
            Band band = {0};
            FOR_SPAN (member, figures_of(&battle, battle.profiles[i].side)) {
                if (was[member].status == STANDING && was[member].band == was[i].band) {
                    band_add(&band, member);
                }
            }
            jungle_fell(&battle, i);
            jungle_rechain(&battle, &band);
        }
    }
    const ForceState *had = state_part(before, battle.setting->forces_at);
    if (had[0].points != battle.forces[0].points || had[1].points != battle.forces[1].points) {
        jungle_carry_on(&battle);
    }
}

// The last of a group to stand is the first to fall.
static void say_of_losses(const Battle *battle, int piece, Sayings *sayings) {
    bool is_group = piece >= battle->setting->figures;
    int standing = NONE;
    int fallen = NONE;
    for (int figure = 0; figure < battle->setting->figures; figure++) {
        if (figure == piece || piece_unit(battle->game, figure) == piece) {
            Status status = battle->figures[figure].status;
            standing = status == STANDING ? figure : standing;
            fallen = status == OUT_OF_ACTION && fallen == NONE ? figure : fallen;
        }
    }
    sayings->piece = standing;
    saying_add_if(sayings, standing != NONE, is_group ? "loses a figure" : "falls", "status=out");
    sayings->piece = fallen;
    saying_add_if(sayings, fallen != NONE, is_group ? "gets a figure back" : "is back on his feet",
                  "status=standing");
    sayings->piece = piece;
}

void jungle_sayings(const Play *play, int piece, Sayings *sayings) {
    Battle battle = battle_of(play);
    say_of_losses(&battle, piece, sayings);
    Band band = jungle_band(&battle, piece);
    if (band.count == 0) {
        return;
    }
    Markers markers = jungle_markers(&battle, &band);
    saying_add_if(sayings, true, markers.under_fire ? "rallies" : "comes under fire",
                  "under_fire=%s", markers.under_fire ? "no" : "yes");
    saying_add_if(sayings, markers.loaded < markers.armed, "is loaded", "unloaded=no");
    saying_add_if(sayings, markers.loaded > 0, "must load", "unloaded=yes");
    saying_add_if(sayings, battle.figures[band.at[0]].hidden, "is seen", "hidden=no");
}

int jungle_roll_call(const Play *play, int side, Lot *lots) {
    Battle battle = battle_of(play);
    FOR_SPAN (figure, figures_of(&battle, side)) {
        *lots++ = battle.figures[figure].status == OUT_OF_ACTION ? LOT_DOWN : LOT_FIT;
    }
    return side_troops(play->game, side).count;
}
