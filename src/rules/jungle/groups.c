// Groups and their leaders: who acts with whom, chains that break, and the Gather action.
#include "rules/jungle/chapters.h"

// A group's name stands for the first of its figures who is present.
static int figure_named(const Battle *battle, int piece) {
    if (piece < battle->setting->figures) {
        return is_present(battle, piece) ? piece : NONE;
    }
    if (piece_is_trap(battle->game, piece)) {
        return NONE;
    }
    const Unit *unit = &battle->setting->units.at[battle->game->pieces.at[piece].unit];
    for (int figure = unit->first; figure < unit->first + unit->count; figure++) {
        if (is_present(battle, figure)) {
            return figure;
        }
    }
    return NONE;
}

Band jungle_band(const Battle *battle, int piece) {
    Band band;
    band.count = 0;
    int named = figure_named(battle, piece);
    if (named == NONE) {
        return band;
    }
    int first = battle->figures[named].band;
    int end = figures_of(battle, battle->profiles[named].side).end;
    for (int figure = first; figure < end; figure++) {
        if (battle->figures[figure].band == first && is_present(battle, figure)) {
            band_add(&band, figure);
        }
    }
    return band;
}

Title jungle_title(const Battle *battle, const Band *band) {
    int first = band->at[0];
    int group = battle->setting->units.at[battle->profiles[first].unit].piece;
    if (group != first && figure_named(battle, group) == first) {
        return (Title){group, piece_name(battle->game, group), "", ""};
    }
    return (Title){first, piece_name(battle->game, first), band->count > 1 ? "'s band" : "", "s"};
}

Title jungle_title_as_seen(const Battle *battle, const Band *band) {
    Battle known = battle_known_to(battle->play, other_side(band_side(battle, band)));
    Band seen = {0};
    EACH (member, *band) {
        if (is_present(&known, *member)) {
            band_add(&seen, *member);
        }
    }
    return seen.count > 0 ? jungle_title(&known, &seen) : jungle_title(battle, band);
}

Markers jungle_markers(const Battle *battle, const Band *band) {
    Markers markers = {.daring = true, .surging = true, .motivation = INT_MAX};
    EACH (member, *band) {
        const Figure *figure = &battle->figures[*member];
        const Profile *profile = &battle->profiles[*member];
        markers.under_fire |= figure->under_fire;
        markers.surging &= figure->surging;
        markers.encumbered |= profile->encumbered;
        markers.gathered |= figure->gathered;
        // A character who gathers a group takes nothing from its spirit.
        if (!profile->character || profile->nco || band->count == 1) {
            markers.daring &= figure->daring;
            markers.motivation = min_int(markers.motivation, figure->motivation);
        }
        bool shoots = shots_of(battle, *member) > 0;
        markers.armed += shoots;
        markers.loaded += shoots && !figure->unloaded;
    }
    return markers;
}

// Leadership

bool jungle_is_led(const Battle *battle, const Band *band) {
    EACH (member, *band) {
        if (battle->profiles[*member].character) {
            return true;
        }
    }
    PieceList leaders;
    leaders.count = 0;
    FOR_SPAN (figure, figures_of(battle, band_side(battle, band))) {
        list_add_if(&leaders, jungle_leads(battle, figure, band->at[0]), figure);
    }
    return leaders.count > 0 && ask_within(battle->play, PIECES(leaders), PIECES(*band),
                                           battle->rules->leadership.reach);
}

void jungle_spend_daring(Battle *battle, const Band *band) {
    EACH (member, *band) {
        battle->figures[*member].daring = false;
    }
}

// Chains

static void make_band(Battle *battle, const Band *band) {
    int first = INT_MAX;
    EACH (member, *band) {
        first = min_int(first, *member);
    }
    EACH (member, *band) {
        battle->figures[*member].band = first;
    }
}

// Makes a band of each chain among those who still stand. Returns how many there are.
static int sort_into_chains(Battle *battle, const Band *figures) {
    Band left = *figures;
    LIST_KEEP(figure, left, battle->figures[figure].status == STANDING);
    int chains = 0;
    for (; left.count > 0; chains++) {
        Band strays = left.count > 1 ? ask_strays(battle->play, &left) : (Band){0};
        make_band(battle, &left);
        left = strays;
    }
    return chains;
}

void jungle_rechain(Battle *battle, const Band *figures) {
    if (sort_into_chains(battle, figures) < 2 || !battle->play->log) {
        return;
    }
    Audience audience = EVERYONE;
    EACH (figure, *figures) {
        audience &= jungle_audience(battle, &(Band){1, {*figure}});
    }
    const Unit *unit = &battle->setting->units.at[battle->profiles[figures->at[0]].unit];
    TELL_ONLY(battle->play, audience, "split", unit->piece,
              "The chain of %s%s is broken, and each part now acts by itself.", unit->plan->name,
              unit->piece == unit->first ? "'s band" : "");
}

// Gathered bands break up, and the parts of a group that have come together are one again.
void jungle_regroup(Battle *battle) {
    EACH (unit, battle->setting->units) {
        Band figures = {0};
        bool is_whole = true;
        for (int i = unit->first; i < unit->first + unit->count; i++) {
            Figure *figure = &battle->figures[i];
            if (figure->status == STANDING) {
                band_add(&figures, i);
                is_whole = is_whole && !figure->gathered && figure->band == figures.at[0];
            }
            figure->gathered = false;
        }
        if (!is_whole) {
            sort_into_chains(battle, &figures);
        }
    }
}

// Gather

Band jungle_ask_crowd(const Battle *battle, int character, int most) {
    PieceList extras;
    extras.count = 0;
    FOR_SPAN (figure, figures_of(battle, battle->profiles[character].side)) {
        const Profile *profile = &battle->profiles[figure];
        list_add_if(&extras,
                    figure != character && (!profile->character || profile->nco) &&
                        is_present(battle, figure) && !battle->figures[figure].gathered &&
                        !is_crew(battle, figure) && jungle_leads(battle, character, figure),
                    figure);
    }
    return ask_crowd(battle->play, battle->knowers, character, PIECES(extras), most);
}

// A group of regulars gathers by its NCO.
static int gatherer_of(const Battle *battle, const Action *action) {
    return figure_named(battle, action->actor);
}

static int gather_cost(const Battle *battle, int character) {
    return battle->figures[character].may_gather_free ? 0 : battle->rules->costs.gather;
}

Verdict jungle_check_gather(Play *play, const Action *action) {
    Battle battle = battle_known_to(play, play->state->to_act);
    Band band;
    REQUIRE(jungle_check_actor(&battle, action->actor, STAGE_ACTIONS, &band));
    int character = gatherer_of(&battle, action);
    const char *name = piece_name(play->game, character);
    INSIST(play, battle.profiles[character].character, IMPOSSIBLE,
           "only a character can gather, and %s is an extra", name);
    REQUIRE(jungle_check_leaving_gun(&battle, &band));
    INSIST(play, !battle.figures[character].gathered, IMPOSSIBLE,
           "%s is already in a gathered band", name);
    REQUIRE(jungle_check_cost(&battle, gather_cost(&battle, character), "a Gather"));
    INSIST(play, jungle_ask_crowd(&battle, character, 1).count > 0, AGAINST_THE_RULES,
           "no extra who is free to follow %s is within %s", name,
           spell_length(battle.rules->figures.chain).text);
    return ALLOWED;
}

// Takes a figure out of his band, whose other figures may no longer be a chain.
static void withdraw_from_bands(Battle *battle, const Band *leaving) {
    Band settled = {0};
    EACH (figure, *leaving) {
        int label = battle->figures[*figure].band;
        if (band_has(&settled, label)) {
            continue;
        }
        band_add(&settled, label);
        Band staying = jungle_band(battle, *figure);
        LIST_KEEP(member, staying, !band_has(leaving, member));
        sort_into_chains(battle, &staying);
    }
}

void jungle_gather_extras(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int character = gatherer_of(&battle, action);
    Band alone = {1, {character}};
    Audience audience = jungle_audience(&battle, &alone);
    int cost = gather_cost(&battle, character);
    dice_hand_in_secret(&play->dice, character, audience);
    int most = min_int(jungle_gather(battle.rules, &play->dice), MOST_IN_BAND - 1);
    Band band = jungle_ask_crowd(&battle, character, most);
    Audience count_audience = audience;
    EACH (extra, band) {
        count_audience &= jungle_audience(&battle, &(Band){1, {*extra}});
    }
    TELL_ONLY(play, audience, "gather", character, "%s gathers a band (%d %s).",
              piece_name(play->game, character), cost, plural(cost, "point", "points"));
    TELL_ONLY(play, count_audience, "gather", character, "%d %s with him for this turn.",
              band.count, plural(band.count, "extra acts", "extras act"));
    band_add(&band, character);
    withdraw_from_bands(&battle, &band);
    make_band(&battle, &band);
    EACH (member, band) {
        battle.figures[*member].gathered = true;
        battle.figures[*member].surging = battle.figures[character].may_gather_free;
    }
    battle.figures[character].may_gather_free = false;
    jungle_pay(&battle, &alone, cost);
    jungle_carry_on(&battle);
}

// The massed charge

void jungle_call_massed_charge(Battle *battle, int side) {
    if (!battle->plan->options.massed_charge) {
        return;
    }
    PieceList in_sight;
    jungle_ask_in_sight(battle, side, &in_sight);
    int characters = 0;
    EACH (figure, in_sight) {
        characters += battle->profiles[*figure].character && !battle->profiles[*figure].nco;
    }
    const struct MassedValues *several = &battle->rules->massed_charge;
    if (characters < several->characters || in_sight.count - characters < several->groups) {
        return;
    }
    EACH (figure, in_sight) {
        battle->figures[*figure].may_gather_free =
            battle->profiles[*figure].character && !battle->profiles[*figure].nco;
    }
    TELL(battle->play, "massed", NONE,
         "A massed charge is open to %s: each character in view has a free Gather.",
         side_name(battle, side));
}
