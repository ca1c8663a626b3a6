// Hidden figures. Each side knows the other's forces, but not where a hidden figure is, nor how he
// is.
#include "rules/jungle/table.h"
#include "table/muster.h"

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

enum { GUESSES = 30 };

static bool would_stay_hidden(const Skirmish *known, int side, Point at) {
    if (!jungle_conceals(known, at)) {
        return false;
    }
    EACH_OF_SIDE (watcher, known, side) {
        if (is_present(known, watcher) &&
            !line_between(known, point_of(known->play, watcher), at).blocked) {
            return false;
        }
    }
    return true;
}

static Point guess_point(const Skirmish *known, Random *random) {
    const Table *table = &known->game->table;
    return (Point){random_below(random, table->width + 1), random_below(random, table->depth + 1)};
}

// The best of a few tries: where the fewest of them would have been seen.
static void guess_places(const Skirmish *known, int side, const Band *band, Random *random) {
    const Mover *mover = known->setting->movers[other_side(side)];
    int best = -1;
    for (int i = 0; i < GUESSES && best < band->count; i++) {
        Muster muster = {guess_point(known, random), bases_spacing(&known->rules->figures)};
        for (int again = 0; again < GUESSES && !jungle_conceals(known, muster.centre); again++) {
            muster.centre = guess_point(known, random);
        }
        Point places[MOST_IN_BAND];
        muster_places(mover, &muster, places, band->count);
        int unseen = 0;
        for (int member = 0; member < band->count; member++) {
            unseen += would_stay_hidden(known, side, places[member]);
        }
        for (int member = 0; member < band->count && unseen > best; member++) {
            *place_of(known->play, band->at[member]) = (Place){places[member], places[member]};
        }
        best = max_int(best, unseen);
    }
}

void jungle_guess(Play *play, int side, Random *random) {
    Skirmish known = skirmish_known_to(play, side);
    EACH (unit, known.setting->units) {
        Band band = {0};
        for (int i = unit->first; i < unit->first + unit->count; i++) {
            if (known.figures[i].status == STANDING && !is_present(&known, i)) {
                band_add(&band, i);
                known.figures[i].band = band.at[0];
            }
        }
        if (band.count > 0) {
            guess_places(&known, side, &band, random);
        }
    }
}
