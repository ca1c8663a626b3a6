// Groups and their leaders: who acts with whom, chains that break, and the Gather action.
#include "rules/jungle/table.h"

// A group's name stands for the first of its figures who is present.
static int figure_named(const Skirmish *skirmish, int piece) {
    if (piece < skirmish->setting->figures) {
        return is_present(skirmish, piece) ? piece : NONE;
    }
    const Unit *unit = &skirmish->setting->units.at[skirmish->game->pieces.at[piece].unit];
    for (int figure = unit->first; figure < unit->first + unit->count; figure++) {
        if (is_present(skirmish, figure)) {
            return figure;
        }
    }
    return NONE;
}

Band jungle_band(const Skirmish *skirmish, int piece) {
    Band band;
    band.count = 0;
    int named = figure_named(skirmish, piece);
    if (named == NONE) {
        return band;
    }
    int first = skirmish->figures[named].band;
    int end = skirmish->setting->first[skirmish->roles[named].side + 1];
    for (int figure = first; figure < end; figure++) {
        if (skirmish->figures[figure].band == first && is_present(skirmish, figure)) {
            band_add(&band, figure);
        }
    }
    return band;
}

Title jungle_title(const Skirmish *skirmish, const Band *band) {
    int first = band->at[0];
    int group = skirmish->setting->units.at[skirmish->roles[first].unit].piece;
    if (group != first && figure_named(skirmish, group) == first) {
        return (Title){group, piece_name(skirmish->game, group), "", ""};
    }
    return (Title){first, piece_name(skirmish->game, first), band->count > 1 ? "'s band" : "", "s"};
}

Markers jungle_markers(const Skirmish *skirmish, const Band *band) {
    Markers markers = {.daring = true, .surging = true, .motivation = INT_MAX};
    EACH (member, *band) {
        const Figure *figure = &skirmish->figures[*member];
        const Role *role = &skirmish->roles[*member];
        markers.under_fire |= figure->under_fire;
        markers.surging &= figure->surging;
        markers.encumbered |= role->encumbered;
        markers.gathered |= figure->gathered;
        // A character who gathers a group takes nothing from its spirit.
        if (!role->character || role->nco || band->count == 1) {
            markers.daring &= figure->daring;
            markers.motivation = min_int(markers.motivation, figure->motivation);
        }
        markers.armed += role->weapon != NONE;
        markers.loaded += role->weapon != NONE && !figure->unloaded;
    }
    return markers;
}

// Leadership

bool jungle_leads(const Skirmish *skirmish, int character, int follower) {
    const Role *leader = &skirmish->roles[character];
    const Role *led = &skirmish->roles[follower];
    return leader->character && skirmish->figures[character].status == STANDING &&
           (!led->regular || leader->officer || leader->unit == led->unit);
}

bool jungle_is_led(const Skirmish *skirmish, const Band *band) {
    EACH (member, *band) {
        if (skirmish->roles[*member].character) {
            return true;
        }
    }
    PieceList leaders;
    leaders.count = 0;
    EACH_OF_SIDE (figure, skirmish, band_side(skirmish, band)) {
        list_add_if(&leaders, jungle_leads(skirmish, figure, band->at[0]), figure);
    }
    return leaders.count > 0 && ask_within(skirmish->play, PIECES(leaders), PIECES(*band),
                                           skirmish->rules->leadership.reach);
}

void jungle_spend_daring(Skirmish *skirmish, const Band *band) {
    EACH (member, *band) {
        skirmish->figures[*member].daring = false;
    }
}

// Chains

static void make_band(Skirmish *skirmish, const Band *band) {
    int first = INT_MAX;
    EACH (member, *band) {
        first = min_int(first, *member);
    }
    EACH (member, *band) {
        skirmish->figures[*member].band = first;
    }
}

// Makes a band of each chain among those who still stand. Returns how many there are.
static int sort_into_chains(Skirmish *skirmish, const Band *figures) {
    Band left = *figures;
    LIST_KEEP(figure, left, skirmish->figures[figure].status == STANDING);
    int chains = 0;
    for (; left.count > 0; chains++) {
        Band strays = left.count > 1 ? ask_strays(skirmish->play, &left) : (Band){0};
        make_band(skirmish, &left);
        left = strays;
    }
    return chains;
}

void jungle_rechain(Skirmish *skirmish, const Band *figures) {
    if (sort_into_chains(skirmish, figures) < 2 || !skirmish->play->log) {
        return;
    }
    Audience audience = EVERYONE;
    EACH (figure, *figures) {
        audience &= jungle_audience(skirmish, &(Band){1, {*figure}});
    }
    const Unit *unit = &skirmish->setting->units.at[skirmish->roles[figures->at[0]].unit];
    TELL_ONLY(skirmish->play, audience, "split", unit->piece,
              "The chain of %s%s is broken, and each part now acts by itself.", unit->plan->name,
              unit->piece == unit->first ? "'s band" : "");
}

// Gathered bands break up, and the parts of a group that have come together are one again.
void jungle_regroup(Skirmish *skirmish) {
    EACH (unit, skirmish->setting->units) {
        Band figures = {0};
        bool is_whole = true;
        for (int i = unit->first; i < unit->first + unit->count; i++) {
            Figure *figure = &skirmish->figures[i];
            if (figure->status == STANDING) {
                band_add(&figures, i);
                is_whole = is_whole && !figure->gathered && figure->band == figures.at[0];
            }
            figure->gathered = false;
        }
        if (!is_whole) {
            sort_into_chains(skirmish, &figures);
        }
    }
}

// Gather

Band jungle_ask_crowd(const Skirmish *skirmish, int character, int most) {
    PieceList extras;
    extras.count = 0;
    EACH_OF_SIDE (figure, skirmish, skirmish->roles[character].side) {
        const Role *role = &skirmish->roles[figure];
        list_add_if(&extras,
                    figure != character && (!role->character || role->nco) &&
                        is_present(skirmish, figure) && !skirmish->figures[figure].gathered &&
                        jungle_leads(skirmish, character, figure),
                    figure);
    }
    return ask_crowd(skirmish->play, skirmish->unveiled, character, PIECES(extras), most);
}

// A group of regulars gathers by its NCO.
static int gatherer_of(const Skirmish *skirmish, const Action *action) {
    return figure_named(skirmish, action->actor);
}

static int gather_cost(const Skirmish *skirmish, int character) {
    return skirmish->figures[character].may_gather_free ? 0 : skirmish->rules->costs.gather;
}

Verdict jungle_check_gather(Play *play, const Action *action) {
    Skirmish skirmish = skirmish_known_to(play, play->state->to_act);
    Band band;
    REQUIRE(jungle_check_actor(&skirmish, action->actor, STAGE_ACTIONS, &band));
    int character = gatherer_of(&skirmish, action);
    const char *name = piece_name(play->game, character);
    INSIST(play, skirmish.roles[character].character, IMPOSSIBLE,
           "only a character can gather, and %s is an extra", name);
    INSIST(play, !skirmish.figures[character].gathered, IMPOSSIBLE,
           "%s is already in a gathered band", name);
    REQUIRE(jungle_check_cost(&skirmish, gather_cost(&skirmish, character), "a Gather"));
    INSIST(play, jungle_ask_crowd(&skirmish, character, 1).count > 0, AGAINST_THE_RULES,
           "no extra who is free to follow %s is within %s", name,
           spell_length(skirmish.rules->figures.chain).text);
    return ALLOWED;
}

// Takes a figure out of his band, whose other figures may no longer be a chain.
static void withdraw_from_bands(Skirmish *skirmish, const Band *leaving) {
    Band settled = {0};
    EACH (figure, *leaving) {
        int label = skirmish->figures[*figure].band;
        if (band_has(&settled, label)) {
            continue;
        }
        band_add(&settled, label);
        Band staying = jungle_band(skirmish, *figure);
        LIST_KEEP(member, staying, !band_has(leaving, member));
        sort_into_chains(skirmish, &staying);
    }
}

void jungle_gather_extras(Play *play, const Action *action) {
    Skirmish skirmish = skirmish_of(play);
    int character = gatherer_of(&skirmish, action);
    Band alone = {1, {character}};
    Audience audience = jungle_audience(&skirmish, &alone);
    int cost = gather_cost(&skirmish, character);
    dice_hand_in_secret(&play->dice, character, audience);
    int most = min_int(jungle_gather(skirmish.rules, &play->dice), MOST_IN_BAND - 1);
    Band band = jungle_ask_crowd(&skirmish, character, most);
    Audience count_audience = audience;
    EACH (extra, band) {
        count_audience &= jungle_audience(&skirmish, &(Band){1, {*extra}});
    }
    TELL_ONLY(play, audience, "gather", character, "%s gathers a band (%d %s).",
              piece_name(play->game, character), cost, plural(cost, "point", "points"));
    TELL_ONLY(play, count_audience, "gather", character, "%d %s with him for this turn.",
              band.count, plural(band.count, "extra acts", "extras act"));
    band_add(&band, character);
    withdraw_from_bands(&skirmish, &band);
    make_band(&skirmish, &band);
    EACH (member, band) {
        skirmish.figures[*member].gathered = true;
        skirmish.figures[*member].surging = skirmish.figures[character].may_gather_free;
    }
    skirmish.figures[character].may_gather_free = false;
    jungle_pay(&skirmish, &alone, cost);
    jungle_carry_on(&skirmish);
}

// The massed charge

void jungle_call_massed_charge(Skirmish *skirmish, int side) {
    if (!skirmish->plan->options.massed_charge) {
        return;
    }
    PieceList in_sight;
    jungle_ask_in_sight(skirmish, side, &in_sight);
    int characters = 0;
    EACH (figure, in_sight) {
        characters += skirmish->roles[*figure].character && !skirmish->roles[*figure].nco;
    }
    const struct MassedValues *several = &skirmish->rules->massed_charge;
    if (characters < several->characters || in_sight.count - characters < several->groups) {
        return;
    }
    EACH (figure, in_sight) {
        skirmish->figures[*figure].may_gather_free =
            skirmish->roles[*figure].character && !skirmish->roles[*figure].nco;
    }
    TELL(skirmish->play, "massed", NONE,
         "A massed charge is open to %s: each character in view has a free Gather.",
         side_name(skirmish, side));
}
