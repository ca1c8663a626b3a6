// Guerrilla alertness and civilian reaction. Nothing else changes either, so the ledger adds up.
#include "rules/campaign/district.h"

// The event's `modifier` is the change and its `total` the new figure, both in hundredths.
static void enter(District *district, const char *track, Decimal change, Decimal total,
                  const char *cause) {
    Log *log = district->play->log;
    const char *move = district->play->state->turn == 0
                           ? "is"
                           : arena_format(log->arena, "%s%s to", change > 0 ? "+" : "",
                                          spell_decimal(change).text);
    Event *event = log_add(log, EVERYONE, "ledger", NONE, "%c%s %s %s: %s.", *track - 'a' + 'A',
                           track + 1, move, spell_decimal(total).text, cause);
    event->label = track;
    event->modifier = change;
    event->total = total;
    event->outcome = cause;
}

#define CAUSE_INTO(cause, district, format)                                            \
    do {                                                                               \
        va_list arguments;                                                             \
        va_start(arguments, format);                                                   \
        (cause) = (district)->play->log                                                \
                      ? arena_vformat((district)->play->log->arena, format, arguments) \
                      : NULL;                                                          \
        va_end(arguments);                                                             \
    } while (0)

void campaign_open_ledger(District *district, int reaction) {
    district->tracks->reaction = clamp_int(reaction, -HIGHEST_TRACK, HIGHEST_TRACK);
    if (district->play->log) {
        Decimal start = district->tracks->reaction * WHOLE;
        enter(district, "reaction", start, start, "the start");
        enter(district, "alertness", 0, 0, "the start");
    }
}

void campaign_react_by(District *district, int change, const char *format, ...) {
    const char *cause;
    CAUSE_INTO(cause, district, format);
    Tracks *tracks = district->tracks;
    change = clamp_int(tracks->reaction + change, -HIGHEST_TRACK, HIGHEST_TRACK) - tracks->reaction;
    tracks->reaction += change;
    if (cause && change != 0) {
        enter(district, "reaction", change * WHOLE, tracks->reaction * WHOLE, cause);
    }
}

void campaign_alert_by(District *district, Decimal change, const char *format, ...) {
    const char *cause;
    CAUSE_INTO(cause, district, format);
    Tracks *tracks = district->tracks;
    change = clamp_int(tracks->alertness + change, 0, HIGHEST_TRACK * WHOLE) - tracks->alertness;
    tracks->alertness += change;
    if (cause && change != 0) {
        enter(district, "alertness", change, tracks->alertness, cause);
    }
    int new_ground =
        tracks->alertness / WHOLE - max_int(tracks->peak, district->rules->reaction.alertness_over);
    tracks->peak = max_int(tracks->peak, tracks->alertness / WHOLE);
    if (new_ground > 0) {
        campaign_react_by(district, -new_ground, "alertness has reached %d", tracks->peak);
    }
}

void campaign_lose_guerrillas(District *district, int count, Decimal each, const char *how) {
    Tracks *tracks = district->tracks;
    tracks->strength = max_int(0, tracks->strength - count);
    tracks->guerrillas_lost = min_int(tracks->guerrillas_lost + count, MOST_POINTS);
    campaign_alert_by(district, min_int(count, HIGHEST_TRACK) * each, "%d %s %s", count,
                      plural(count, "guerrilla", "guerrillas"), how);
}

// A fraction is a percentile chance of one more.
static int round_by_dice(Dice *dice, const char *label, int64_t hundredths) {
    int whole = (int)(hundredths / WHOLE);
    return whole + (hundredths % WHOLE > 0 && dice_test(dice, label, (int)(hundredths % WHOLE)));
}

void campaign_recruit_and_defect(District *district) {
    const struct Alertness *alertness = &district->rules->alertness;
    Tracks *tracks = district->tracks;
    const MoodRow *mood = campaign_mood_row(district->rules, tracks->reaction);
    if (mood->one_in != NONE && mood->mood != REVOLT) {
        int recruits = round_by_dice(dice_of(district, UMPIRE), "one more recruit",
                                     (int64_t)district->setting->people * WHOLE / mood->one_in);
        tracks->strength = min_int(tracks->strength + recruits, MOST_POINTS);
        campaign_alert_by(district, min_int(recruits, HIGHEST_TRACK) * alertness->recruit,
                          "%d %s the guerrillas", recruits,
                          plural(recruits, "recruit joins", "recruits join"));
    }
    int share = clamp_int(tracks->alertness / WHOLE - alertness->limits.defection, 0, 100);
    campaign_secret_dice(district);
    campaign_lose_guerrillas(
        district,
        round_by_dice(district->dice, "one more defector", (int64_t)tracks->strength * share),
        alertness->guerrilla, "defected");
}

bool campaign_end_if_decided(District *district) {
    bool has_units = false;
    for (int i = 0; i < district->setting->units; i++) {
        has_units |=
            district->units[i].standing != RELIEVED &&
            campaign_count_men(district, i, FIT) + campaign_count_men(district, i, WOUNDED) > 0;
    }
    if (campaign_mood_row(district->rules, district->tracks->reaction)->mood == REVOLT) {
        play_end(district->play, GUERRILLAS, ENDING_REVOLT, "the district is in revolt");
    } else if (has_reached(district, district->rules->alertness.limits.pacified) ||
               district->tracks->strength == 0) {
        play_end(district->play, PLAYERS, ENDING_PACIFIED, "the district is pacified");
    } else if (!has_units) {
        play_end(district->play, GUERRILLAS, ENDING_BEATEN, "no unit is left to hold the district");
    }
    return district->play->state->over;
}

// The tracks are put back and changed again by the usual way, so that the ledger has the line.
void campaign_adjusted(Play *play, const State *before, const char *note) {
    District district = district_of(play);
    Tracks *tracks = district.tracks;
    const Tracks *was = state_part(before, district.setting->tracks_at);
    Decimal alertness = tracks->alertness - was->alertness;
    int reaction = tracks->reaction - was->reaction;
    tracks->alertness = was->alertness;
    tracks->reaction = was->reaction;
    campaign_react_by(&district, reaction, "the umpire's word%s%s", *note ? ", " : "", note);
    campaign_alert_by(&district, alertness, "the umpire's word%s%s", *note ? ", " : "", note);
    campaign_pass_turn(&district);
}
