// Hidden figures. Each side knows the other's forces, but not where a hidden figure is, nor how he
// is.
#include "skirmish/secrets.h"
#include "rules/jungle/chapters.h"

Audience jungle_audience(const Battle *battle, const Band *band) {
    EACH (member, *band) {
        if (!battle->figures[*member].hidden) {
            return EVERYONE;
        }
    }
    return side_audience(band_side(battle, band));
}

static bool anyone_is_hidden(const Battle *battle) {
    for (int figure = 0; figure < battle->setting->figures; figure++) {
        if (battle->figures[figure].hidden) {
            return true;
        }
    }
    return false;
}

static void tell_sighting(Battle *battle, const PieceList *sighted) {
    EACH (unit, battle->setting->units) {
        int count = 0;
        EACH (figure, *sighted) {
            count += *figure >= unit->first && *figure < unit->first + unit->count;
        }
        if (count > 0 && unit->piece == unit->first) {
            TELL(battle->play, "sighted", unit->piece, "%s comes into view.", unit->plan->name);
        } else if (count > 0) {
            TELL(battle->play, "sighted", unit->piece, "%d of %s come%s into view.", count,
                 unit->plan->name, plural(count, "s", ""));
        }
    }
}

void jungle_reveal(Battle *battle, const PieceList *sighted) {
    EACH (figure, *sighted) {
        battle->figures[*figure].hidden = false;
    }
    battle->play->discovered |= sighted->count > 0;
    if (battle->play->state->turn > 0 && battle->play->log) {
        tell_sighting(battle, sighted);
    }
}

// `moved` is NULL as the game begins. Those whom the enemy comes upon have lost their surprise.
void jungle_look_around(Battle *battle, const Band *moved, bool by_own_move) {
    if (!battle->plan->options.hidden || !anyone_is_hidden(battle)) {
        return;
    }
    PieceList sighted;
    jungle_ask_sighted(battle, moved, &sighted);
    EACH (figure, sighted) {
        battle->figures[*figure].unexpected = by_own_move && band_has(moved, *figure);
    }
    jungle_reveal(battle, &sighted);
}

void jungle_redact(Play *play, int side) {
    Battle battle = battle_of(play);
    int first_seen[MOST_FIGURES]; // of each band
    traps_redact(play, side);
    FOR_SPAN (enemy, figures_of(&battle, other_side(side))) {
        Figure *figure = &battle.figures[enemy];
        first_seen[enemy] = NONE;
        if (figure->status != STANDING) {
            *figure = (Figure){figure->status, enemy};
        } else if (figure->hidden) {
            *figure = (Figure){STANDING, enemy, .hidden = true};
            *place_of(play, enemy) = OFF_TABLE;
        } else {
            int *first = &first_seen[figure->band];
            figure->band = *first = *first == NONE ? enemy : *first;
        }
    }
}

// Guessing

static bool would_stay_hidden(const Play *play, int side, Point at, int storey) {
    (void)storey;
    Battle known = battle_known_to(play, side);
    if (!jungle_conceals(&known, at)) {
        return false;
    }
    FOR_SPAN (watcher, figures_of(&known, side)) {
        if (is_present(&known, watcher) &&
            points_within(point_of(play, watcher), at, known.rules->hidden.found_within) &&
            !line_between(&known, point_of(play, watcher), at).blocked) {
            return false;
        }
    }
    return true;
}

void jungle_guess(Play *play, int side, Random *random) {
    Battle known = battle_known_to(play, side);
    Guess guess = {side, known.setting->movers[other_side(side)],
                   bases_spacing(bases_of(play->game)), .would_hide = would_stay_hidden,
                   .own_sites = {known.setting->prize_sites.count, known.setting->prize_sites.at}};
    EACH (unit, known.setting->units) {
        Band band = {0};
        for (int i = unit->first; i < unit->first + unit->count; i++) {
            if (known.figures[i].status == STANDING && !is_present(&known, i)) {
                band_add(&band, i);
                known.figures[i].band = band.at[0];
            }
        }
        if (band.count > 0) {
            guess_places(play, &guess, PIECES(band), random);
        }
    }
    traps_guess(play, side, known.setting->movers[side], random);
}
