#include "rules/jungle/script/outlook.h"

#include "game/offers.h"

const struct Chances *jungle_work_out_chances(const Values *rules, Arena *arena) {
    Chances *chances = ARENA_NEW(arena, Chances, 1);
    for (int own = 0; own < RUNGS; own++) {
        for (int other = 0; other < RUNGS; other++) {
            Melee duel = {rules->ladder[own], {1, {rules->ladder[other]}}};
            chances->beats[own][other] =
                odds_chance(&jungle_melee_procedure, rules, &duel, "falls", FALLS_MOB, FALLS_MOB);
        }
    }
    return chances;
}

void script_consider(Situation *situation, Action action, int worth, int cost, const char *why) {
    if (cost <= situation->points) {
        options_add(&situation->options,
                    (Option){action, worth / max_int(1, cost), why, situation->rank});
    }
}

// Sizing up

Style script_style_of(const Battle *known, int figure) {
    const Profile *profile = &known->profiles[figure];
    if (profile->weapon == NONE) {
        return profile->unarmed ? STYLE_BAGGAGE : STYLE_SPEARS;
    }
    const Weapon *weapon = &known->rules->weapons.at[profile->weapon];
    return weapon->handy && weapon->stopped_by_shields ? STYLE_SPEARS : STYLE_RIFLES;
}

static void size_up(const Battle *known, Party *party) {
    const Band *band = &party->band;
    int last = band->at[band->count - 1];
    party->markers = jungle_markers(known, band);
    party->style = script_style_of(known, last);
    party->is_character = is_lone_character(known, band);
    party->centre = map_centre(known->play, PIECES(*band));
    party->reach = jungle_charge_length(known, last) + known->rules->figures.contact;
    int64_t furthest = 0;
    EACH (member, *band) {
        int64_t distance = distance_squared(party->centre, point_of(known->play, *member));
        furthest = distance > furthest ? distance : furthest;
    }
    party->radius = (Length)root_rounded_up(furthest);
}

static void list_parties(const Battle *known, int side, Parties *parties) {
    int party_of[MOST_FIGURES]; // by the band's first figure
    parties->count = 0;
    FOR_SPAN (figure, figures_of(known, side)) {
        party_of[figure] = NONE;
        if (!is_present(known, figure)) {
            continue;
        }
        int *party = &party_of[known->figures[figure].band];
        if (*party == NONE) {
            *party = parties->count++;
            parties->at[*party].band.count = 0;
        }
        band_add(&parties->at[*party].band, figure);
    }
    EACH (party, *parties) {
        size_up(known, party);
    }
}

static int64_t menace_of(const Party *enemy, Length apart) {
    return enemy->style == STYLE_RIFLES ? (int64_t)enemy->markers.armed * INT_MAX / (INCH + apart)
                                        : 0;
}

static Outlook outlook_of(const Situation *situation, const Party *party) {
    Outlook outlook = {party};
    Length least = INT_MAX;
    Length next_least = INT_MAX;
    Length touching = party->radius + situation->known->rules->figures.contact;
    bool may_touch = false;
    int64_t most_menace = 0;
    EACH (enemy, situation->enemy) {
        Length apart = distance_between(party->centre, enemy->centre);
        Length gap = apart - enemy->radius / 2;
        may_touch |= apart <= touching + enemy->radius;
        if (menace_of(enemy, apart) > most_menace) {
            most_menace = menace_of(enemy, apart);
            outlook.marksmen = enemy;
        }
        if (gap < least) {
            outlook.next = outlook.nearest;
            next_least = least;
            outlook.nearest = enemy;
            least = gap;
        } else if (gap < next_least) {
            outlook.next = enemy;
            next_least = gap;
        }
    }
    for (int i = 0; i < party->band.count && may_touch && !outlook.is_engaged; i++) {
        outlook.is_engaged = is_in_contact(situation->known, party->band.at[i]);
    }
    outlook.is_led = jungle_is_led(situation->known, &party->band);
    outlook.is_needed = party->is_character && situation->has_fighters;
    outlook.is_lying_in_wait = !situation->is_pressed && outlook.nearest &&
                               party->style == STYLE_SPEARS &&
                               jungle_audience(situation->known, &party->band) != EVERYONE;
    outlook.is_in_ambush = true;
    EACH (member, party->band) {
        outlook.is_in_ambush &= lies_still(situation->known, *member);
    }
    return outlook;
}

// Gathering

static void weigh_gathering(Situation *situation, const Outlook *outlook) {
    const Battle *known = situation->known;
    const Party *leader = outlook->party;
    if (!leader->is_character || outlook->is_engaged || !outlook->nearest) {
        return;
    }
    int parts = 0;
    int largest = 0;
    int extras = 0;
    EACH (party, situation->own) {
        if (!party->is_character && !party->markers.gathered && party->style == leader->style &&
            !is_crew(known, party->band.at[0]) &&
            points_within(leader->centre, party->centre,
                          party->radius + known->rules->figures.chain)) {
            parts++;
            largest = max_int(largest, party->band.count);
            extras += party->band.count;
        }
    }
    Action gather = action_of(VERB_GATHER, leader->band.at[0]);
    if (known->figures[gather.actor].may_gather_free && parts > 0 &&
        leader->style == STYLE_SPEARS) {
        script_consider(situation, gather, 10 * A_FIGURE, 0,
                        "the Gather is free, and the band will surge");
    } else if (parts > 1 && largest < 4) {
        script_consider(situation, gather, (extras - largest) * A_FIGURE / 5,
                        known->rules->costs.gather, "scattered men will act as one");
    }
}

// After close combat, spears stay in the fight and everyone else gets clear.
static void weigh_aftermath(Situation *situation, const Party *party) {
    Stage stage = situation->known->clock->stage;
    int first = party->band.at[0];
    if (situation->known->figures[first].fortune != jungle_fortune_awaited(stage)) {
        return;
    }
    if (stage == STAGE_RUNNING && party->style != STYLE_SPEARS) {
        const Party *enemy = outlook_of(situation, party).nearest;
        Action run = action_of(VERB_RUN, first);
        run.manner = BACKWARD;
        if (enemy &&
            line_between(situation->known, enemy->centre, party->centre).cover != COVER_HARD) {
            script_consider(situation, run, A_FIGURE, 0, "getting clear of the fight");
        }
    } else if (stage != STAGE_RUNNING && party->style == STYLE_SPEARS) {
        script_consider(situation, action_of(VERB_SHIFT, first), A_FIGURE, 0,
                        "keeping up the fight");
    }
}

// A turn's work is lost if it is put off, so it comes before all but the best of attacks.
static void weigh_errand(Situation *situation, Outlook *outlook) {
    const Battle *known = situation->known;
    const Band *band = &outlook->party->band;
    Action action;
    const char *why;
    outlook->assignment = assignment_of(known->play, PIECES(*band));
    outlook->is_lying_in_wait &= !is_sent(&outlook->assignment);
    if (choose_aim_action(known->play, &outlook->assignment, band->at[0], &action, &why)) {
        script_consider(situation, action, 4 * A_FIGURE, known->rules->costs.load,
                        action.verb == VERB_WORK ? "there is work to do here" : "getting away");
    }
}

// Hunters weigh an attack on their quarry, however many others are nearer.
static void mark_quarry(const Situation *situation, Outlook *outlook) {
    EACH (enemy, situation->enemy) {
        if (enemy != outlook->nearest && band_has(&enemy->band, outlook->assignment.quarry)) {
            outlook->next = enemy;
        }
    }
}

// A party's Move takes longest to weigh, so it is put off until it might be the best thing to do.
typedef struct Mind {
    Outlook outlook;
    Intent move;
} Mind;
typedef LIST(Mind) Minds;

static void weigh_party(Situation *situation, const Party *party, Mind *mind) {
    if (situation->known->clock->stage != STAGE_ACTIONS) {
        weigh_aftermath(situation, party);
        mind->move.hope = 0;
        return;
    }
    Outlook *outlook = &mind->outlook;
    *outlook = outlook_of(situation, party);
    bool may_attack = !game_has_civilians(situation->known->game);
    weigh_errand(situation, outlook);
    if (outlook->assignment.errand == ERRAND_HUNT) {
        mark_quarry(situation, outlook);
    }
    outlook->shot = may_attack ? script_weigh_shooting(situation, outlook) : 0;
    if (may_attack && outlook->assignment.errand != ERRAND_SHELTER) {
        script_weigh_charging(situation, outlook);
    }
    mind->move = script_intend_move(situation, outlook);
    weigh_gathering(situation, outlook);
}

// The most hopeful of the Moves that might match the best option so far, or NULL.
static Intent *next_to_weigh(const Options *options, Minds minds) {
    Intent *next = NULL;
    int most = options->count > 0 ? options->at[0].worth - 1 : 0;
    EACH (mind, minds) {
        if (mind->move.hope > most) {
            next = &mind->move;
            most = next->hope;
        }
    }
    return next;
}

static bool would_succeed(const Battle *known, const Action *action) {
    return (action->verb != VERB_CHARGE || script_has_way_in(known, action)) &&
           offers_would_allow(known->play, action);
}

static const Option *best_option(Situation *situation, Minds minds) {
    Options *options = &situation->options;
    for (;;) {
        Intent *move = next_to_weigh(options, minds);
        if (move) {
            situation->rank = (int)(move->outlook->party - situation->own.at);
            script_weigh_moving(situation, *move);
            move->hope = 0;
        } else if (options->count == 0) {
            return NULL;
        } else if (would_succeed(situation->known, &options->at[0].action)) {
            return options->at;
        } else {
            options_drop_best(options);
        }
    }
}

// It would not win if time ran out now, or the enemy is getting near to winning at once.
static bool is_pressed(const Situation *situation) {
    const Battle *known = situation->known;
    EACH (objective, known->setting->prizes) {
        Point place = feature_of(known->game, objective->site)->centre;
        EACH (enemy, situation->enemy) {
            if (objective->side != situation->side && objective->kind == TASK_REACH &&
                !enemy->is_character &&
                points_within(enemy->centre, place, 3 * known->rules->movement.group)) {
                return true;
            }
        }
    }
    return jungle_side_ahead(known) != situation->side;
}

static bool has_fighters(const Situation *situation) {
    EACH (group, situation->own) {
        if (group->band.count > 2 && group->style != STYLE_BAGGAGE &&
            !situation->known->profiles[group->band.at[0]].character) {
            return true;
        }
    }
    return false;
}

static int name_for(const Battle *known, int figure) {
    Band band = jungle_band(known, figure);
    return jungle_title(known, &band).piece;
}

Action jungle_script(const Play *play) {
    Play reading = *play;
    reading.table = NULL;
    Battle known = battle_known_to(&reading, play->state->to_act);
    Situation situation;
    situation.known = &known;
    situation.side = play->state->to_act;
    situation.points = known.forces[situation.side].points;
    situation.options.count = 0;

    Party parties[MOST_FIGURES];
    situation.own.at = parties;
    list_parties(&known, situation.side, &situation.own);
    situation.enemy.at = parties + situation.own.count;
    list_parties(&known, other_side(situation.side), &situation.enemy);
    situation.is_pressed = is_pressed(&situation);
    situation.has_fighters = has_fighters(&situation);
    Mind minds[MOST_FIGURES];
    for (int i = 0; i < situation.own.count; i++) {
        situation.rank = i;
        weigh_party(&situation, &situation.own.at[i], &minds[i]);
    }
    const Option *best =
        best_option(&situation, (Minds){.at = minds, .count = situation.own.count});
    SAY(play, "%s", best ? best->why : "nothing more is worth doing");
    if (!best) {
        return action_of(VERB_PASS, NONE);
    }
    Action action = best->action;
    action.actor = name_for(&known, action.actor);
    action.target = action.target != NONE ? name_for(&known, action.target) : NONE;
    return action;
}
