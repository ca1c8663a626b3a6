// Hidden figures. Each side knows the other's forces, but not where a hidden figure is, nor how he
// is.
#include "rules/jungle/table.h"
#include "skirmish/secrets.h"

Audience jungle_audience(const Skirmish *skirmish, const Band *band) {
    EACH (member, *band) {
        if (!skirmish->figures[*member].hidden) {
            return EVERYONE;
        }
    }
    return side_audience(band_side(skirmish, band));
}

static bool anyone_is_hidden(const Skirmish *skirmish) {
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        if (skirmish->figures[figure].hidden) {
            return true;
        }
    }
    return false;
}

static void tell_sighting(Skirmish *skirmish, const PieceList *sighted) {
    EACH (unit, skirmish->setting->units) {
        int count = 0;
        EACH (figure, *sighted) {
            count += *figure >= unit->first && *figure < unit->first + unit->count;
        }
        if (count > 0 && unit->piece == unit->first) {
            TELL(skirmish->play, "sighted", unit->piece, "%s comes into view.", unit->plan->name);
        } else if (count > 0) {
            TELL(skirmish->play, "sighted", unit->piece, "%d of %s come%s into view.", count,
                 unit->plan->name, plural(count, "s", ""));
        }
    }
}

// `moved` is NULL as the game begins. Those whom the enemy comes upon have lost their surprise.
void jungle_look_around(Skirmish *skirmish, const Band *moved, bool by_own_move) {
    if (!skirmish->plan->options.hidden || !anyone_is_hidden(skirmish)) {
        return;
    }
    PieceList sighted;
    jungle_ask_sighted(skirmish, moved, &sighted);
    EACH (figure, sighted) {
        skirmish->figures[*figure].hidden = false;
        skirmish->figures[*figure].unexpected = by_own_move && band_has(moved, *figure);
    }
    skirmish->play->discovered |= sighted.count > 0;
    if (moved && skirmish->play->log) {
        tell_sighting(skirmish, &sighted);
    }
}

void jungle_redact(Play *play, int side) {
    Skirmish skirmish = skirmish_of(play);
    int first_seen[MOST_FIGURES]; // of each band
    EACH_OF_SIDE (enemy, &skirmish, other_side(side)) {
        Figure *figure = &skirmish.figures[enemy];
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
    Skirmish known = skirmish_known_to(play, side);
    if (!jungle_conceals(&known, at)) {
        return false;
    }
    EACH_OF_SIDE (watcher, &known, side) {
        if (is_present(&known, watcher) &&
            !line_between(&known, point_of(play, watcher), at).blocked) {
            return false;
        }
    }
    return true;
}

void jungle_guess(Play *play, int side, Random *random) {
    Skirmish known = skirmish_known_to(play, side);
    Guess guess = {side, known.setting->movers[other_side(side)],
                   bases_spacing(bases_of(play->game)), .would_hide = would_stay_hidden};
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
}
