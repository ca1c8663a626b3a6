// The campaign's goal, how it stands, and each man's fate.
#include "game/story.h"
#include "rules/campaign/district.h"

// The least reaction at which the district revolts.
static int revolt_at(const Values *rules) {
    int least = 0;
    EACH (row, rules->reaction.moods) {
        if (row->mood == REVOLT) {
            return least;
        }
        least = row->up_to + 1;
    }
    return HIGHEST_TRACK;
}

static const char *word_standing(const District *district, Arena *arena) {
    static const char *const endings[] = {"The district was pacified", "The district revolted",
                                          "No unit was left to hold the district",
                                          "The tour ended with nothing decided"};
    const State *state = district->play->state;
    const Tracks *tracks = district->tracks;
    if (state->over) {
        return arena_format(arena, "%s on day %d. Alertness stood at %s, and reaction at %d.",
                            endings[state->ending], today(district),
                            spell_decimal(tracks->alertness).text, tracks->reaction);
    }
    Decimal to_go = district->rules->alertness.limits.pacified * WHOLE - tracks->alertness;
    int days = district->setting->days - today(district) + 1;
    return arena_format(arena, "%s short of %s, and %d short of revolt, with %d %s left.",
                        spell_decimal(max_int(to_go, 0)).text,
                        district->commander->is_seated ? "peace" : "victory",
                        max_int(revolt_at(district->rules) - tracks->reaction, 0), days,
                        plural(days, "day", "days"));
}

static void score(const Play *play, Scoreboard *board, Arena *arena) {
    District district = district_of(play);
    int pacified = district.rules->alertness.limits.pacified;
    int revolt = revolt_at(district.rules);
    const Side *sides = play->game->sides;
    board->goal =
        district.commander->is_seated
            ? arena_format(arena,
                           "Victory goes to %s if alertness reaches %d, and to %s if "
                           "civilian reaction reaches %d.",
                           sides[PLAYERS].name, pacified, sides[GUERRILLAS].name, revolt)
            : arena_format(arena,
                           "Press the guerrillas until their alertness reaches %d, and keep "
                           "civilian reaction below %d.",
                           pacified, revolt);
    board->standing = word_standing(&district, arena);
    scoreboard_add_gauge(
        board, arena,
        (Gauge){"Alertness", PLAYERS, district.tracks->alertness, (int64_t)pacified * WHOLE});
    scoreboard_add_gauge(board, arena,
                         (Gauge){"Reaction", GUERRILLAS, district.tracks->reaction, revolt});
}

static int fate_of(const Play *play, int piece) {
    static const int lots[] = {NONE, LOT_FIT, LOT_WOUNDED, LOT_KILLED, LOT_CAPTURED};
    District district = district_of(play);
    int man = piece - district.setting->units;
    if (man < 0) {
        return NONE;
    }
    SAY(play, "%s", campaign_condition_words[district.men[man].condition]);
    return lots[district.men[man].condition];
}

static const char *unit_of(const Play *play, int piece) {
    District district = district_of(play);
    return unit_name(&district, district.men[piece - district.setting->units].unit);
}

const Story campaign_story = {score, fate_of, unit_of, "advance", campaign_offer_at};
