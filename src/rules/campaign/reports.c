// Whether a report that a person has typed can be true of the battle that was waiting.
#include "rules/campaign/district.h"

typedef struct Audit {
    District district;
    Engagement engagement;
    int unit;
    Verdict verdict;
} Audit;

// Every cause is given, so that an umpire knows all that he would be forcing.
#define OBJECT(audit, how, ...)                                       \
    (SAY((audit)->district.play, "%s", (audit)->verdict ? "; " : ""), \
     SAY((audit)->district.play, __VA_ARGS__),                        \
     (audit)->verdict = (Verdict)max_int((int)(audit)->verdict, how))

static bool is_named(const Named *list, int piece) {
    EACH (named, *list) {
        if (*named == piece) {
            return true;
        }
    }
    return false;
}

static bool took_part(const Audit *audit, int piece) {
    EACH (soldier, audit->engagement.men) {
        if (soldier->piece == piece) {
            return true;
        }
    }
    return false;
}

// Any man of the unit may have been in a patrol that was played elsewhere.
static void check_man(Audit *audit, int piece) {
    const District *district = &audit->district;
    const char *name = piece_name(district->game, piece);
    if (piece < district->setting->units) {
        OBJECT(audit, IMPOSSIBLE, "%s is a unit, so name its men", name);
        return;
    }
    const Man *man = &district->men[piece - district->setting->units];
    if (man->condition != FIT) {
        OBJECT(audit, IMPOSSIBLE, "%s was not in the battle, as he %s%s", name,
               man->condition == NOT_SENT ? "has not been sent yet" : "was already ",
               man->condition == NOT_SENT ? "" : campaign_condition_words[man->condition]);
    } else if (man->unit != audit->unit && !took_part(audit, piece)) {
        OBJECT(audit, AGAINST_THE_RULES, "%s is with %s, and was not in the battle", name,
               unit_name(district, man->unit));
    }
}

static void check_men(Audit *audit, const Report *report) {
    static const char *const fates[] = {"killed", "wounded", "captured"};
    const Named *lists[] = {&report->killed, &report->wounded, &report->captured};
    for (int fate = 0; fate < COUNT_OF(lists); fate++) {
        EACH (piece, *lists[fate]) {
            check_man(audit, *piece);
            for (int other = 0; other < fate; other++) {
                if (is_named(lists[other], *piece)) {
                    OBJECT(audit, IMPOSSIBLE, "%s is both %s and %s, so keep only how he ended",
                           piece_name(audit->district.game, *piece), fates[other], fates[fate]);
                }
            }
        }
    }
    if (report->bodies_lost > report->killed.count) {
        OBJECT(audit, IMPOSSIBLE, "bodies_lost is %d, but `killed` names %d", report->bodies_lost,
               report->killed.count);
    }
}

static void check_count(Audit *audit, const char *what, int count, const char *limit, int most) {
    if (count > most) {
        OBJECT(audit, AGAINST_THE_RULES, "it has %d %s, but %s %d", count, what, limit, most);
    }
}

// [R] Each man has one weapon to lose, and a band has at most one leader for each so many men.
static void check_counts(Audit *audit, const Report *report) {
    bool is_riot = engagement_is_riot(&audit->engagement);
    int band = is_riot ? 0 : audit->engagement.guerrillas;
    int men = audit->engagement.men.count;
    int leaders = max_int(1, band / max_int(1, audit->district.rules->contact.led_from));
    check_count(audit, "guerrillas killed or captured",
                report->guerrillas_killed + report->leaders_killed + report->prisoners,
                is_riot ? "rioters are civilians, so the most is" : "the band was only", band);
    check_count(audit, "leaders killed", report->leaders_killed, "the band had at most", leaders);
    check_count(audit, "weapons taken", report->weapons, "the band carried", band);
    check_count(audit, plural(report->heavy_weapons, "heavy weapon taken", "heavy weapons taken"),
                report->heavy_weapons, "the band had", audit->engagement.heavy_weapons);
    check_count(audit, "weapons lost", report->weapons_lost, "the unit carried", men);
    check_count(audit, "heavy weapons lost", report->heavy_weapons_lost, "the unit was only", men);
}

Verdict campaign_check_report(Play *play, const void *answer) {
    const Report *report = answer;
    Audit audit = {district_of(play)};
    campaign_engagement(play, &audit.engagement);
    audit.unit = audit.district.clock->contacts.at[0].unit;
    check_men(&audit, report);
    check_counts(&audit, report);
    if (report->tank_lost && audit.district.units[audit.unit].vehicle != TANK) {
        OBJECT(&audit, IMPOSSIBLE, "%s has no tank to lose", audit.engagement.unit);
    }
    return audit.verdict;
}
