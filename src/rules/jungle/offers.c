// The choices put to a player. Unless the scenario allows measuring, nothing here depends on the
// range to an enemy, so nothing tells whether a charge would reach.
#include "rules/jungle/chapters.h"
#include "skirmish/assignments.h"

// On a map these are the nearest. With none, any enemy may be the nearest, so all are offered.
enum { TARGETS_OFFERED = 3, CHARGES_OFFERED = 2 };

typedef struct Menu {
    const Battle *known;
    Offers *offers;
    Band band;
    Title title;
    bool has_map, may_measure, is_led;
    PieceList enemies; // a figure of each band, the nearest first
} Menu;

static Action action_for(const Menu *menu, int verb) {
    return action_of(verb, menu->title.piece);
}

static void list_enemies(Menu *menu) {
    const Battle *known = menu->known;
    int64_t gaps[MOST_FIGURES];
    menu->enemies.count = 0;
    FOR_SPAN (figure, figures_of(known, other_side(band_side(known, &menu->band)))) {
        Band enemy = jungle_band(known, figure);
        if (enemy.count > 0 && enemy.at[0] == figure) {
            gaps[menu->enemies.count] =
                menu->has_map ? map_gap(known->play, PIECES(menu->band), PIECES(enemy)).length : 0;
            list_add_if(&menu->enemies, true, figure);
        }
    }
    pieces_sort(menu->enemies.at, gaps, menu->enemies.count);
}

static const char *word_range(const Menu *menu, const Band *enemy) {
    if (!menu->may_measure) {
        return "";
    }
    return arena_format(
        menu->offers->arena, ", %s away",
        spell_length(map_gap(menu->known->play, PIECES(menu->band), PIECES(*enemy)).length).text);
}

// Shooting

// The odds are those of the nearest shooter who has a shot, taken for them all.
static bool foresee_volley(const Menu *menu, const Band *enemy, Volley *volley) {
    const Battle *known = menu->known;
    Band shooters = jungle_shooters(known, &menu->band);
    Length nearest = INT_MAX;
    *volley = (Volley){0};
    EACH (shooter, shooters) {
        Sighting sighting = jungle_sight_shot(known, *shooter, enemy);
        if (sighting.mark == NONE) {
            continue;
        }
        const Profile *profile = &known->profiles[*shooter];
        const ShotLine *line = &sighting.line;
        Length range = range_between(known->play, *shooter, sighting.mark);
        volley->shooters += shots_of(known, *shooter);
        if (range < nearest && (!profile->character || shooters.count == 1 || nearest == INT_MAX)) {
            nearest = profile->character ? INT_MAX - 1 : range;
            CoverRank cover = cover_between(known, *shooter, sighting.mark);
            volley->shot = (Shot){profile->weapon,
                                  menu->may_measure ? range : 0,
                                  profile->band_bonus,
                                  menu->may_measure ? line->cover : cover,
                                  profile->character,
                                  line->through_own,
                                  jungle_markers(known, &menu->band).under_fire,
                                  line->bunched,
                                  line->past_friends,
                                  line->shielded,
                                  is_lone_character(known, enemy),
                                  known->plan->sides[profile->side].handicap.firing,
                                  profile->shooting_die};
        }
    }
    Exposure exposure = jungle_exposure(known, &shooters, enemy);
    volley->targets = exposure.figures.count;
    volley->in_file = exposure.in_file;
    return volley->shooters > 0 && volley->targets > 0;
}

static void offer_volley(const Menu *menu, Action shoot, const Band *enemy) {
    Title target = jungle_title(menu->known, enemy);
    Volley volley;
    bool has_odds =
        menu->has_map && offers_want_odds(menu->offers) && foresee_volley(menu, enemy, &volley);
    OFFER(menu->offers, shoot, BAND ": %s at " BAND "%s%s", TITLED(menu->title),
          shoot.option == CANISTER ? "canister" : "shoot", TITLED(target), word_range(menu, enemy),
          has_odds && !menu->may_measure ? " (odds at close range)" : "");
    if (has_odds) {
        offers_add_odds(menu->offers, &jungle_volley_procedure, &volley, "casualties");
    }
}

// The odds are of the enemy's losses. Friends on the line are warned of.
static void offer_round_shot(const Menu *menu, Action shoot, const Band *enemy) {
    const Battle *known = menu->known;
    int gunner = menu->band.at[0];
    Laying laying = menu->has_map && offers_want_odds(menu->offers)
                        ? jungle_lay_gun(known, gunner, enemy)
                        : (Laying){NONE};
    bool has_odds = laying.mark != NONE;
    Title target = jungle_title(known, enemy);
    OFFER(menu->offers, shoot, BAND ": round shot at " BAND "%s%s%s", TITLED(menu->title),
          TITLED(target), word_range(menu, enemy),
          has_odds && laying.friends > 0 ? ", with friends on its line" : "",
          has_odds && !menu->may_measure ? " (odds at close range)" : "");
    if (!has_odds) {
        return;
    }
    RoundShot ball = jungle_round_shot_of(
        known, gunner, menu->may_measure ? range_between(known->play, gunner, laying.mark) : 0);
    EACH (figure, laying.flight.figures) {
        const Profile *profile = &known->profiles[*figure];
        int *counts[2][2] = {{&ball.extras, &ball.characters},
                             {&ball.sheltered_extras, &ball.sheltered_characters}};
        *counts[band_has(&laying.flight.sheltered, *figure)][profile->character] +=
            profile->side != known->profiles[gunner].side;
    }
    offers_add_odds(menu->offers, &jungle_round_shot_procedure, &ball, "casualties");
}

static void offer_shots(const Menu *menu) {
    int offered = 0;
    for (int i = 0; i < menu->enemies.count && (offered < TARGETS_OFFERED || !menu->has_map); i++) {
        Band enemy = jungle_band(menu->known, menu->enemies.at[i]);
        Action shoot = action_for(menu, VERB_SHOOT);
        shoot.target = jungle_title(menu->known, &enemy).piece;
        if (!offers_would_allow(menu->known->play, &shoot)) {
            continue;
        }
        offered++;
        if (is_crew(menu->known, menu->band.at[0])) {
            shoot.option = ROUND_SHOT;
            offer_round_shot(menu, shoot, &enemy);
            shoot.option = CANISTER;
        }
        offer_volley(menu, shoot, &enemy);
    }
}

// Charging

static void offer_charge(const Menu *menu, Action charge, const Band *enemy, const char *company,
                         const char *name) {
    if (!offers_would_allow(menu->known->play, &charge)) {
        return;
    }
    Title target = jungle_title(menu->known, enemy);
    OFFER(menu->offers, charge, BAND ": charge " BAND "%s%s%s%s", TITLED(menu->title),
          TITLED(target), company, name, word_range(menu, enemy),
          menu->is_led ? "" : " (with no character near, they go only if it is close)");
}

static void offer_charges(const Menu *menu) {
    const Battle *known = menu->known;
    for (int i = 0; i < menu->enemies.count && (i < CHARGES_OFFERED || !menu->has_map); i++) {
        Band enemy = jungle_band(known, menu->enemies.at[i]);
        Action charge = action_for(menu, VERB_CHARGE);
        charge.target = jungle_title(known, &enemy).piece;
        offer_charge(menu, charge, &enemy, "", "");
        if (i > 0 || !is_lone_character(known, &menu->band)) {
            continue;
        }
        Action with_crowd = charge;
        with_crowd.option = CHARGE_WITH_CROWD;
        offer_charge(menu, with_crowd, &enemy, " with a crowd", "");
        EACH (unit, known->setting->units) {
            if (unit->piece != unit->first && menu->has_map) {
                charge.others.count = 1;
                charge.others.at[0] = unit->piece;
                offer_charge(menu, charge, &enemy, " with ", unit->plan->name);
            }
        }
    }
}

// Moving

static void offer_move(const Menu *menu, Action move, const char *how, const char *name) {
    const Battle *known = menu->known;
    if (!offers_would_allow(known->play, &move)) {
        return;
    }
    const char *cost = "";
    if (offers_want_odds(menu->offers) && menu->has_map && move.verb == VERB_MOVE) {
        March march = jungle_march_of(known, &menu->band, &move);
        int ground = jungle_foresee_march(known, &march).ground;
        int points = move_cost(known, band_side(known, &menu->band), ground);
        cost = arena_format(menu->offers->arena, " (%s, %d %s)", ground_name(known, ground), points,
                            plural(points, "point", "points"));
    }
    OFFER(menu->offers, move, BAND ": %s%s%s", TITLED(menu->title), how, name, cost);
}

static void offer_trail(const Menu *menu, Point centre) {
    const Battle *known = menu->known;
    if (known->setting->tracks.count == 0) {
        return;
    }
    const Track *track = tracks_nearest(known->setting->tracks, centre);
    Length along = track_along(track, centre);
    if (!points_within(centre, track_point(track, along), known->rules->movement.group / 2)) {
        return;
    }
    for (int end = 0; end < 2; end++) {
        Action move = action_for(menu, VERB_MOVE);
        move.manner = BY_TRAIL;
        move.to =
            table_clamp(&known->game->table, track->points.at[end ? 0 : track->points.count - 1]);
        offer_move(menu, move, "follow the trail ",
                   compass_words[nearest_heading(bearing_between(centre, move.to))]);
    }
}

static void offer_errand(const Menu *menu) {
    Assignment assignment = assignment_of(menu->known->play, PIECES(menu->band));
    if (is_sent(&assignment) || assignment.errand == ERRAND_SUPPORT) {
        Action move = action_for(menu, VERB_MOVE);
        move.to = assignment.goal;
        offer_move(menu, move, "move toward ", assignment.aim);
    }
}

// A group with no character may close only on an enemy who is near, so for it that would be a tape.
static void offer_moves(const Menu *menu) {
    const Battle *known = menu->known;
    Action move = action_for(menu, VERB_MOVE);
    if (!menu->has_map) {
        offer_move(menu, move, "move", "");
        return;
    }
    Point centre = map_centre(known->play, PIECES(menu->band));
    Bearing ahead = place_of(known->play, menu->band.at[0])->facing;
    bool may_advance = menu->is_led || menu->may_measure || menu->enemies.count == 0;
    if (may_advance) {
        offer_trail(menu, centre);
        offer_errand(menu);
        EACH (objective, known->setting->prizes) {
            Action toward = move;
            toward.feature = objective->site;
            if (objective - known->setting->prizes.at < 2) {
                offer_move(menu, toward, "move toward ",
                           feature_name(known->game, objective->site));
            }
        }
    }
    if (menu->enemies.count > 0) {
        Band enemy = jungle_band(known, menu->enemies.at[0]);
        ahead = bearing_between(centre, map_centre(known->play, PIECES(enemy)));
    }
    for (int turn = may_advance ? 0 : 2; turn < 4; turn += may_advance ? 1 : 4) {
        move.option = (nearest_heading(ahead) + 2 * turn) % COMPASS_POINTS;
        bool is_facing_enemy = menu->enemies.count > 0;
        move.manner = is_facing_enemy && turn == 2                           ? BACKWARD
                      : is_facing_enemy && turn == 0 && menu->band.count > 1 ? IN_LINE
                                                                             : NONE;
        offer_move(menu, move,
                   move.manner == BACKWARD  ? "fall back "
                   : move.manner == IN_LINE ? "advance in line "
                                            : "move ",
                   compass_words[move.option]);
    }
}

// The rest

static void offer_plain(const Menu *menu, Action action, const char *label) {
    if (offers_would_allow(menu->known->play, &action)) {
        OFFER(menu->offers, action, BAND ": %s", TITLED(menu->title), label);
    }
}

static void offer_motivation(const Menu *menu) {
    const Battle *known = menu->known;
    Action motivate = action_for(menu, VERB_MOTIVATE);
    motivate.option = APPEAL_RALLY;
    offer_plain(menu, motivate, "rally, to lose the under-fire marker");
    motivate.option = NONE;
    int room = known->rules->movement.most_points - jungle_markers(known, &menu->band).motivation;
    motivate.amount = min_int(room, known->forces[band_side(known, &menu->band)].points);
    if (motivate.amount > 0 && offers_would_allow(known->play, &motivate)) {
        OFFER(menu->offers, motivate, BAND ": motivate, to move %s further (%d %s)",
              TITLED(menu->title),
              spell_length(motivate.amount * known->rules->movement.per_point).text,
              motivate.amount, plural(motivate.amount, "point", "points"));
    }
    motivate.option = APPEAL_DARE;
    motivate.amount = NONE;
    if (menu->enemies.count > 1) {
        offer_plain(menu, motivate, "motivate, to dare one doubtful action");
    }
}

static void offer_for_band(Menu *menu) {
    if (menu->known->clock->stage != STAGE_ACTIONS) {
        offer_plain(menu, action_for(menu, VERB_RUN), "break and run");
        offer_plain(menu, action_for(menu, VERB_SHIFT), "shift into fresh contact");
        return;
    }
    menu->is_led = !menu->has_map || jungle_is_led(menu->known, &menu->band);
    Arena *arena = menu->offers->arena;
    offer_aims(menu->known->play, menu->offers, menu->title.piece,
               arena ? arena_format(arena, BAND, TITLED(menu->title)) : NULL);
    list_enemies(menu);
    offer_shots(menu);
    offer_plain(menu, action_for(menu, VERB_LOAD), "load");
    offer_charges(menu);
    offer_moves(menu);
    offer_motivation(menu);
    offer_plain(menu, action_for(menu, VERB_GATHER),
                menu->known->figures[menu->band.at[0]].may_gather_free ? "gather a band, free"
                                                                       : "gather a band");
}

void jungle_offer(const Play *play, Offers *offers) {
    int side = play->state->to_act;
    Play reading = *play;
    reading.table = play_has_map(play) ? NULL : play->table;
    Battle known = battle_known_to(&reading, side);
    Menu menu;
    menu.known = &known;
    menu.offers = offers;
    menu.has_map = play_has_map(play);
    menu.may_measure = menu.has_map && known.plan->options.measuring;
    FOR_SPAN (figure, figures_of(&known, side)) {
        if (is_present(&known, figure) && known.figures[figure].band == figure) {
            menu.band = jungle_band(&known, figure);
            menu.title = jungle_title(&known, &menu.band);
            offer_for_band(&menu);
        }
    }
    offers_add(offers, action_of(VERB_PASS, NONE),
               known.clock->stage == STAGE_ACTIONS ? "Pass, giving up the points that are left"
                                                   : "Stand fast");
}
