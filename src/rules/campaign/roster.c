// The men and their units: casualties, tiredness, replacements and experience.
#include "rules/campaign/district.h"

int campaign_count_men(const District *district, int unit, Condition condition) {
    int count = 0;
    for (int i = 0; i < district->setting->men; i++) {
        count += district->men[i].unit == unit && district->men[i].condition == condition;
    }
    return count;
}

bool campaign_is_active(const District *district, int unit) {
    for (int i = 0; i < district->setting->men && district->units[unit].standing == SERVING; i++) {
        if (district->men[i].unit == unit && district->men[i].condition == FIT) {
            return true;
        }
    }
    return false;
}

int campaign_casualties(const Play *play, int side) {
    District district = district_of(play);
    int lost = 0;
    for (int i = 0; i < district.setting->men; i++) {
        lost += district.men[i].condition >= WOUNDED;
    }
    return side == PLAYERS ? lost : district.tracks->guerrillas_lost;
}

// Each man's own profile and record

// It follows from the seed, so that nobody is asked to throw a die for every man.
int campaign_draw_body(const Values *rules, uint64_t seed, int man) {
    Handful dice = rules->men.body;
    Random random = {seed, FOR_SET_UP, (uint32_t)man};
    int body = dice.plus;
    for (int i = 0; i < dice.count; i++) {
        body += random_between(&random, 1, dice.sides);
    }
    return body;
}

int campaign_body_of(const District *district, int man) {
    return district->men[man].body != NONE
               ? district->men[man].body
               : campaign_draw_body(district->rules, district->dice->seed, man);
}

void campaign_fill_in_profiles(District *district) {
    for (int i = 0; i < district->setting->men; i++) {
        if (district->men[i].body == NONE && district->men[i].condition != NOT_SENT) {
            district->men[i].body = campaign_body_of(district, i);
        }
    }
}

void campaign_record_battle(District *district, const Engagement *engagement, bool was_won) {
    EACH (soldier, engagement->men) {
        Man *man = &district->men[soldier->piece - district->setting->units];
        man->battles = min_int(man->battles + 1, MOST_POINTS);
        man->victories = min_int(man->victories + was_won, MOST_POINTS);
    }
}

// Tiredness

Handicap campaign_handicap(const District *district, int unit) {
    const TiredRow *row = campaign_tired_row(district->rules, district->units[unit].tiredness);
    return (Handicap){min_int(row->motivation, district->units[unit].lost_motivation),
                      row->modifier};
}

static bool is_engaged(const District *district, int unit) {
    return district->clock->contacts.count > 0 && district->clock->contacts.at[0].unit == unit;
}

void campaign_tire(District *district, int index, Decimal change) {
    Unit *unit = &district->units[index];
    const TiredRow *before = campaign_tired_row(district->rules, unit->tiredness);
    unit->tiredness = clamp_int(unit->tiredness + change, 0, HIGHEST_TRACK * WHOLE);
    const TiredRow *row = campaign_tired_row(district->rules, unit->tiredness);
    unit->lost_motivation = min_int(unit->lost_motivation, row->for_good ? row->motivation : 0);
    if (row->relieved && !is_engaged(district, index)) {
        unit->standing = RELIEVED;
        REPORT(district, "tired", index, "%s is worn out, and is relieved of duty.",
               unit_name(district, index));
    } else if (row > before) {
        REPORT(district, "tired", index, "%s has %s tiredness, and %s.", unit_name(district, index),
               spell_decimal(unit->tiredness).text,
               row->for_good ? "is lethargic"
               : row->jumpy  ? "is jumpy"
                             : "is losing heart");
    }
}

// Casualties

void campaign_fell(District *district, int man, Condition condition) {
    Man *own = &district->men[man];
    int piece = piece_of_man(district, man);
    own->condition = condition;
    if (condition == WOUNDED) {
        own->wounds = min_int(own->wounds + 1, MOST_POINTS);
        own->back =
            today(district) + max_int(1, dice_sum(dice_of(district, piece), "days in hospital",
                                                  district->rules->casualties.recovery));
    }
    REPORT(district, "casualty", piece, "%s, of %s, is %s.", piece_name(district->game, piece),
           unit_name(district, own->unit), campaign_condition_words[condition]);
}

void campaign_hit_man(District *district, int man, const char *by) {
    int unit = district->men[man].unit;
    if (by) {
        TELL(district->play, "hit", unit, "%s loses a man to %s.", unit_name(district, unit), by);
    }
    const int *killed_in = &district->rules->casualties.killed_in;
    bool is_killed = !by || campaign_reaches(dice_of(district, unit), "his fate", D(*killed_in),
                                             killed_in, "killed", "wounded");
    campaign_fell(district, man, is_killed ? KILLED : WOUNDED);
}

void campaign_hit_someone(District *district, int unit, const char *by) {
    int fit = campaign_count_men(district, unit, FIT);
    if (fit == 0) {
        return;
    }
    int man = -1;
    for (int left = fit > 1 ? dice_die(dice_of(district, unit), "who is hit", fit) : 1; left > 0;
         left -= district->men[man].unit == unit && district->men[man].condition == FIT) {
        man++;
    }
    campaign_hit_man(district, man, by);
}

void campaign_return_wounded(District *district) {
    for (int i = 0; i < district->setting->men; i++) {
        Man *man = &district->men[i];
        if (man->condition == WOUNDED && man->back <= today(district)) {
            man->condition = FIT;
            man->back = 0;
            TELL(district->play, "return", piece_of_man(district, i), "%s is back with %s.",
                 piece_name(district->game, piece_of_man(district, i)),
                 unit_name(district, man->unit));
        }
    }
}

// The month's end

static int replace_rank(District *district, int unit, Rank rank) {
    int missing =
        campaign_names_of_rank(&district->plan->sides[PLAYERS].units.at[unit], rank).count;
    for (int i = 0; i < district->setting->men; i++) {
        const Man *man = &district->men[i];
        missing -= man->unit == unit && man->rank == rank && man->condition <= WOUNDED;
    }
    int room = MOST_ENGAGED - campaign_count_men(district, unit, FIT) -
               campaign_count_men(district, unit, WOUNDED);
    int coming = missing > 0
                     ? min_int(min_int(missing, room),
                               campaign_replacements(district->rules, dice_of(district, unit),
                                                     &(Count){missing})
                                   .count)
                     : 0;
    int sent = 0;
    for (int i = 0; i < district->setting->men && sent < coming; i++) {
        if (district->men[i].condition == NOT_SENT) {
            district->men[i] = (Man){FIT, unit, rank, .body = district->men[i].body};
            TELL(district->play, "replacement", piece_of_man(district, i), "%s joins %s as %s %s.",
                 piece_name(district->game, piece_of_man(district, i)), unit_name(district, unit),
                 rank == PRIVATE ? "a" : "an", rank == NCO ? "NCO" : campaign_rank_words[rank]);
            sent++;
        }
    }
    if (sent < coming) {
        TELL(district->play, "replacement", unit, "There are no more men to send to %s.",
             unit_name(district, unit));
    }
    return sent;
}

static void gain_experience(District *district, int index, int replacements) {
    const struct MonthEnd *month = &district->rules->month_end;
    Unit *unit = &district->units[index];
    Ratings *ratings = &unit->ratings;
    Ratings first = district->plan->sides[PLAYERS].units.at[index].ratings;
    unit->months++;
    if (replacements >= month->loses_gains_from) {
        *ratings =
            (Ratings){min_int(ratings->ability, first.ability), min_int(ratings->fcr, first.fcr),
                      min_int(ratings->leadership, first.leadership)};
        TELL(district->play, "experience", index,
             "%s has so many new men that it loses any ratings it had gained.",
             unit_name(district, index));
    } else if (unit->months % month->experience_months == 0 && replacements < month->no_gain_from) {
        bool raises_fcr = unit->trains == TRAIN_FCR ? ratings->fcr < MOST_RATING
                                                    : ratings->ability == MOST_RATING;
        int *rating = raises_fcr ? &ratings->fcr : &ratings->ability;
        *rating = min_int(*rating + 1, MOST_RATING);
        ratings->leadership = min_int(ratings->leadership + 1, MOST_RATING);
        TELL(district->play, "experience", index,
             "%s has gained experience: ability %d, FCR %d, leadership %d.",
             unit_name(district, index), ratings->ability, ratings->fcr, ratings->leadership);
    }
}

void campaign_end_month(District *district) {
    REPORT(district, "month", NONE, "Month %d ends.",
           today(district) / district->rules->calendar.month);
    for (int unit = 0; unit < district->setting->units; unit++) {
        if (district->units[unit].standing == SERVING) {
            int replacements = 0;
            for (Rank rank = OFFICER; rank < RANKS; rank++) {
                replacements += replace_rank(district, unit, rank);
            }
            gain_experience(district, unit, replacements);
        }
    }
    campaign_fill_in_profiles(district);
}
