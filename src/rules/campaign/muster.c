// Which men take part in a battle.
#include "rules/campaign/district.h"

static bool is_on_hand(const District *district, const Contact *contact, const Man *man) {
    return man->condition == FIT &&
           (man->unit == contact->unit ||
            (is_at_fire_base(contact) && campaign_sleeps_at(district, man->unit, contact->place)));
}

static void add_soldier(const District *district, int man, Engagement *engagement) {
    int piece = piece_of_man(district, man);
    engagement->men.at[engagement->men.count++] =
        (Soldier){piece, piece_name(district->game, piece), campaign_body_of(district, man),
                  campaign_rank_words[district->men[man].rank]};
}

static void list_whole_unit(const District *district, int unit, Engagement *engagement) {
    for (Rank rank = OFFICER; rank < RANKS; rank++) {
        for (int i = 0; i < district->setting->men; i++) {
            const Man *man = &district->men[i];
            if (man->unit == unit && man->condition == FIT && man->rank == rank) {
                add_soldier(district, i, engagement);
            }
        }
    }
}

// [R] The senior man leads a garrison, and the junior NCO a patrol.
static int leader_of(const District *district, const Contact *contact) {
    int leader = NONE;
    for (int i = 0; i < district->setting->men; i++) {
        const Man *man = &district->men[i];
        if (man->unit == contact->unit && man->condition == FIT &&
            (leader == NONE || (man->rank == NCO && !is_at_fire_base(contact)) ||
             (man->rank < district->men[leader].rank &&
              (is_at_fire_base(contact) || district->men[leader].rank == PRIVATE)))) {
            leader = i;
        }
    }
    return leader;
}

// [R] Duty falls on the privates first, and goes round the roster from day to day.
static void list_detail(const District *district, const Contact *contact, int most,
                        Engagement *engagement) {
    int leader = leader_of(district, contact);
    if (leader == NONE) {
        return;
    }
    add_soldier(district, leader, engagement);
    for (int rank = PRIVATE; rank >= OFFICER; rank--) {
        int men[2 * MOST_FIGURES];
        int count = 0;
        for (int i = 0; i < district->setting->men; i++) {
            const Man *man = &district->men[i];
            if (i != leader && (int)man->rank == rank && is_on_hand(district, contact, man)) {
                men[count++] = i;
            }
        }
        for (int i = 0; i < count && engagement->men.count < most; i++) {
            add_soldier(district, men[(today(district) + i) % count], engagement);
        }
    }
}

void campaign_muster(const District *district, const Contact *contact, Engagement *engagement) {
    const SmallGame *game = campaign_small_game(district, contact);
    engagement->men.count = engagement->asleep = 0;
    if (!game) {
        list_whole_unit(district, contact->unit, engagement);
        return;
    }
    // [R] Only half a patrol is at hand for an incident that it did not intercept.
    list_detail(district, contact, contact->cause == BY_PURSUIT ? (game->men + 1) / 2 : game->men,
                engagement);
    if (is_at_fire_base(contact)) {
        Guard guard = {engagement->men.count, contact->alert};
        engagement->asleep = guard.men - campaign_sentries(district->rules, &guard);
    }
}
