// The players who share the security forces. Each orders his own units, and the day waits for all.
#include "rules/campaign/district.h"

static const char *player_name(const District *district, int player) {
    return catalog_name(&district->game->book.catalog, SPACE_PLAYER, player);
}

// What falls to a unit that has no player is anyone's to settle.
static bool answers_for(const District *district, int player, int unit) {
    return district->setting->players[unit] == player || district->setting->players[unit] == NONE;
}

bool campaign_asks_player(const Play *play, int player) {
    District district = district_of(play);
    if (district.clock->contacts.count > 0) {
        return answers_for(&district, player, district.clock->contacts.at[0].unit);
    }
    bool has_garrison = false;
    bool is_there = false;
    for (int unit = 0; unit < district.setting->units && district.vigil->place != NONE; unit++) {
        bool sleeps = campaign_sleeps_at(&district, unit, district.vigil->place);
        has_garrison |= sleeps;
        is_there |= sleeps && answers_for(&district, player, unit);
    }
    return is_there || !has_garrison;
}

Verdict campaign_as_player(Play *play, int player, Action *action) {
    District district = district_of(play);
    if (action->verb == VERB_ADVANCE) {
        action->verb = VERB_READY;
        action->amount = player;
    }
    INSIST(play, action->verb != VERB_READY || action->amount == player, IMPOSSIBLE,
           "only %s can say that", player_name(&district, action->amount));
    if (action->actor == NONE || action->actor >= district.setting->units) {
        return ALLOWED;
    }
    int own = district.setting->players[action->actor];
    INSIST(play, own == player, IMPOSSIBLE, "%s takes its orders from %s",
           unit_name(&district, action->actor),
           own == NONE ? "the side's own seat" : player_name(&district, own));
    return ALLOWED;
}

void campaign_set_readiness(District *district, int player, Readiness readiness) {
    for (int unit = 0; unit < district->setting->units && player != NONE; unit++) {
        if (district->setting->players[unit] == player) {
            district->units[unit].ready = readiness;
        }
    }
}

// Nobody waits for a player who has no unit in the district.
static bool is_awaited(const District *district, int player) {
    bool awaited = false;
    for (int unit = 0; unit < district->setting->units; unit++) {
        awaited |= district->setting->players[unit] == player &&
                   district->units[unit].standing == SERVING &&
                   district->units[unit].ready == NOT_READY;
    }
    return awaited;
}

typedef SHORT_LIST(int, MOST_UNITS) Players;

static Players players_awaited(const District *district) {
    Players awaited = {0};
    for (int player = 0; player_name(district, player); player++) {
        if (is_awaited(district, player)) {
            awaited.at[awaited.count++] = player;
        }
    }
    return awaited;
}

// The shortest span that anyone has asked for, or NOT_READY if nobody has.
static Readiness agreed_span(const District *district) {
    Readiness span = NOT_READY;
    for (int unit = 0; unit < district->setting->units; unit++) {
        Readiness own = district->units[unit].ready;
        span = own != NOT_READY && (span == NOT_READY || own < span) ? own : span;
    }
    return span;
}

bool campaign_word_awaited(const District *district, Text *out) {
    Players awaited = players_awaited(district);
    if (agreed_span(district) == NOT_READY || awaited.count == 0) {
        return false;
    }
    text_add(out, "The day waits for ");
    EACH (player, awaited) {
        text_list_joint(out, (int)(player - awaited.at), awaited.count, "and");
        text_add(out, "%s", player_name(district, *player));
    }
    text_add(out, ".");
    return true;
}

void campaign_say_ready(Play *play, const Action *action) {
    District district = district_of(play);
    int player = action->amount;
    int unit = 0;
    while (district.setting->players[unit] != player) {
        unit++;
    }
    campaign_set_readiness(&district, player,
                           action->option == ADVANCE_DAY     ? READY_FOR_DAY
                           : action->option == ADVANCE_MONTH ? READY_FOR_MONTH
                                                             : READY_FOR_NEWS);
    TELL(play, "order", unit, "%s is ready.", player_name(&district, player));
    if (players_awaited(&district).count == 0) {
        Readiness span = agreed_span(&district);
        Action advance = action_of(VERB_ADVANCE, NONE);
        advance.option = span == READY_FOR_DAY     ? ADVANCE_DAY
                         : span == READY_FOR_MONTH ? ADVANCE_MONTH
                                                   : NONE;
        campaign_advance(play, &advance);
    }
}
