// The Shoot and Load actions.
#include "game/scenario_events.h"
#include "rules/jungle/chapters.h"

Band jungle_shooters(const Battle *battle, const Band *band) {
    Band shooters;
    shooters.count = 0;
    EACH (member, *band) {
        if (shots_of(battle, *member) > 0 && !battle->figures[*member].unloaded) {
            band_add(&shooters, *member);
        }
    }
    return shooters;
}

static bool has_figure_of(const Battle *battle, const Band *band, int unit) {
    EACH (member, *band) {
        if (battle->profiles[*member].unit == unit) {
            return true;
        }
    }
    return false;
}

bool jungle_has_shot_at(const Battle *battle, const Band *shooters, const Band *target) {
    EACH (shot, battle->clock->shots) {
        if (has_figure_of(battle, shooters, shot->by) && has_figure_of(battle, target, shot->at)) {
            return true;
        }
    }
    return false;
}

static Fire fire_of(const Battle *known, const Action *action) {
    Band band = jungle_band(known, action->actor);
    return (Fire){band, jungle_shooters(known, &band), jungle_band(known, action->target),
                  !jungle_is_led(known, &band)};
}

typedef enum Doubt { DOUBT_NONE, DOUBT_NOT_PRESSING, DOUBT_NO_THREAT } Doubt;

// What the shooters would have to be talked into.
static Doubt doubt_about(const Battle *known, const Fire *fire, FieldOfFire aim) {
    if (!aim.pressing) {
        return DOUBT_NOT_PRESSING;
    }
    bool will_shoot = !fire->unled || jungle_has_shot_at(known, &fire->target, &fire->band) ||
                      ask_within(known->play, PIECES(fire->band), PIECES(fire->target),
                                 known->rules->leadership.threat);
    return will_shoot ? DOUBT_NONE : DOUBT_NO_THREAT;
}

static Verdict check_aim(const Battle *known, const Action *action) {
    Play *play = known->play;
    Fire fire = fire_of(known, action);
    FieldOfFire aim = jungle_ask_aim(known, &fire);
    Title target = jungle_title(known, &fire.target);
    INSIST(play, aim.clear, AGAINST_THE_RULES,
           "nobody who is loaded and out of contact has a clear shot at " BAND, TITLED(target));
    Doubt doubt =
        jungle_markers(known, &fire.band).daring ? DOUBT_NONE : doubt_about(known, &fire, aim);
    INSIST(play, doubt != DOUBT_NOT_PRESSING, AGAINST_THE_RULES,
           "shooters must fire at the most pressing threat, and there is one nearer than " BAND,
           TITLED(target));
    INSIST(play, doubt != DOUBT_NO_THREAT, AGAINST_THE_RULES,
           "with no character within %s, a group shoots only at an immediate threat",
           spell_length(known->rules->leadership.reach).text);
    return ALLOWED;
}

Verdict jungle_check_shoot(Play *play, const Action *action) {
    Battle known = battle_known_to(play, play->state->to_act);
    Band band;
    Band target;
    REQUIRE(jungle_check_actor(&known, action->actor, STAGE_ACTIONS, &band));
    REQUIRE(jungle_check_target(&known, action->target, &target));
    Markers markers = jungle_markers(&known, &band);
    if (markers.loaded == 0) {
        Title title = jungle_title(&known, &band);
        return REFUSE(play, IMPOSSIBLE, BAND " %s", TITLED(title),
                      markers.armed == 0 ? "cannot shoot, having no weapon for it"
                                         : "must load before shooting again");
    }
    INSIST(play, action->option == NONE || is_crew(&known, band.at[0]), IMPOSSIBLE,
           "only a cannon has a choice of round shot or canister");
    REQUIRE(jungle_check_cost(&known, known.rules->costs.shoot, "shooting"));
    return check_aim(&known, action);
}

// The hits on one band.
typedef struct Tally {
    Band target;
    SHORT_LIST(bool, MOST_IN_BAND) doubled; // for each hit
} Tally;
typedef SHORT_LIST(Tally, MOST_IN_BAND) Tallies;

static Tally *tally_for(Tallies *tallies, const Band *target) {
    EACH (tally, *tallies) {
        if (tally->target.at[0] == target->at[0]) {
            return tally;
        }
    }
    tallies->at[tallies->count] = (Tally){*target};
    return &tallies->at[tallies->count++];
}

static void unload(Battle *battle, int shooter) {
    Figure *figure = &battle->figures[shooter];
    Loading loading = battle->profiles[shooter].loading;
    if (loading == LOADING_MAGAZINE && battle->plan->options.magazine_reload) {
        figure->shots = min_int(figure->shots + 1, battle->rules->shooting.magazine);
        figure->unloaded = figure->shots == battle->rules->shooting.magazine;
    } else {
        figure->unloaded = loading == LOADING_USUAL || loading == LOADING_SLOW;
    }
}

static void note_exchange(Battle *battle, int shooter, const Band *target) {
    Clock *clock = battle->clock;
    EACH (member, *target) {
        if (clock->shots.count < COUNT_OF(clock->shots.at) &&
            !jungle_has_shot_at(battle, &(Band){1, {shooter}}, &(Band){1, {*member}})) {
            clock->shots.at[clock->shots.count++] =
                (Exchange){battle->profiles[shooter].unit, battle->profiles[*member].unit};
        }
    }
}

// Each of a crew notes whether the gun is loaded, since any of them may become its gunner.
static Band sharing_weapon(const Battle *battle, int figure) {
    const Unit *unit = &battle->setting->units.at[battle->profiles[figure].unit];
    Band sharers = {1, {figure}};
    for (int i = figure + 1; is_gunner(battle, figure) && i < unit->first + unit->count; i++) {
        band_add(&sharers, i);
    }
    return sharers;
}

void jungle_open_fire(Battle *battle, int shooter, const Band *target) {
    Band sharers = sharing_weapon(battle, shooter);
    EACH (sharer, sharers) {
        Figure *figure = &battle->figures[*sharer];
        if (figure->band == battle->figures[shooter].band) {
            figure->unexpected |= figure->hidden;
            figure->hidden = false;
        }
        unload(battle, *sharer);
    }
    note_exchange(battle, shooter, target);
}

static bool has_character(const Battle *battle, const Band *band) {
    EACH (member, *band) {
        if (battle->profiles[*member].character) {
            return true;
        }
    }
    return false;
}

static void shoot_one(Battle *known, const Fire *fire, int shooter, bool under_fire,
                      Tallies *tallies) {
    Play *play = known->play;
    const Profile *profile = &known->profiles[shooter];
    ShotLine line = jungle_order_shot(known, fire, shooter);
    if (line.band == 0) {
        return;
    }
    Band target = line.instead != NONE ? jungle_band(known, line.instead) : fire->target;
    if (line.instead != NONE) {
        Title title = jungle_title(known, &target);
        TELL(play, "shoot", shooter, "%s can see only " BAND ".", piece_name(play->game, shooter),
             TITLED(title));
    }
    Length range = jungle_band_limit(&known->rules->weapons.at[profile->weapon],
                                     profile->band_bonus, line.band);
    Shot shot = {.weapon = profile->weapon,
                 .range = range != NONE ? range : INT_MAX,
                 .band_bonus = profile->band_bonus,
                 .cover = line.cover,
                 .character = profile->character,
                 .through_own = line.through_own,
                 .under_fire = under_fire,
                 .bunched = line.bunched,
                 .past_friends = line.past_friends,
                 .shielded = line.shielded,
                 .target_character = is_lone_character(known, &target),
                 .handicap = known->plan->sides[profile->side].handicap.firing,
                 .die = profile->shooting_die,
                 .is_plain = !play_has_map(play) && !has_character(known, &target)};
    jungle_open_fire(known, shooter, &target);
    dice_hand_to(&play->dice, shooter);
    for (int left = shots_of(known, shooter); left > 0; left--) {
        ShotResult result = jungle_shot(known->rules, &play->dice, &shot);
        if (result.shooter_die == NONE) {
            return;
        }
        Tally *tally = tally_for(tallies, &target);
        if (result.casualty) {
            tally->doubled.at[tally->doubled.count++] = result.doubled;
        }
    }
    if (known->figures[shooter].unexpected) {
        jungle_surprise(known, other_side(profile->side));
    }
}

// Returns whether anyone fell.
static bool deal_hits(Battle *known, const Fire *fire, const Tally *tally) {
    Play *play = known->play;
    if (tally->doubled.count == 0) {
        return false;
    }
    Exposure exposure = tally->target.count > 1
                            ? jungle_ask_exposure(known, &fire->shooters, &tally->target)
                            : (Exposure){tally->target};
    Band fallen = {0};
    Band shown = fire->shooters; // one who had no shot may still be hidden
    LIST_KEEP(shooter, shown, !known->figures[shooter].hidden);
    dice_hand_to(&play->dice, shown.at[0]);
    EACH (doubled, tally->doubled) {
        int hit = exposure.figures.at[jungle_deal_hit(known->rules, &play->dice,
                                                      exposure.figures.count, exposure.in_file)];
        bool survives = known->profiles[hit].character && !*doubled;
        if (exposure.figures.count > 1) {
            DICE_OUTCOME(&play->dice, NULL, "%s%s", piece_name(play->game, hit),
                         band_has(&fallen, hit) ? " again"
                         : survives             ? ", a character, who falls only to double"
                                                : "");
        }
        if (!survives && !band_has(&fallen, hit)) {
            band_add(&fallen, hit);
        }
    }
    EACH (figure, fallen) {
        jungle_fell(known, *figure);
    }
    return fallen.count > 0;
}

void jungle_come_under_fire(Battle *battle, const Band *band, bool took_loss) {
    Markers markers = jungle_markers(battle, band);
    bool is_steady = true;
    bool has_survivors = false;
    EACH (member, *band) {
        const Profile *profile = &battle->profiles[*member];
        is_steady &= profile->steady || profile->character;
        has_survivors |=
            battle->figures[*member].status == STANDING && !battle->figures[*member].hidden;
    }
    if (is_steady && !took_loss) {
        return;
    }
    bool was_motivated = markers.motivation > 0 || markers.daring;
    EACH (member, *band) {
        Figure *figure = &battle->figures[*member];
        const Profile *profile = &battle->profiles[*member];
        figure->motivation = 0;
        figure->daring = false;
        figure->under_fire |=
            (took_loss || !was_motivated) && (!profile->character || profile->nco);
    }
    if (has_survivors && (was_motivated || !markers.under_fire)) {
        TELL(battle->play, "under_fire", NONE, "%s.",
             !was_motivated ? "The group is marked as under fire"
             : took_loss    ? "The group loses its motivation, and is marked as under fire"
                            : "The group loses its motivation");
        TELL_CAPTION(battle->play, "%s", was_motivated && !took_loss ? "checked" : "under fire");
    }
}

// Only once they have shot is it known who has shown himself, and so may be named.
static void word_volley(const Battle *known, const Fire *fire, Event *event) {
    int cost = known->rules->costs.shoot;
    Title title = jungle_title_as_seen(known, &fire->band);
    Title target = jungle_title(known, &fire->target);
    bool is_gun = is_crew(known, fire->band.at[0]);
    event->actor = event->from.x == NONE ? title.piece : event->actor;
    event->text =
        arena_format(known->play->log->arena, BAND " %s%s%s at " BAND " (%d %s).", TITLED(title),
                     is_gun ? "fire" : "shoot", title.s, is_gun ? " canister" : "", TITLED(target),
                     cost, plural(cost, "point", "points"));
}

static void shoot_volley(Battle *known, const Fire *fire, bool under_fire) {
    Play *play = known->play;
    int told = play->log ? play->log->events.count : 0;
    TELL(play, "shoot", fire->band.at[0], "");
    if (jungle_audience(known, &fire->band) == EVERYONE) {
        jungle_tell_move(known, &fire->band);
        tell_target(play, fire->target.at[0]);
    } else {
        tell_aim(play, fire->target.at[0]);
    }

    Tallies tallies;
    tallies.count = 0;
    EACH (shooter, fire->shooters) {
        shoot_one(known, fire, *shooter, under_fire, &tallies);
    }
    if (play->log) {
        word_volley(known, fire, &play->log->events.at[told]);
    }
    Battle battle = battle_of(play);
    EACH (tally, tallies) {
        Band whole = jungle_band(&battle, tally->target.at[0]);
        bool took_loss = deal_hits(known, fire, tally);
        jungle_come_under_fire(&battle, &whole, took_loss);
        if (took_loss) {
            jungle_rechain(&battle, &whole);
        }
    }
}

void jungle_shoot(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Battle known = battle_known_to(play, play->state->to_act);
    Fire fire = fire_of(&known, action);
    Markers markers = jungle_markers(&known, &fire.band);
    if (markers.daring && doubt_about(&known, &fire, jungle_ask_aim(&known, &fire)) != DOUBT_NONE) {
        jungle_spend_daring(&known, &fire.band);
    }
    if (jungle_fires_round_shot(&known, &fire, action)) {
        jungle_fire_round_shot(&known, &fire);
    } else {
        shoot_volley(&known, &fire, markers.under_fire);
    }
    trigger_events(play, TRIGGER_SHOT, play->state->to_act, NONE);
    jungle_pay(&battle, &fire.band, battle.rules->costs.shoot);
    jungle_carry_on(&battle);
}

// Load

Verdict jungle_check_load(Play *play, const Action *action) {
    Battle known = battle_known_to(play, play->state->to_act);
    Band band;
    REQUIRE(jungle_check_actor(&known, action->actor, STAGE_ACTIONS, &band));
    Markers markers = jungle_markers(&known, &band);
    INSIST(play, markers.loaded != markers.armed, IMPOSSIBLE, "there is nothing to load");
    REQUIRE(jungle_check_crew(&known, &band, "load"));
    return jungle_check_cost(&known, known.rules->costs.load, "loading");
}

static void reload(Figure *figure) {
    figure->unloaded = false;
    figure->shots = 0;
}

void jungle_load(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Band band = jungle_band(&battle, action->actor);
    int cost = battle.rules->costs.load;
    EACH (member, band) {
        Band sharers = sharing_weapon(&battle, *member);
        EACH (sharer, sharers) {
            reload(&battle.figures[*sharer]);
        }
    }
    Title title = jungle_title_as_seen(&battle, &band);
    TELL_ONLY(play, jungle_audience(&battle, &band), "load", title.piece, BAND " load%s (%d %s).",
              TITLED(title), title.s, cost, plural(cost, "point", "points"));
    jungle_pay(&battle, &band, cost);
    jungle_carry_on(&battle);
}

void jungle_reload_free(Battle *battle) {
    for (int figure = 0; figure < battle->setting->figures; figure++) {
        if (battle->profiles[figure].loading != LOADING_SLOW) {
            reload(&battle->figures[figure]);
        }
    }
}
